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
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        // The browser compiles these side by side with the game's own code.
        codeSplitting: {
          groups: [
            { name: 'three', test: /node_modules[\\/]three[\\/]/ },
            { name: 'react', test: /node_modules[\\/](react|react-dom|@react-three)[\\/]/ },
          ],
        },
      },
    },
    license: { fileName: NOTICES },
  },
});
