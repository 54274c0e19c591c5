import { en } from './en/index.ts';
import { ja } from './ja/index.ts';
import { fillTemplate, type Params, type Segment } from './template.ts';

export type Language = 'en' | 'ja';
export type TextKey = keyof typeof en;

/** English has the keys, so a language that lacks one fails to compile. */
export const TABLES: Readonly<Record<Language, Record<TextKey, string>>> = { en, ja };

export function hasText(key: string): key is TextKey {
  return Object.hasOwn(en, key);
}

export function segmentsOf(language: Language, key: TextKey, params?: Params): Segment[] {
  return fillTemplate(TABLES[language][key], params);
}

/** As plain text, with code between backticks. */
export function translate(language: Language, key: TextKey, params?: Params): string {
  return segmentsOf(language, key, params)
    .map(({ text, code }) => (code ? `\`${text}\`` : text))
    .join('');
}

/** The first of the system's language tags that the game speaks, or else English. */
export function pickLanguage(tags: readonly string[]): Language {
  const bases = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return bases.find((base): base is Language => Object.hasOwn(TABLES, base)) ?? 'en';
}
