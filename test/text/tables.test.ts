import { expect, it } from 'vitest';
import { pickLanguage, TABLES } from '../../src/text/index.ts';
import { fillTemplate } from '../../src/text/template.ts';

const holesIn = (template: string) => [...new Set(template.match(/\{\w+\}/g))].toSorted();

it('gives each Japanese line the holes of its English one', () => {
  const differing = Object.keys(TABLES.en).filter(
    (key) => String(holesIn(TABLES.ja[key])) !== String(holesIn(TABLES.en[key])),
  );
  expect(differing).toEqual([]);
});

it('leaves no English sentence in the Japanese table', () => {
  const prose = Object.values(TABLES.ja).filter((line) =>
    /[a-z]+ [a-z]+ [a-z]+/.test(line.replace(/`.*?`/g, '')),
  );
  expect(prose).toEqual([]);
});

it('closes every stretch of code', () => {
  const lines = Object.values(TABLES).flatMap((table) => Object.values(table));
  expect(lines.filter((line) => line.split('`').length % 2 === 0)).toEqual([]);
});

it('takes a parameter as plain text, whatever it holds', () => {
  expect(fillTemplate('`{a}` or {b}', { a: '`{b}`', b: '$&' })).toEqual([
    { text: '`{b}`', code: true },
    { text: ' or $&', code: false },
  ]);
});

it.each([
  [['ja-JP', 'en'], 'ja'],
  [['fr', 'JA'], 'ja'],
  [['en-US', 'ja'], 'en'],
  [['jam'], 'en'],
  [[], 'en'],
])('picks for %j the language %s', (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});
