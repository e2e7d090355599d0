import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { type Bridge, IPC_CHANNEL } from '../shared/api/bridge'

const bridge: Bridge<File> = {
  send: (message) => ipcRenderer.send(IPC_CHANNEL, message),
  receive: (listener) => void ipcRenderer.on(IPC_CHANNEL, (_event, message) => listener(message)),
  pathOf: (file) => webUtils.getPathForFile(file),
}

contextBridge.exposeInMainWorld('limn', bridge)
