import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };

const { name, version } = manifest;

/** The approval page is built by itself, so that a browser is served none of the window's code. */
const approvalPage: Plugin = {
  name: 'approval-page',
  closeBundle: async () => {
    await build({
      configFile: false,
      root: 'src/renderer/remote',
      logLevel: 'warn',
      plugins: [react()],
      build: { outDir: '../../../out/remote', emptyOutDir: true },
    });
  },
};

/**
 * appium-ios-device names itself to usbmuxd from a package.json three folders up. Once bundled, that is whichever one
 * lies above this project, and one without a name spoils every request.
 */
const usbmuxClientName: Plugin = {
  name: 'usbmux-client-name',
  transform: {
    filter: { id: /appium-ios-device\/build\/lib\/usbmux\/index\.js$/ },
    handler: (code) => code.replace(/require\([^\n]+'package\.json'\)\)/g, JSON.stringify({ name, version })),
  },
};

/**
 * WebDriverAgent's Xcode project, unchanged and with its licence. It comes from the XCUITest driver that bundles it,
 * since the package that launches it is held at a release that runs on Node 20.
 */
const wdaProject: Plugin = {
  name: 'wda-project',
  closeBundle: async () => {
    const release = 'node_modules/wda-release/node_modules/appium-webdriveragent';
    const javaScript = ['build', 'lib', 'node_modules'].map((folder) => join(release, folder));
    await cp(release, 'out/wda', { recursive: true, filter: (path) => !javaScript.includes(join(path)) });
  },
};

export default defineConfig({
  main: {
    plugins: [usbmuxClientName, wdaProject],
    build: {
      // The command line and the workers also run on plain Node.
      target: 'node20.19',
      // Most commands load these. As packages they are some 400 files, and Node reads each CommonJS one twice.
      externalizeDeps: {
        exclude: [
          '@modelcontextprotocol/sdk',
          '@scure/bip39',
          'commander',
          'csv-parse',
          'ibantools',
          'smol-toml',
          'stdnum',
          'tldts',
          'toml-eslint-parser',
          'yaml',
          'zod',
        ],
      },
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/main.ts',
          'practice-worker': 'src/main/practice/draw-worker.ts',
          'vision-worker': 'src/main/vision/vision-worker.ts',
        },
        // electron-vite leaves out `dependencies` only, and keytar is optional.
        external: ['keytar'],
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: {
    plugins: [react(), approvalPage],
    // The content security policy allows no `data:` fonts, and the tokenizer is one large lazy chunk.
    build: { minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 4000 },
  },
});
