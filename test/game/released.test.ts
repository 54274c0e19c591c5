import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replayOf } from './play.ts';
import { tickHashes } from './tick-hashes.ts';

// Recorded from version 0.1.0, whose stages keep their layouts and rules for good.
const RELEASED = JSON.parse(readFileSync('test/fixtures/released-ticks.json', 'utf8'));

it.each(Object.keys(RELEASED))('plays every tick of stage %s as it was released', (id) => {
  expect(tickHashes(replayOf(id, RELEASED[id].script))).toBe(RELEASED[id].hashes);
});
