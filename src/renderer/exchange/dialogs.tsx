import { useShortcuts } from '../app/shortcut-table'
import { useProject } from '../project/store'
import { DropTarget } from './drop-target'
import { ExportDialog } from './export-dialog'
import { ImportDialog } from './import-dialog'
import shortcuts from './shortcuts'
import { openExport, openImport, useDialogs } from './store'

/** Mounted once, so that importing and exporting are within reach on every screen. */
export function ExchangeDialogs() {
  const { readOnly, bare, sessions } = useProject()
  const shown = useDialogs((dialogs) => dialogs.shown)
  const canImport = !readOnly && !bare
  useShortcuts(shortcuts, {
    import: canImport ? openImport : undefined,
    export: sessions.length ? openExport : undefined,
  })
  return (
    <>
      <DropTarget canImport={canImport} />
      {shown === 'import' && <ImportDialog />}
      {shown === 'export' && <ExportDialog />}
    </>
  )
}
