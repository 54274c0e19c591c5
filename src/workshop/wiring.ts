// Signals and ids: the names by which the parts of a stage refer to each other.
import * as v from 'valibot';
import { atomsOf, type Logic } from '../game/logic.ts';
import type { Kind } from '../game/mechanics/index.ts';
import { INPUT } from '../game/values.ts';
import type { PieceFile, StageFile } from '../stages/schema.ts';
import { isRecord, valueAt, withValue } from './document.ts';
import { formsOfKind, STAGE_FORMS, type Form, type Forms } from './form.ts';

/** A function's is its `name`. */
export type NameKey = 'output' | 'id' | 'name';
export const JOINS = ['any', 'all', 'differ'] as const;

/** An input that is only a list of signals, joined in one way, and perhaps inverted. */
export interface Wires {
  signals: readonly string[];
  join: (typeof JOINS)[number];
  isInverted: boolean;
}

export function canSend(kind: Kind): boolean {
  return 'output' in formsOfKind(kind);
}

export function isCallerKind(kind: Kind): boolean {
  return 'calls' in formsOfKind(kind);
}

/** A wire carries a signal to an input or a parameter, or a function's result to its caller. */
export function canFeed(sender: Kind, receiver: Kind): boolean {
  if (sender === 'function') return isCallerKind(receiver);
  return canSend(sender) && (receiver === 'function' || 'input' in formsOfKind(receiver));
}

export function hasPort(kind: Kind): boolean {
  return canFeed('lever', kind) || canFeed(kind, 'door') || isCallerKind(kind);
}

export function nameOf(piece: PieceFile, key: NameKey): string | undefined {
  const name = valueAt(piece, [key]);
  return typeof name === 'string' ? name : undefined;
}

export function namesIn({ pieces }: Pick<StageFile, 'pieces'>, key: NameKey): Set<string> {
  return new Set(pieces.flatMap((piece) => nameOf(piece, key) ?? []));
}

/** `lever`, then `lever-2`, and so on. A name in Rust has `_` instead. */
export function freshName(wanted: string, taken: ReadonlySet<string>, key: NameKey): string {
  const stem = wanted.replace(/[-_]\d+$/, '').slice(0, 34) + (key === 'name' ? '_' : '-');
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem}${number}`;
  return name;
}

/** Nothing, for an input that is nested further. */
export function wiresOf(input: unknown): Wires | undefined {
  const isInverted = isRecord(input) && 'not' in input;
  const inner = isInverted ? input.not : input;
  if (inner === undefined) return { signals: [], join: 'any', isInverted };
  if (typeof inner === 'string') return { signals: [inner], join: 'any', isInverted };
  for (const join of JOINS) {
    const signals = valueAt(inner, [join]);
    if (v.is(v.array(v.string()), signals)) return { signals, join, isInverted };
  }
  return undefined;
}

export function inputOf({ signals, join, isInverted }: Wires): unknown {
  if (signals.length === 0) return undefined;
  const fitting = join === 'differ' && signals.length > 2 ? 'any' : join;
  const joined = signals.length === 1 ? signals[0] : { [fitting]: signals };
  return isInverted ? { not: joined } : joined;
}

function signalsIn(input: unknown): string[] {
  return v.is(INPUT, input) ? atomsOf<string>(input).map(({ atom }) => atom) : [];
}

/** Adds to what the receiver already hears. Both are indexes of pieces. */
export function connect(file: StageFile, sender: number, receiver: number): StageFile {
  const piece = file.pieces[sender];
  if (piece.kind === 'function') return withValue(file, ['pieces', receiver, 'calls'], piece.name);
  const name = nameOf(piece, 'output') ?? freshName(piece.kind, namesIn(file, 'output'), 'output');
  const named = withValue(file, ['pieces', sender, 'output'], name);
  if (file.pieces[receiver].kind === 'function') return withParameter(named, receiver, name);
  const path = ['pieces', receiver, 'input'];
  const input = valueAt(file, path);
  if (signalsIn(input).includes(name)) return file;
  const wires = wiresOf(input);
  const wired = wires
    ? inputOf({ ...wires, signals: [...wires.signals, name] })
    : { any: [input, name] };
  return withValue(named, path, wired);
}

function withParameter(file: StageFile, index: number, signal: string): StageFile {
  const path = ['pieces', index, 'params'];
  const listed = valueAt(file, path);
  const params: unknown[] = Array.isArray(listed) ? listed : [];
  if (params.some((param) => valueAt(param, ['signal']) === signal)) return file;
  const wanted = /^[a-z][a-z\d_-]*$/.test(signal) ? signal.replaceAll('-', '_') : 'on';
  return withValue(file, path, [...params, { name: parameterName(wanted, params), signal }]);
}

/** One that counts seconds, with a name that none of the `others` has. */
export function newParameter(others: unknown): object {
  return { name: parameterName('t', Array.isArray(others) ? others : []), from: 'clock', upTo: 7 };
}

function parameterName(wanted: string, others: readonly unknown[]): string {
  const taken = new Set(others.map((param) => String(valueAt(param, ['name']))));
  return freshName(wanted, taken, 'name');
}

/** Cuts the wires of signals that are gone, and keeps the rest of the input. */
export function withoutSignals(piece: PieceFile, gone: ReadonlySet<string>): PieceFile {
  const prune = (logic: Logic<string>): unknown => {
    if (typeof logic === 'string') return gone.has(logic) ? undefined : logic;
    const [[key, inner]] = Object.entries(logic) as [string, Logic<string> | Logic<string>[]][];
    const kept = [inner].flat().flatMap((part) => prune(part) ?? []);
    if (key === 'not') return kept.length === 0 ? undefined : { not: kept[0] };
    return kept.length > 1 ? { [key]: kept } : kept[0];
  };
  const input = valueAt(piece, ['input']);
  if (!signalsIn(input).some((name) => gone.has(name))) return piece;
  return withValue(piece, ['input'], prune(input as Logic<string>));
}

type Renames = ReadonlyMap<string, string>;

/** Gives a piece a new name, and has all that spoke of it follow. A name in use is refused. */
export function rename(file: StageFile, index: number, key: NameKey, name: string): StageFile {
  if (namesIn(file, key).has(name)) return file;
  const old = nameOf(file.pieces[index], key);
  const named = withValue(file, ['pieces', index, key], name);
  // Where two pieces had the name, the references stay with the other.
  if (old === undefined || namesIn(named, key).has(old)) return named;
  const renames = new Map([[old, name]]);
  const pieces = named.pieces.map((piece) => pieceFollowing(piece, key, renames));
  return { ...following(named, STAGE_FORMS, key, renames), pieces };
}

export function pieceFollowing(piece: PieceFile, key: NameKey, renames: Renames): PieceFile {
  return following(piece, formsOfKind(piece.kind), key, renames);
}

function following<Owner>(owner: Owner, forms: Forms, key: NameKey, renames: Renames): Owner {
  const inLogic = (logic: unknown, parent = ''): unknown => {
    if (Array.isArray(logic)) return logic.map((part) => inLogic(part));
    if (isRecord(logic))
      return Object.fromEntries(Object.entries(logic).map(([at, part]) => [at, inLogic(part, at)]));
    if (typeof logic !== 'string' || parent === 'is' || parent === 'field') return logic;
    const isId = parent === 'piece' || parent === 'body';
    return key === (isId ? 'id' : 'output') ? (renames.get(logic) ?? logic) : logic;
  };
  const inValue = (form: Form | undefined, value: unknown): unknown => {
    if (form?.type === 'input' || form?.type === 'condition') return inLogic(value);
    if (form?.type === 'call' && key === 'name') return renames.get(value as string) ?? value;
    if (form?.type === 'parameter' && isRecord(value) && 'signal' in value)
      return { ...value, signal: inLogic(value.signal) };
    if (form?.type === 'group') return following(value, form.entries, key, renames);
    const isList = form?.type === 'list' && Array.isArray(value);
    return isList ? value.map((item) => inValue(form.item, item)) : value;
  };
  if (!isRecord(owner)) return owner;
  const entries = Object.entries(owner).map(([at, value]) => [at, inValue(forms[at], value)]);
  return Object.fromEntries(entries) as Owner;
}
