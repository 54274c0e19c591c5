import type { StageFile } from '../../src/stages/schema.ts';
import { hasText } from '../../src/text/index.ts';
import type { Params } from '../../src/text/template.ts';
import { valueAt } from '../../src/workshop/document.ts';
import type { Item } from '../../src/workshop/items.ts';
import { nameOf } from '../../src/workshop/wiring.ts';
import type { Translate } from '../common/Text.tsx';

/** A name from the schema that the tables do not know is shown as the file spells it. */
export function wordFor(
  t: Translate,
  table: 'kind' | 'field' | 'item' | 'value',
  name: string,
): string {
  // Most themes are named after a world.
  const key = [`${table}.${name}`, `world.${name}`].find(hasText);
  return key ? t(key) : name;
}

/** What a kind of piece does, in a line. */
export function aboutOf(t: Translate, kind: string): string | undefined {
  const key = `about.${kind}`;
  return hasText(key) ? t(key) : undefined;
}

export function tagOf({ pieces }: StageFile, { kind, index }: Item): string {
  if (kind === 'spawn') return '';
  const piece = kind === 'solid' ? undefined : pieces[index];
  return (
    (piece && (nameOf(piece, 'id') ?? nameOf(piece, 'output') ?? nameOf(piece, 'name'))) ??
    `#${index + 1}`
  );
}

/** A draft's name may be faulty. */
export function titleOf({ name }: StageFile, t: Translate): string {
  const [en, ja] = ['en', 'ja'].map((language) => stringOf(valueAt(name, [language])) || undefined);
  return (typeof name === 'string' ? name : t.stage({ en, ja })) || t('workshop.untitled');
}

/** Faults and findings are worded to follow a colon, on a command's line. */
export function sentenceOf(t: Translate, words: string): string {
  return t('workshop.sentence', { words: words[0].toUpperCase() + words.slice(1) });
}

export function stringOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function withCommas(params: Params = {}): Params {
  return Object.fromEntries(
    Object.entries(params).map(([key, at]) => [key, at.toLocaleString('en')]),
  );
}
