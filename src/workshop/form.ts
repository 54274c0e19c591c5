// Reads the stage file's schema, to say which control edits each value.
import * as v from 'valibot';
import { clamp } from '../game/geometry.ts';
import { functionTerminal } from '../game/mechanics/function.ts';
import type { Kind } from '../game/mechanics/index.ts';
import { COUNT_SOURCES, MOST_ROWS, PARAMETER } from '../game/signature.ts';
import { INPUT, RECT, X, Y } from '../game/values.ts';
import { pieceEntries, STAGE_FILE } from '../stages/schema.ts';

export interface NumberForm {
  type: 'number';
  min: number;
  max: number;
  /** For a place in the stage, which moves with its piece. */
  axis?: 'x' | 'y';
}

export type Form = { isOptional?: boolean; fallback?: unknown } & (
  | NumberForm
  | { type: 'flag' | 'string' | 'text' | 'lines' | 'input' | 'condition' | 'json' }
  | { type: 'rust' | 'parameter' | 'call' }
  | { type: 'choice'; options: readonly string[] }
  | { type: 'numbers'; parts: readonly NumberForm[]; isRect: boolean }
  | { type: 'list'; item: Form; least: number; most: number }
  | { type: 'group'; entries: Forms }
);

export type Forms = Readonly<Record<string, Form>>;

/** The properties that valibot's schemas and checks have between them. */
interface Node {
  type: string;
  message?: unknown;
  requirement?: number;
  default?: unknown;
  pipe?: Node[];
  wrapped: Node;
  item: Node;
  items: Node[];
  options: string[];
  entries: Record<string, Node>;
}

function formOf(node: Node): Form {
  const schema = node as unknown as v.GenericSchema;
  switch (node.type) {
    case 'optional':
      return { ...formOf(node.wrapped), isOptional: true, fallback: node.default };
    case 'boolean':
      return { type: 'flag' };
    case 'string':
      return { type: Object.is(schema, functionTerminal.options.starter) ? 'rust' : 'string' };
    case 'picklist':
      return { type: 'choice', options: node.options };
    case 'number':
      return numberForm(node);
    case 'strict_tuple':
      if (node.items.some(({ type }) => type !== 'number')) return { type: 'json' };
      return {
        type: 'numbers',
        parts: node.items.map(numberForm),
        isRect: node.message === 'rect',
      };
    case 'array': {
      const item = formOf(node.item);
      if (item.type === 'string') return { type: 'lines' };
      const [least, most] = [limit(node, 'min_length') ?? 0, limit(node, 'max_length') ?? Infinity];
      return { type: 'list', item, least, most };
    }
    case 'object_with_rest':
      return { type: 'group', entries: formsOf(node.entries) };
    case 'lazy':
      if (schema === INPUT) return { type: 'input' };
      if (schema === PARAMETER) return { type: 'parameter' };
      if (v.is(schema, { not: 'a' })) return { type: 'condition' };
      return { type: v.is(schema, { en: 'a' }) ? 'text' : 'json' };
    default:
      return { type: 'json' };
  }
}

function numberForm(node: Node): NumberForm {
  const [min, max] = [limit(node, 'min_value') ?? -Infinity, limit(node, 'max_value') ?? Infinity];
  const axis = Object.is(node, X) ? 'x' : Object.is(node, Y) ? 'y' : undefined;
  return { type: 'number', min, max, axis };
}

function limit(node: Node, check: string): number | undefined {
  if (node.type === check) return node.requirement;
  return node.pipe?.map((step) => limit(step, check)).findLast((found) => found !== undefined);
}

function formsOf(entries: object): Forms {
  const nodes = Object.entries(entries as Record<string, Node>);
  return Object.fromEntries(nodes.map(([key, node]) => [key, formOf(node)]));
}

const {
  $schema: _link,
  format: _format,
  solids: _solids,
  pieces: _pieces,
  ...SETTINGS
} = STAGE_FILE.entries;
export const STAGE_FORMS = formsOf(SETTINGS);
export const SOLID_FORM = formsOf({ RECT }).RECT;
export const PARAMETER_FORMS = {
  sources: [...COUNT_SOURCES, 'signal'],
  upTo: { type: 'number', min: 1, max: MOST_ROWS - 1 },
} as const;

const PIECE_FORMS = new Map<Kind, Forms>();

/** Every key but `kind`. */
export function formsOfKind(kind: Kind): Forms {
  const known = PIECE_FORMS.get(kind);
  if (known) return known;
  const { kind: _kind, ...entries } = pieceEntries(kind);
  // To the schema, the function that a piece calls is only a string.
  const forms: Forms = {
    ...formsOf(entries),
    ...('calls' in entries && { calls: { type: 'call' } }),
  };
  PIECE_FORMS.set(kind, forms);
  return forms;
}

/** A first value for a control. Places start at `near`, which is a rectangle. */
export function initialOf(form: Form, near: readonly number[]): unknown {
  switch (form.type) {
    case 'flag':
      return false;
    case 'choice':
      return form.options[0];
    case 'number': {
      const wanted = form.axis ? near[form.axis === 'x' ? 0 : 1] : 0;
      return clamp(wanted, form.min, form.max);
    }
    case 'numbers':
      return form.isRect ? [...near] : form.parts.map((part) => initialOf(part, near));
    case 'list':
      return Array.from({ length: form.least }, () => initialOf(form.item, near));
    case 'group':
      return requiredOf(form.entries, near);
    case 'lines':
      return [];
    case 'rust':
      return '0';
    case 'condition':
      return { is: 'dead' };
    default:
      return '';
  }
}

/** An input is left out: only a wire can give it a meaning. */
export function requiredOf(forms: Forms, near: readonly number[]): Record<string, unknown> {
  const needed = Object.entries(forms).filter(
    ([, form]) => !form.isOptional && form.type !== 'input',
  );
  return Object.fromEntries(needed.map(([key, form]) => [key, initialOf(form, near)]));
}
