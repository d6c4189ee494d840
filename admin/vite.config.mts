import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompress } from '../scripts/precompress.mts';

export default defineConfig({
  root: import.meta.dirname,
  base: '/admin/',
  cacheDir: '../.cache/vite-admin',
  plugins: [react(), precompress()],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: '../dist/admin',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1200,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // Left alone, the pieces that screens share become dozens of tiny files, which queue on HTTP/1.1.
        // As one file that the entry imports, they are fetched beside it and not after the login check.
        codeSplitting: { groups: [{ name: 'shared', minShareCount: 7 }] },
      },
    },
  },
  server: { port: 5173, proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` } } },
});
