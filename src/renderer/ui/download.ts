const KEEP_MS = 60_000

/** Saves a file on the computer that shows the window. The desktop asks where. */
export function download(name: string, data: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([data as BlobPart]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
}
