import { isOverSizeLimit } from './limits.ts';
import type { StageFile } from './schema.ts';

/** A stage file as a person would lay it out: a line for each key, and for each item of a list. */
export function writeStage(file: StageFile): string {
  const entries = Object.entries(file).filter(([, value]) => value !== undefined);
  const lines = entries.map(([key, value]) => `  ${JSON.stringify(key)}: ${topLevel(value)}`);
  const text = `{\n${lines.join(',\n')}\n}\n`;
  // Laying a file out must not stop it from loading.
  return isOverSizeLimit(text) ? JSON.stringify(file) : text;
}

function topLevel(value: unknown): string {
  if (!Array.isArray(value) || value.every((item) => typeof item === 'number'))
    return inline(value);
  return `[\n${value.map((item) => `    ${inline(item)}`).join(',\n')}\n  ]`;
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{ ${entries.map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`).join(', ')} }`;
}
