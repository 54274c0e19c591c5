import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, type ReactNode } from 'react';
import { attachKeyboard } from '../src/input/keyboard.ts';
import { STAGE_IDS } from '../src/stages/index.ts';
import { demoOf } from '../src/store/demo.ts';
import type { Game } from '../src/store/game.ts';
import { publish } from '../src/store/play.ts';
import { NO_PROGRESS } from '../src/store/progress-file.ts';
import { createInputSink } from '../src/store/routing.ts';
import { fail, goOn, openMenu, pause, startStage } from '../src/store/screens.ts';
import { JUDGE } from '../src/terminals/script-judge.ts';
import { App } from './App.tsx';
import { stillGame } from './still-game.ts';

type Arrange = (game: Game) => void;

function Overlay({ game }: { game: Game }): ReactNode {
  useEffect(() => attachKeyboard(window, createInputSink(game)), [game]);
  return <App game={game} />;
}

/** A stage, so many ticks into its solution. */
function partWay(id: string, ticks: number): Arrange {
  return (game) => {
    startStage(game, id);
    const replay = demoOf(game.store.getState().stage, game.services.hasher, JUDGE);
    game.store.setState({ run: replay.run });
    while (replay.ticks < ticks) {
      const events = replay.next();
      if (!events) break;
      publish(game, events);
    }
  };
}

/** Every so many stages, in half a minute each. */
function clearing(every: number): Arrange {
  const ids = STAGE_IDS.filter((_, index) => index % every === 0);
  const bests = Object.fromEntries(ids.map((id) => [id, { ticks: 1800, script: '' }]));
  return ({ store }) => store.setState({ progress: { ...NO_PROGRESS, bests } });
}

function story(...steps: Arrange[]): StoryObj {
  const arrange: Arrange = (game) => steps.forEach((step) => step(game));
  return { render: (_, { globals }) => <Overlay game={stillGame(globals.language, arrange)} /> };
}

export default { title: 'HUD and menus' } satisfies Meta;

export const Playing = story(partWay('2', 230));
export const Rewinding = story(partWay('2', 330));
export const Dead = story(partWay('r7', 134));
export const Clear = story(partWay('1', Infinity));
export const FirstBranchClear = story(partWay('r3', Infinity));
export const Title = story();
export const Stages = story(partWay('1', Infinity), (game) => openMenu(game, 'stages'));
export const Pause = story(partWay('r3', 1), pause);
export const Settings = story((game) => openMenu(game, 'settings'));
export const Ending = story(partWay('4', Infinity), goOn);
export const Finale = story(clearing(1), partWay('merge', Infinity), goOn);
export const UnfinishedFinale = story(clearing(3), partWay('merge', Infinity), goOn);
export const Failure = story((game) => fail(game, 'stage', 'r13'));
