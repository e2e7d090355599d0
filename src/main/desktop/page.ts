// The window's files, under a scheme of their own, so that the desktop opens no port.
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { installedPath } from '../installation'

export const SCHEME = 'app'

/** `electron-vite dev` serves the page itself. */
export const PAGE_URL = process.env.ELECTRON_RENDERER_URL ?? `${SCHEME}://limn/index.html`

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** A custom scheme has no `origin` in Node. */
export function isOwnPage(url = ''): boolean {
  if (!URL.canParse(url)) return false
  const [given, own] = [new URL(url), new URL(PAGE_URL)]
  return given.protocol === own.protocol && given.host === own.host
}

export async function pageFile({ url }: Request): Promise<Response> {
  const root = installedPath('out/renderer')
  const path = join(root, decodeURIComponent(new URL(url).pathname))
  const bytes = isOwnPage(url) && path.startsWith(root + sep) && (await readFile(path).catch(() => false as const))
  if (!bytes) return new Response('Not found', { status: 404 })
  return new Response(bytes, {
    headers: { 'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream' },
  })
}
