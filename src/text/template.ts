export type Params = Readonly<Record<string, string | number>>;

/** A stretch of a sentence. Templates put `backticks` round the stretches that are code. */
export interface Segment {
  text: string;
  code: boolean;
}

/** Splits before it fills, so that backticks and braces in a parameter stay plain text. */
export function fillTemplate(template: string, params: Params = {}): Segment[] {
  return template
    .split('`')
    .map((part, index) => ({
      text: part.replace(/\{(\w+)\}/g, (hole, name: string) =>
        Object.hasOwn(params, name) ? String(params[name]) : hole,
      ),
      code: index % 2 === 1,
    }))
    .filter((segment) => segment.text !== '');
}
