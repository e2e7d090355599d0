import { defineShortcuts } from '../app/shortcut-table'

export default defineShortcuts('File', {
  create: { keys: [], label: 'New project…' },
  open: { keys: ['mod+O'], label: 'Open a project or session…' },
  sample: { keys: [], label: 'Open the sample project' },
  addSession: { keys: [], label: 'Add a session folder…' },
  trash: { keys: [], label: 'Restore from the trash…' },
})
