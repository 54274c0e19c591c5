import type { Meta, StoryObj } from '@storybook/react-vite';
import { stageById } from '../../src/stages/index.ts';
import type { Game } from '../../src/store/game.ts';
import { showWorkshop } from '../../src/store/screens.ts';
import type { Desk, DeskServices } from '../../src/store/workshop/desk.ts';
import { select, setValue } from '../../src/store/workshop/editing.ts';
import { startJob } from '../../src/store/workshop/jobs.ts';
import { deskOf, openSource, showDialog } from '../../src/store/workshop/library.ts';
import { chooseTool, press, release } from '../../src/store/workshop/pointing.ts';
import type { OpenShelf } from '../../src/workshop/drafts.ts';
import { App } from '../App.tsx';
import { Scene } from '../scene/Scene.tsx';
import { createSwatches } from '../scene/swatches.ts';
import { stillGame } from '../still-game.ts';
import { pageServices } from './services.ts';

type Arrange = (desk: Desk) => void;

const swatches = createSwatches();

function story(steps: Arrange[], shelf: OpenShelf = () => sessionStorage): StoryObj {
  const arrange = (game: Game): void => {
    const services: DeskServices = { ...pageServices(game), shelf };
    sessionStorage.clear();
    showWorkshop(game);
    const desk = deskOf(game, services);
    for (const step of steps) step(desk);
  };
  return {
    render(_, { globals }) {
      const game = stillGame(globals.language, arrange);
      const scene = <Scene game={game} mode="play" onDrawn={() => {}} />;
      return <App game={game} scene={scene} swatches={swatches} />;
    },
  };
}

function copyOf(id: string): Arrange {
  return (desk) => openSource(desk, { file: stageById(id).file });
}

function placing(kind: 'door' | 'function' | 'mover', x: number): Arrange {
  return (desk) => {
    chooseTool(desk, kind);
    press(desk, { x, y: 590 });
    release(desk);
  };
}

function refuse(): never {
  throw new Error('Storage is refused.');
}

export default { title: 'Workshop' } satisfies Meta;

export const Blank = story([]);
export const Solved = story([copyOf('r3'), (desk) => select(desk, ['pieces.1'])]);
export const Faulty = story([placing('door', 600), (desk) => setValue(desk, ['size'], [900, 720])]);
export const FunctionTerminal = story([placing('mover', 700), placing('function', 400)]);
export const Auditing = story([copyOf('r3'), (desk) => startJob(desk, 'audit')]);
export const StorageRefused = story([placing('door', 600)], refuse);
export const Drafts = story([placing('door', 600), (desk) => showDialog(desk, 'drafts')]);
export const Share = story([copyOf('r3'), (desk) => showDialog(desk, 'share')]);
export const Keys = story([(desk) => showDialog(desk, 'keys')]);
