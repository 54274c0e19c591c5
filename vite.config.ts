import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { NOTICES } from './scripts/notices.ts';

export default defineConfig({
  base: './',
  plugins: [react()],
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
  build: {
    outDir: 'dist/page',
    target: 'es2023',
    chunkSizeWarningLimit: 1500,
    license: { fileName: NOTICES },
  },
});
