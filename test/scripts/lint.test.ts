import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { lintConfig } from '../../scripts/lint/config.ts';
import { IMPORTS } from '../../scripts/lint/imports.ts';
import { scratch } from '../cli/harness.ts';

test('.oxlintrc.json is what `npm run lint:config` writes', () => {
  expect(readFileSync('.oxlintrc.json', 'utf8')).toBe(lintConfig());
});

test.each(['src', 'components'])('every folder of %s is in the table of imports', (parent) => {
  const unlisted = readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${parent}/${name}`)
    .filter((folder) => !(folder in IMPORTS));
  expect(unlisted).toEqual([]);
});

test('the linter refuses what the table does not allow, and nothing that it does', () => {
  const refused = {
    'src/game/up.ts': "export { a } from '../store/a.ts';",
    'src/game/mechanics/up.ts': "export { a } from '../../../components/hud/a.ts';",
    'src/game/package.ts': "export { a } from 'fflate';",
    'src/game/node.ts': "export { a } from 'node:fs/promises';",
    'src/game/clock.ts': 'export const a = Date.now();',
    'src/solver/dice.ts': 'export const a = Math.random();',
    'src/store/react.ts': "export { a } from 'zustand';",
    'src/unlisted/any.ts': "export { a } from './a.ts';",
    'components/map/three.ts': "export { a } from '@react-three/fiber';",
    'components/hud/rules.ts': "export { a } from '../../src/game/a.ts';",
    'electron/rules.ts': "export { a } from '../src/game/a.ts';",
  };
  const allowed = {
    'src/game/down.ts': "export { a } from '../timeline/a.ts';",
    'src/game/type.ts': "export type { A } from '../store/a.ts';",
    'src/game/mechanics/near.ts': "export { a } from '../a.ts';",
    'src/stages/package.ts': "export { a } from 'fflate';",
    'src/store/vanilla.ts': "export { a } from 'zustand/vanilla/shallow';",
    'src/cli/node.ts': "export { a } from 'node:fs/promises';",
    'components/menus/near.ts': "export { a } from '../workshop/a.ts';",
  };
  const cwd = scratch({ ...refused, ...allowed, '.oxlintrc.json': lintConfig() });
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd });
  const faulty = JSON.parse(String(stdout)).diagnostics.map(({ filename }) => filename);
  expect(new Set(faulty)).toEqual(new Set(Object.keys(refused)));
});
