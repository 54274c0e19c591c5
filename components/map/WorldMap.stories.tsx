import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactNode } from 'react';
import { attachKeyboard } from '../../src/input/keyboard.ts';
import { demoOf } from '../../src/store/demo.ts';
import type { Game } from '../../src/store/game.ts';
import { NO_PROGRESS, type BestRun } from '../../src/store/progress-file.ts';
import { createInputSink } from '../../src/store/routing.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { GameContext } from '../common/game-context.ts';
import { stillGame } from '../still-game.ts';
import type { MapWorld } from './layout.ts';
import { MADE_UP_WORLDS } from './made-up-worlds.ts';
import { WorldMap } from './WorldMap.tsx';

function solvedRun(stage: Stage, { services }: Game): BestRun {
  const { world } = demoOf(stage, services.hasher, JUDGE).finish().run;
  return { ticks: world.fixed.ticksPlayed, script: stage.solution ?? '' };
}

/** Later worlds are less far along. */
function PartPlayed({ worlds }: { worlds: readonly MapWorld[] }): ReactNode {
  const [game] = useState(() =>
    stillGame('en', (made) => {
      const cleared = worlds.flatMap(({ stages }, place) =>
        stages.slice(0, Math.max(0, 9 - place)),
      );
      const bests = Object.fromEntries(cleared.map((stage) => [stage.id, solvedRun(stage, made)]));
      const mapStage = worlds.at(5)?.stages[3];
      made.store.setState({ screen: 'stages', progress: { ...NO_PROGRESS, bests }, mapStage });
    }),
  );
  useEffect(() => attachKeyboard(window, createInputSink(game)), [game]);
  return (
    <GameContext value={game}>
      <WorldMap worlds={worlds} />
    </GameContext>
  );
}

function without(...ids: MapWorld['id'][]): StoryObj {
  const worlds = MADE_UP_WORLDS.filter(({ id }) => !ids.includes(id));
  return { render: () => <PartPlayed worlds={worlds} /> };
}

export default { title: 'Map' } satisfies Meta;

export const EveryWorld = without();
export const NoLastStage = without('functions', 'merge');
export const SevenBranches = without('branch', 'cherry-pick', 'functions', 'pin', 'merge');
export const FiveBranches = without(
  'ownership',
  'pin',
  'branch',
  'hash',
  'cherry-pick',
  'functions',
);
