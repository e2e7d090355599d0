import { join } from 'node:path'
import { type BrowserWindow, dialog, type MessageBoxOptions, type OpenDialogOptions } from 'electron'
import type { PickRequest } from '../../shared/api/shell'
import { messageOf } from '../../shared/errors'

const PROPERTIES: Record<string, OpenDialogOptions['properties']> = {
  folder: ['openDirectory', 'createDirectory'],
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
}

export async function pick(window: BrowserWindow, request: PickRequest, folder: string): Promise<string[]> {
  const { kind, title, extensions, name = '' } = request
  const options = { title, defaultPath: join(folder, name), filters: extensions ? [{ name: title, extensions }] : [] }
  if (kind === 'save') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, options)
    return canceled ? [] : [filePath]
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...options, properties: PROPERTIES[kind] })
  return canceled ? [] : filePaths
}

export function showFailure(title: string, error: unknown): void {
  console.error(title, error)
  dialog.showErrorBox(title, messageOf(error))
}

const question = (message: string, action: string): MessageBoxOptions => ({
  type: 'warning',
  message,
  buttons: ['Cancel', action],
  cancelId: 0,
})

export const confirm = async (window: BrowserWindow, message: string, action: string): Promise<boolean> =>
  (await dialog.showMessageBox(window, question(message, action))).response === 1

/** The whole process waits for the answer, recordings too. Only for an event that must be answered in its handler. */
export const confirmAtOnce = (window: BrowserWindow, message: string, action: string): boolean =>
  dialog.showMessageBoxSync(window, question(message, action)) === 1
