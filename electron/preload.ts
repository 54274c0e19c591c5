import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { ShellBridge } from '../src/launch/bridge.ts';
import { CHANNELS } from './channels.ts';

const bridge: ShellBridge = {
  quit: () => ipcRenderer.send(CHANNELS.quit),
  setFullScreen: (on) => ipcRenderer.send(CHANNELS.setFullScreen, on),
  watchFullScreen(listener) {
    // The event stays on this side: it would hand the page all of `ipcRenderer`.
    const relay = (_event: IpcRendererEvent, on: boolean): void => listener(on);
    ipcRenderer.on(CHANNELS.fullScreen, relay);
    ipcRenderer.send(CHANNELS.askFullScreen);
    return () => void ipcRenderer.off(CHANNELS.fullScreen, relay);
  },
};

contextBridge.exposeInMainWorld('unrunShell' satisfies keyof Window, bridge);
