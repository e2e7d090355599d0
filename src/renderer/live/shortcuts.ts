import { defineShortcuts } from '../app/shortcut-table'

export default defineShortcuts('Live', {
  freeze: { keys: ['Space'], label: 'Freeze the picture' },
  save: { keys: ['S'], label: 'Save this frame for correction' },
  confidence: { keys: ['C'], label: 'Show confidence' },
})
