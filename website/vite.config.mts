import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompress } from '../scripts/precompress.mts';

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../.cache/vite-website',
  plugins: [react(), tailwindcss(), precompress()],
  resolve: { tsconfigPaths: true },
  server: { port: 5174, proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` } } },
  builder: {},
  build: { emptyOutDir: true, reportCompressedSize: false },
  environments: {
    client: {
      build: {
        outDir: '../dist/website/client',
        // Lets the bundler drop the contract's wording that no page uses.
        rolldownOptions: {
          treeshake: {
            moduleSideEffects: [{ test: /openapi[\\/]src/, sideEffects: false }],
            manualPureFunctions: ['wording', 'defineEnum', 'defineError'],
          },
        },
        modulePreload: { polyfill: false },
      },
    },
    // One CommonJS file with its libraries inside: an installed server has no React in node_modules.
    ssr: {
      resolve: { noExternal: true },
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: '../dist/website/server',
        copyPublicDir: false,
        rolldownOptions: {
          input: 'src/render.tsx',
          output: { format: 'cjs', entryFileNames: 'render.cjs', codeSplitting: false },
        },
      },
    },
  },
});
