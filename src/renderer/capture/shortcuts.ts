import { defineShortcuts } from '../app/shortcut-table'

export default defineShortcuts('Capture', {
  record: { keys: ['Space'], label: 'Record or stop' },
  cancel: { keys: ['Escape'], label: 'Cancel the countdown' },
})
