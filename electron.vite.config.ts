import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      // The command line and the workers also run on plain Node.
      target: 'node20.19',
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
    plugins: [react()],
    // The content security policy allows no `data:` fonts, and the tokenizer is one large lazy chunk.
    build: { minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 4000 },
  },
});
