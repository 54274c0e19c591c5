import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point, Size } from '../../game/geometry.ts';
import type { Finding } from '../../solver/audit/finding.ts';
import type { Fault } from '../../stages/fault.ts';
import type { StageFile } from '../../stages/schema.ts';
import type { TextKey } from '../../text/index.ts';
import type { Params } from '../../text/template.ts';
import type { Draft, OpenShelf, SaveProblem } from '../../workshop/drafts.ts';
import type { Sheet } from '../../workshop/edits.ts';
import type { Gesture, Tool } from '../../workshop/gestures.ts';
import { startHistory, type History } from '../../workshop/history.ts';
import type { Problem } from '../../workshop/problems.ts';
import type { Route } from '../../workshop/route.ts';
import type { Ruler } from '../../workshop/rulers.ts';
import { GRIDS } from '../../workshop/snapping.ts';
import type { Frame, Game } from '../game.ts';
import type { JobName, Progress } from './messages.ts';

export interface Notice {
  text: TextKey;
  params?: Params;
}

/** A script and where it led, on the file as it then was. */
export interface Traced extends Route {
  by: 'solver' | 'player' | 'file';
  script: string;
  file: StageFile;
}

export interface DeskState extends History {
  draft: Draft;
  /** The file as it was opened, which tells one sitting with a draft from the next. */
  opened: StageFile;
  saveProblem?: SaveProblem;
  /** Drafts that storage would not take, which are held for the sitting. */
  unsaved: readonly Draft[];
  /** Those that can be brought back. */
  deleted: readonly Draft[];
  problems: readonly Problem[];

  tool: Tool;
  grid: number;
  ruler?: Ruler;
  /** In the stage's px. The keyboard moves it too. */
  pointer: Point;
  /** A drag, and the sheet as it would be if the drag ended now. */
  gesture?: Gesture;
  dragged?: Sheet;
  /** The piece that a wire has been started from by a click or a key. */
  wireFrom?: number;
  /** The board, in CSS px, and what it shows. */
  board: Size;
  view: Frame['view'];
  isFitted: boolean;

  job?: { name: JobName; progress?: Progress; share: number };
  jobNote?: Notice;
  route?: Traced;
  /** The file's own solution. Unset while it is being played, or if there is none to play. */
  solution?: Traced;
  /** The index of the route's moment that is marked. */
  moment?: number;
  audit?: { findings: readonly Finding[]; file: StageFile };

  notice?: Notice;
  dialog?: 'drafts' | 'share' | 'keys';
  /** Why a file or a code could not be opened. */
  refusal?: readonly Fault[];
}

export interface DeskServices {
  shelf: OpenShelf;
  createWorker: () => Worker;
  /** A new stage's name, in the player's language. */
  untitled: () => string;
}

/** The workshop at work. The rest of this folder is plain functions that take it first. */
export interface Desk {
  readonly game: Game;
  readonly store: StoreApi<DeskState>;
  readonly services: DeskServices;
  worker?: Worker;
  /** Runs until the terrain is dressed for where a drag has paused. */
  dressing?: ReturnType<typeof setTimeout>;
}

export function createDesk(game: Game, services: DeskServices, draft: Draft): Desk {
  const { file } = draft;
  const store = createStore<DeskState>(() => ({
    ...startHistory(file),
    draft,
    opened: file,
    unsaved: [],
    deleted: [],
    problems: [],
    tool: 'select',
    grid: GRIDS[0],
    pointer: { x: 640, y: 400 },
    board: { width: 1280, height: 720 },
    view: { x: 0, y: 0, scale: 1 },
    isFitted: true,
  }));
  return { game, store, services };
}

export function tell({ store }: Desk, text: TextKey, params?: Params): void {
  store.setState({ notice: { text, params } });
}

/** What is on the board: in a drag, not yet what is in the draft. */
export function selectShown(state: DeskState): Sheet {
  return state.dragged ?? state;
}
