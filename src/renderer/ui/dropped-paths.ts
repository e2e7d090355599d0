import { notifications } from '@mantine/notifications'
import { bridge } from '../app/connection'
import { shell } from '../app/shell'

const CHUNK_BYTES = 8 * 2 ** 20

/** A file, and the folders that lead to it followed by its own name. */
interface Upload {
  file: File
  names: string[]
}

/** Sends files to the workstation, and returns the paths there of the topmost files and folders. */
export async function upload(uploads: Upload[]): Promise<string[]> {
  const batch = crypto.randomUUID()
  const paths = new Set<string>()
  const id = notifications.show({ message: 'Uploading', loading: true, autoClose: false, withCloseButton: false })
  try {
    for (const [index, { file, names }] of uploads.entries()) {
      notifications.update({ id, message: `Uploading file ${index + 1} of ${uploads.length}` })
      for (let start = 0; start < Math.max(file.size, 1); start += CHUNK_BYTES) {
        const bytes = new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer())
        paths.add(await shell.upload({ batch, names, bytes }))
      }
    }
  } finally {
    notifications.hide(id)
  }
  return [...paths]
}

async function filesIn(entry: FileSystemEntry): Promise<Upload[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))
    return [{ file, names: entry.fullPath.split('/').slice(1) }]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
  const children: FileSystemEntry[] = []
  for (let batch = await next(); batch.length; batch = await next()) children.push(...batch)
  return (await Promise.all(children.map(filesIn))).flat()
}

/** Where the workstation can read what was dropped on the window. Call it within the drop event. */
export async function droppedPaths({ files, items }: DataTransfer): Promise<string[]> {
  const pathOf = bridge?.pathOf
  if (pathOf) return [...files].map((file) => pathOf(file))
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    if (entry) return filesIn(entry)
    return file ? [{ file, names: [file.name] }] : []
  })
  return upload((await Promise.all(found)).flat())
}
