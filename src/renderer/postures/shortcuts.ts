import { defineShortcuts } from '../app/shortcut-table'

export default defineShortcuts('Postures', {
  previous: { keys: ['ArrowLeft'], label: 'Previous frame' },
  next: { keys: ['ArrowRight'], label: 'Next frame' },
  extendBack: { keys: ['shift+ArrowLeft'], label: 'Extend the range back' },
  extend: { keys: ['shift+ArrowRight'], label: 'Extend the range forward' },
  previousPosture: { keys: ['ArrowUp'], label: 'Previous posture' },
  nextPosture: { keys: ['ArrowDown'], label: 'Next posture' },
  tag: { keys: ['Enter'], label: 'Tag with the chosen posture' },
  untag: { keys: ['Backspace', 'Delete'], label: 'Take the tag off' },
  undo: { keys: ['mod+Z'], label: 'Undo the last change of tags' },
  record: { keys: ['Space'], label: 'Record the chosen posture' },
  cancel: { keys: ['Escape'], label: 'Cancel the countdown' },
  train: { keys: ['mod+Enter'], label: 'Learn the postures' },
})
