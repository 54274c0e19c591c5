/** `npm run bench` runs every section that has a target; `npm run bench -- speed memory` runs those named. */
import { cpus } from 'node:os';
import type { Section } from './report.ts';

// Libraries leave out their development checks, as they would in a shipped game.
process.env.NODE_ENV = 'production';

/** Loaded on demand, so that no section pays for another's imports. */
const sections: Record<string, () => Promise<Section>> = {
  speed: async () => (await import('./speed.ts')).speed,
  memory: async () => (await import('./memory.ts')).memory,
  length: async () => (await import('./length.ts')).length,
  hour: async () => (await import('./hour.ts')).hour,
  rules: async () => (await import('./rules.ts')).rules,
  solver: async () => (await import('./solver.ts')).solver,
  worlds: async () => (await import('./solver.ts')).solverOnLaterWorlds,
  browser: async () => (await import('./browser/browser.ts')).browser,
  workshop: async () => (await import('./browser/workshop.ts')).workshop,
};

/** It has no target, and takes longer than any other. */
const ON_REQUEST = 'worlds';

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(sections, name));
if (unknown !== undefined) {
  console.error(`Unknown section "${unknown}". Choose from: ${Object.keys(sections).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${process.platform}, ${cpus()[0]?.model}.`);
const usual = Object.keys(sections).filter((name) => name !== ON_REQUEST);
for (const name of asked.length > 0 ? asked : usual) {
  const section = await sections[name]();
  await section();
}
