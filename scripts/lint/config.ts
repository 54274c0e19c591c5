// oxlint finds a TypeScript config only on Node 22.18 or later, so this one is written out as JSON.
import type { OxlintConfig, OxlintOverride } from 'oxlint';
import { IMPORTS, type Allowance } from './imports.ts';

const TABLE = 'scripts/lint/imports.ts';

const EVERYWHERE: OxlintConfig = {
  plugins: ['eslint', 'typescript', 'unicorn', 'oxc', 'import', 'react', 'jsx-a11y', 'vitest'],
  categories: { correctness: 'error' },
  rules: {
    'import/no-cycle': ['error', { ignoreTypes: false }],
    eqeqeq: 'error',
    'no-eval': 'error',
    'no-new-func': 'error',
    'prefer-const': 'error',
    'react/no-danger': 'error',
    'react/rules-of-hooks': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/switch-exhaustiveness-check': [
      'error',
      { considerDefaultExhaustiveForUnions: true },
    ],
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
    'vitest/require-mock-type-parameters': 'off',
    'vitest/valid-expect': ['error', { maxArgs: 2 }],
  },
};

/** Comes first, so that it holds only for a folder that has no override of its own. */
const UNLISTED: OxlintOverride = {
  files: ['src/*/**', 'components/*/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: '.', message: `Add this folder to ${TABLE}.` }] },
    ],
  },
};

const DETERMINISTIC: OxlintOverride = {
  files: Object.keys(IMPORTS)
    .filter((folder) => IMPORTS[folder].isDeterministic)
    .map((folder) => `${folder}/**`),
  rules: {
    'no-restricted-globals': [
      'error',
      'Date',
      'performance',
      'setTimeout',
      'setInterval',
      'requestAnimationFrame',
      'crypto',
      'window',
      'document',
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: 'Rules are deterministic.' },
    ],
  },
};

const EXCEPTIONS: OxlintOverride[] = [
  // The scene mutates refs in `useFrame`.
  { files: ['components/scene/**'], rules: { 'react/immutability': 'off' } },
  { files: ['test/**'], rules: { 'typescript/explicit-function-return-type': 'off' } },
];

function restrictImports(folder: string, { folders, packages = [] }: Allowance): OxlintOverride {
  const banned = Object.keys(IMPORTS)
    .filter((other) => other !== folder && !folders.includes(other))
    .map((other) => (other.startsWith('components/') ? 'components' : other))
    // Within src, a path to a neighbour does not pass through `src/`.
    .map((other) => (folder.startsWith('src/') ? other.replace('src/', '') : other));
  const outside = [...new Set(banned), 'scripts', 'test'].join('|');
  const allowed = ['./**', '../**', ...packages.flatMap((name) => [name, `${name}/**`])];
  const terms = { allowTypeImports: true, message: `See what ${folder} may import in ${TABLE}.` };
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${outside})/`, ...terms },
    { group: ['**', ...allowed.map((name) => `!${name}`)], ...terms },
  ];
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** The text of .oxlintrc.json, with a line for each override so that changes merge. */
export function lintConfig(): string {
  const folders = Object.entries(IMPORTS).map((entry) => restrictImports(...entry));
  const overrides = [UNLISTED, ...folders, DETERMINISTIC, ...EXCEPTIONS];
  return [
    '// Written by `npm run lint:config` from scripts/lint. Do not edit.',
    `${JSON.stringify(EVERYWHERE).slice(0, -1)},"overrides":[`,
    overrides.map((override) => JSON.stringify(override)).join(',\n'),
    ']}\n',
  ].join('\n');
}
