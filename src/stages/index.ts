import { firstTouch } from './1-first-touch.ts';
import { freeFall } from './2-free-fall.ts';
import { aboutTurn } from './3-about-turn.ts';
import { source } from './4-source.ts';
import { airlock } from './r1-airlock.ts';
import { phase } from './r2-phase.ts';
import { freight } from './r3-freight.ts';
import { twice } from './r4-twice.ts';
import { edge } from './r5-edge.ts';
import { dirtyBit } from './r6-dirty-bit.ts';
import { orphan } from './r7-orphan.ts';
import { shield } from './r8-shield.ts';
import { useAfterFree } from './r9-use-after-free.ts';
import { readBackwards } from './r10-read-backwards.ts';
import { treadWater } from './r11-tread-water.ts';
import { commit } from './r12-commit.ts';
import type { Stage } from './stage.ts';

const IN_ORDER = [
  firstTouch,
  freeFall,
  aboutTurn,
  source,
  airlock,
  phase,
  freight,
  twice,
  edge,
  dirtyBit,
  orphan,
  shield,
  useAfterFree,
  readBackwards,
  treadWater,
  commit,
];

export type StageId = (typeof IN_ORDER)[number]['id'];

/** In the order of play. */
export const STAGES: readonly Stage<StageId>[] = IN_ORDER;
export const STAGE_IDS: readonly StageId[] = STAGES.map((stage) => stage.id);

export function stageById(id: StageId): Stage<StageId> {
  return STAGES[STAGE_IDS.indexOf(id)];
}

export function stageAfter(stage: Stage<StageId>): Stage<StageId> | undefined {
  return STAGES.at(STAGES.indexOf(stage) + 1);
}
