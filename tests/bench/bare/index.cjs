// The floor: the least that Electron does to paint a window.
/* eslint-disable @typescript-eslint/no-require-imports -- CommonJS starts sooner than a module would */
const { app, BrowserWindow } = require('electron')

app.setPath('userData', process.env.STOREPROOF_DATA_DIR)
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadURL('data:text/html,<h1>Bare</h1>'))
