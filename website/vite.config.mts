import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown } from 'vite';
import { precompress } from '../scripts/precompress.mts';

/** Left alone, the bundler would give each part that two pages share a script of its own. */
const SCRIPTS: Rolldown.CodeSplittingGroup[] = [
  { name: 'shell', tags: ['$initial'] },
  { name: 'shared', test: /lucide-react|useQuery|useMutation|components.(Dialog\.|Notice)|lib.format/ },
  { name: 'content', test: /features.(content|products)|components.(StructuredData|TitledRow)/ },
];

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
        manifest: 'manifest.json',
        rolldownOptions: {
          output: { codeSplitting: { groups: SCRIPTS } },
          // Lets the bundler drop the contract's wording that no page uses.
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
