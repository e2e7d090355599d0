import { join } from 'node:path'
import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron'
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

export function confirm(window: BrowserWindow, message: string, action: string): boolean {
  return dialog.showMessageBoxSync(window, { type: 'warning', message, buttons: ['Cancel', action], cancelId: 0 }) === 1
}
