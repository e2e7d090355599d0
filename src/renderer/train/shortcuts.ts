import { defineShortcuts } from '../app/shortcut-table'

export default defineShortcuts('Train', {
  train: { keys: ['mod+Enter'], label: 'Train a model' },
})
