import { defineShortcuts } from '../app/shortcut-table'

export default defineShortcuts('View', {
  frame: { keys: ['F'], label: 'Frame the person' },
  front: { keys: ['shift+F'], label: 'Cloud from the front' },
  side: { keys: ['shift+S'], label: 'Cloud from the side' },
  top: { keys: ['shift+T'], label: 'Cloud from the top' },
  views: { keys: ['V'], label: 'Both views, the image or the cloud' },
  room: { keys: ['R'], label: 'Show the room' },
  skeleton: { keys: ['shift+J'], label: 'Show the skeleton' },
})
