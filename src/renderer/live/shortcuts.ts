import { defineShortcuts } from '../app/shortcut-table'

export default defineShortcuts('Live', {
  save: { keys: ['S'], label: 'Save this frame for correction' },
  confidence: { keys: ['C'], label: 'Show confidence' },
  room: { keys: ['R'], label: 'Show the room' },
  skeleton: { keys: ['shift+J'], label: 'Show the skeleton' },
  views: { keys: ['V'], label: 'Both views, the image or the cloud' },
})
