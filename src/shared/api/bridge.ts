import type { Channel } from './channel'

/** What the desktop's preload gives the page, as `window.limn`. */
export interface Bridge<PageFile> extends Channel {
  pathOf(file: PageFile): string
}

export const IPC_CHANNEL = 'limn'
