import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './tools.ts';

/** Vite writes this beside a bundle: a heading for each library in it, then its licence file. */
export const NOTICES = 'NOTICES.md';

const BARE_HEADING = /^## (\S+) - \S+ \((.+)\)\n(?=\s*(?:^## |(?![^])))/gm;

/** Credits, from its package.json, each library that ships no licence file. */
export function completeNotices(folder: string): void {
  const file = join(folder, NOTICES);
  const credit = (heading: string, name: string, licence: string): string => {
    const manifest = readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8');
    const { author } = JSON.parse(manifest) as { author?: unknown };
    if (licence !== 'MIT' || typeof author !== 'string') {
      throw new Error(`${name} is bundled, and no notice can be made for it`);
    }
    return `${heading}\nBy ${author} and contributors, under the MIT License, whose terms are in this file.\n`;
  };
  writeFileSync(file, readFileSync(file, 'utf8').replace(BARE_HEADING, credit));
}
