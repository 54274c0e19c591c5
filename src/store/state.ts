import type { Replay } from '../game/replay.ts';
import type { Run } from '../game/run.ts';
import type { Action, Device } from '../input/bindings.ts';
import type { Fault } from '../stages/fault.ts';
import type { Stage } from '../stages/stage.ts';
import type { Verdict } from '../terminals/verdict.ts';
import type { Language } from '../text/index.ts';
import type { Source } from '../workshop/document.ts';
import type { Preferences } from './preferences.ts';
import type { BestRun, Progress, StorageProblem } from './progress-file.ts';
import type { Status } from './status.ts';

export type Screen =
  'title' | 'stages' | 'play' | 'pause' | 'editor' | 'settings' | 'ending' | 'error' | 'workshop';

export interface Failure {
  cause: 'webgl' | 'graphics-lost' | 'history' | 'stage' | 'file' | 'script' | 'crash';
  /** The thrown message, or what was asked for. */
  detail: string;
  /** Of a stage file, a code or a script. */
  faults?: readonly Fault[];
}

export interface Draft {
  body: string;
  /** The player's own writing: not the starter, and not an answer picked from the hints. */
  isTyped: boolean;
  /** The editor's undo history, which only the editor reads. */
  undo?: unknown;
}

/** What the player has done at one terminal. It outlives the editor and a reset of the stage. */
export interface TerminalWork {
  /** Unset until the starter is changed. */
  draft?: Draft;
  hintsShown: number;
  /** On the draft as it stands; an edit takes it away. */
  verdict?: Verdict;
}

/** What a solution has just given a terminal. The demo holds still while it is read. */
export interface Answer {
  /** A puzzle's name, or a function's signature. */
  title: string;
  body: string;
}

export interface BindingSlot {
  device: Device;
  action: Action;
  slot: number;
}

/** A choice that would drop the player's run, while they are asked about it. */
export interface Leaving {
  reason: 'restart' | 'stage' | 'title' | 'quit';
  proceed: () => void;
}

/** What a solution that is watched from the map puts back when it ends. */
export type BehindMap = Pick<State, 'stage' | 'run' | 'status' | 'demo'>;

/** A draft that is being played or watched. Leaving it leads back to the workshop. */
export interface Trial {
  stage: Stage;
  from: 'spawn' | 'pointer' | 'script';
  /** The script of the player's last clear. */
  clear?: string;
}

/** What the platform says about the player. */
export interface System {
  language: Language;
  reducedMotion: boolean;
  fullScreen: boolean;
  keyboardLayout: ReadonlyMap<string, string>;
  /** The tab or window is out of sight. */
  hidden?: boolean;
  /** The WebGL context has gone, and has not come back yet. */
  graphicsLost?: boolean;
}

/** Everything that React may render from. It changes on events, never on a plain tick. */
export interface State {
  screen: Screen;
  /** Where the stage menu and the settings go back to. */
  returnTo: Screen;
  stage: Stage;
  /** The run on show. Ticks change it in place, so read its insides only outside rendering. */
  run: Run;
  status: Status;
  /** A stored solution that is playing itself, and the player's own run, if one waits behind it. */
  demo?: { replay: Replay; waiting?: Run; answer?: Answer; behindMap?: BehindMap };
  /** The stage that the player has moved to on the map. */
  mapStage?: Stage;
  progress: Progress;
  /** On stages that are not built in, by id. They last for the sitting. */
  ownBests: Readonly<Record<string, BestRun>>;
  /** Whether a shared stage's solution clears it, once that is known. */
  proof?: { stage: Stage; isProven: boolean };
  trial?: Trial;
  /** Storage has refused one of the workshop's drafts. */
  hasUnsavedDraft?: boolean;
  /** What the workshop is to open when it next comes on show. */
  workshopSource?: Source;
  /** Why progress that should be remembered is not being stored. */
  progressProblem?: StorageProblem;
  /** The clear on show, in seconds. */
  result?: {
    seconds: number;
    erased: number;
    isBest: boolean;
    offersRemembering?: boolean;
    /** Unset for a run that was too long for one. */
    script?: string;
  };
  /** By a puzzle's id, or a function's key. A terminal that was never opened may have none. */
  terminalWork: Record<string, TerminalWork>;
  /** What the last reset dropped, for as long as the rewind key would bring it back. */
  beforeReset?: Pick<State, 'run' | 'result'>;
  leaving?: Leaving;
  /** How many of each stage's hints are open, by its id. */
  hintsShown: Readonly<Record<string, number>>;
  /** The one last used, which prompts follow. */
  device: Device;
  /** The slot that the next key or button goes into. */
  listening?: BindingSlot;
  preferences: Preferences;
  saveFailed: boolean;
  system: System;
  failure?: Failure;
}

export function selectLanguage({ preferences, system }: State): Language {
  return preferences.language === 'system' ? system.language : preferences.language;
}

export function selectReducedMotion({ preferences, system }: State): boolean {
  return preferences.motion === 'system' ? system.reducedMotion : preferences.motion === 'reduced';
}

/** Nothing, once another stage has been opened. */
export function selectTrial({ trial, stage }: State): Trial | undefined {
  return trial?.stage === stage ? trial : undefined;
}

/** Only starting the game again can help. */
export function selectIsBroken({ failure }: Pick<State, 'failure'>): boolean {
  return ['webgl', 'graphics-lost', 'crash'].includes(failure?.cause ?? '');
}

/** A stored solution is playing behind the title and its menus: it makes no sound and has no HUD. */
export function selectIsTitleDemo({ demo }: State): boolean {
  return demo !== undefined && demo.waiting === undefined;
}
