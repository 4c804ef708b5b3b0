import { contextBridge, ipcRenderer } from 'electron'
import { channels, type Bridge } from '../main/platform/bridge'

const bridge: Bridge = {
  call: (request) => ipcRenderer.invoke(channels.call, request) as Promise<string>,
  listen(listener) {
    ipcRenderer.on(channels.event, (_event, name: string, json: string) => listener(name, json))
  },
}

contextBridge.exposeInMainWorld('storeproof', bridge)
