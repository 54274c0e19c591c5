import { lazyStageOf, type Stage } from './stage.ts';
import { WORLD_FILES } from './worlds.ts';

export type WorldId = (typeof WORLD_FILES)[number]['id'];

export interface StageWorld {
  id: WorldId;
  /** The id of the main stage that it branches from. */
  after?: string;
  stages: readonly Stage[];
}

/** In the order of play. */
export const WORLDS: readonly StageWorld[] = WORLD_FILES.map(({ files, ...world }) => ({
  ...world,
  stages: Object.entries(files)
    .sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))
    .map(([id, file]) => lazyStageOf(file, id)),
}));

export const STAGES: readonly Stage[] = WORLDS.flatMap(({ stages }) => stages);
export const STAGE_IDS: readonly string[] = STAGES.map(({ id }) => id);

export function stageById(id: string): Stage {
  const stage = STAGES.find((candidate) => candidate.id === id);
  if (!stage) throw new RangeError(`There is no built-in stage "${id}".`);
  return stage;
}

/** Nothing, for a player's own stage. */
export function worldOf(stage: Stage): StageWorld | undefined {
  return WORLDS.find(({ stages }) => stages.includes(stage));
}

export function stageAfter(stage: Stage): Stage | undefined {
  return STAGES.includes(stage) ? STAGES.at(STAGES.indexOf(stage) + 1) : undefined;
}
