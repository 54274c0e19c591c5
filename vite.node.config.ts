import { defineConfig, type EnvironmentOptions } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { NOTICES } from './scripts/notices.ts';

/** In one chunk, since V8 does not fold a constant that comes from another. */
const RULES = { name: 'rules', test: /src[\\/](game|timeline)[\\/]/ };

/** One entry, with every package in it that an installed copy would lack. */
function bundle(input: string, outDir: string, fileName: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
    build: {
      license: outDir === 'dist/cli' && { fileName: NOTICES },
      outDir,
      // The shell's two files share a folder, and so do the engine and its types.
      emptyOutDir: false,
      copyPublicDir: false,
      target: 'node20',
      rolldownOptions: {
        input,
        external: ['electron'],
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        // A sandboxed preload script has to be CommonJS.
        output: {
          entryFileNames: fileName,
          chunkFileNames: '[name].js',
          // V8 folds a top-level `const` into the code that reads it, and never a `var`.
          topLevelVar: false,
          ...(outDir === 'dist/cli' && { codeSplitting: { groups: [RULES] } }),
          format: fileName.endsWith('.cjs') ? 'cjs' : 'es',
        },
      },
    },
  };
}

const environments = {
  command: bundle('src/cli/unrun.ts', 'dist/cli', 'unrun.js'),
  timeline: bundle('src/timeline/index.ts', 'dist/timeline', 'index.js'),
  preload: bundle('electron/preload.ts', 'dist/electron', 'preload.cjs'),
  shell: bundle('electron/main.ts', 'dist/electron', 'main.js'),
};

/** All that runs outside the page. */
export default defineConfig({
  environments,
  // V8 reads the stages sooner as JSON than as object literals.
  json: { stringify: true, namedExports: false },
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(environments)) await builder.build(builder.environments[name]);
    },
  },
});
