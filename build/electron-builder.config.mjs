import fs from 'node:fs'
import path from 'node:path'
import { isOfficialElectron, locateElectron } from '../main/cli/electron-runtime.ts'

const executable = locateElectron()
const runtime = path.dirname(executable)

/** Installer tools are downloaded from GitHub too, so without the official Electron only the folder is built. */
const offline = isOfficialElectron()
  ? {}
  : {
      electronDist: runtime,
      electronVersion: fs.readFileSync(path.join(runtime, 'version'), 'utf8').trim(),
      /** @param {import('electron-builder').AfterPackContext} context */
      afterExtract: ({ appOutDir }) => fs.rmSync(path.join(appOutDir, 'resources/default_app.asar'), { force: true }),
    }

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.storeproof.workbench',
  directories: { buildResources: 'build', output: 'dist' },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  files: ['out', 'LICENSE', '!out/.built', '!out/main/{cli,print}.cjs', '!node_modules'],
  electronLanguages: ['en-US', 'en', 'ko'],
  npmRebuild: false,
  publish: null,
  fileAssociations: [
    {
      ext: 'storeproof',
      name: 'Storeproof run',
      description: 'Storeproof run',
      mimeType: 'application/x-storeproof',
      role: 'Viewer',
    },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    resetAdHocDarwinSignature: true,
  },
  win: { target: 'nsis' },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.developer-tools',
    // Signed ad hoc: Apple silicon runs nothing unsigned, and the project has no certificate.
    identity: '-',
    hardenedRuntime: false,
  },
  linux: { target: isOfficialElectron() ? 'AppImage' : 'dir', category: 'Development', syncDesktopName: true },
  ...offline,
}
