import { defineShortcuts } from './shortcut-table'

export default defineShortcuts('View', {
  capture: { keys: ['mod+1'], label: 'Capture' },
  label: { keys: ['mod+2'], label: 'Label' },
  train: { keys: ['mod+3'], label: 'Train' },
  live: { keys: ['mod+4'], label: 'Live' },
  postures: { keys: ['mod+5'], label: 'Postures' },
  help: { keys: ['?'], label: 'Keyboard shortcuts' },
})
