import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { createLicensePlugin } from './third-party-licenses'

const licenses = createLicensePlugin(resolve('out/third-party-licences.md'))
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs' } as const

/** This magic comment makes V8 compile every function off the main thread and store them all in its code cache. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}

// Everything is bundled: the package needs no node_modules, and start-up reads few files.
export default defineConfig({
  main: {
    plugins: [licenses],
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: resolve('main/index.ts'),
          cli: resolve('main/cli/index.ts'),
          print: resolve('main/desktop/print-app.ts'),
        },
        output: { ...commonJs, chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  },
  preload: {
    plugins: [licenses],
    build: {
      externalizeDeps: false,
      isolatedEntries: true,
      minify: true,
      rolldownOptions: {
        input: { index: resolve('preload/index.ts'), storage: resolve('preload/storage-page.ts') },
        output: commonJs,
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue({ features: { optionsAPI: false } }), licenses, compileEagerly],
    build: {
      minify: true,
      // The warning is about download time, and nothing here is downloaded.
      chunkSizeWarningLimit: 1000,
      outDir: resolve('out/renderer'),
      rolldownOptions: { input: resolve('renderer/index.html') },
    },
  },
})
