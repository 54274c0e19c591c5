// The functions that the answers in test/fixtures/tables-*.jsonl were written for.
import type { Signature } from '../src/game/signature.ts';

type Parameter = Signature['params'][number];

const count = (name: string, values: number): Parameter => ({ name, type: 'u32', count: values });
const flag = (name: string): Parameter => ({ name, type: 'bool', count: 2 });

export const SIGNATURES: Readonly<Record<string, Signature>> = {
  height: { name: 'height', params: [count('t', 16)], returns: 'i32' },
  code: { name: 'code', params: [], returns: 'u32' },
  remote: { name: 'x', params: [count('rewinds', 8)], returns: 'i32' },
  place: { name: 'x', params: [], returns: 'i32' },
  on: { name: 'on', params: [count('t', 36)], returns: 'bool' },
  door: { name: 'door', params: [flag('pale'), flag('yellow')], returns: 'u8' },
  lift: { name: 'lift', params: [flag('up'), count('t', 12)], returns: 'i32' },
  floor: { name: 'floor', params: [count('t', 10)], returns: 'u32' },
  level: { name: 'level', params: [count('t', 20)], returns: 'u8' },
};
