import { readFileSync } from 'node:fs';
import type { Controls } from '../../src/game/controls.ts';
import { parseScript } from '../../src/game/script.ts';

/** The controls of a script in test/fixtures, tick by tick. */
export function readControls(fixture: string): Controls[] {
  const text = readFileSync(new URL(`../fixtures/${fixture}`, import.meta.url), 'utf8');
  return parseScript(text).flatMap((step) => {
    if (step.kind !== 'hold') throw new Error(`${fixture} may only hold controls.`);
    const held = { ...step.controls, jump: false };
    return Array.from({ length: step.ticks }, (_, tick) => (tick === 0 ? step.controls : held));
  });
}
