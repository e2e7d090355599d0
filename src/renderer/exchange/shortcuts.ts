import { defineShortcuts } from '../app/shortcut-table'

export default defineShortcuts('File', {
  import: { keys: ['mod+I'], label: 'Import depth data…' },
  export: { keys: ['mod+E'], label: 'Export labels…' },
})
