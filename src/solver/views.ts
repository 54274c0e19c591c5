// Each view tells positions apart by one or two features. All features at once would make nearly
// every position new, and the search a random walk.
import { Features, stretchBit, type Grid } from './features.ts';
import { mix } from './random.ts';
import type { Sandbox } from './sandbox.ts';

export interface View {
  readonly number: number;
  /** How often the search plays on from this view's positions, against the others. */
  readonly share: number;
  /** It has so many features that a new one is no sign of progress. */
  readonly isVast?: boolean;
}

const SPOT = { number: 0, share: 3 };
const PIECE = { number: 1, share: 1 };
const PIECE_AND_ZONE = { number: 2, share: 4 };
const ALL_PIECES = { number: 3, share: 1 };
/** Having been somewhere first, and being here now. */
const LANDMARK_AND_ZONE = { number: 4, share: 2 };
/** What a rewind would bring together: a yellow piece as it is, and the rest as it was. */
const YELLOW_AND_LANDMARK = { number: 5, share: 2 };
/** The stretches of floor that a rewind can reach, and being here now. */
const FLOORS_AND_ZONE = { number: 6, share: 1, isVast: true };
/** How long the timeline is, and where it begins. */
const HORIZON_AND_ZONE = { number: 7, share: 1, isVast: true };

export const VIEWS: readonly View[] = [
  SPOT,
  PIECE,
  PIECE_AND_ZONE,
  ALL_PIECES,
  LANDMARK_AND_ZONE,
  YELLOW_AND_LANDMARK,
  FLOORS_AND_ZONE,
  HORIZON_AND_ZONE,
];

const MOST_LANDMARKS = 64;
/** In one look, or a crowded stage would make thousands of features on every tick. */
const MOST_YELLOW_PIECES = 4;
/** Timelines within this many frames of each other in length are alike. */
const HORIZON_GRAIN = 128;

export type Report = (view: View, feature: number) => void;

/** Looks at a sandbox through every view, and reports what has changed since its last look. */
export class Survey {
  readonly features: Features;
  readonly #sandbox: Sandbox;
  readonly #report: Report;
  readonly #landmarks = new Int32Array(MOST_LANDMARKS);
  #landmarkCount = 0;
  readonly #last = { situation: 0, spot: 0, zone: 0, horizon: 0 };
  readonly #lastPieces: Int32Array;

  constructor(sandbox: Sandbox, grid: Grid, report: Report) {
    this.features = new Features(sandbox.world, grid);
    this.#sandbox = sandbox;
    this.#report = report;
    this.#lastPieces = new Int32Array(this.features.varyingPieces.length);
    sandbox.tree.landmark = () => this.features.landmark();
  }

  /** The sandbox has jumped to another moment. */
  forget(): void {
    this.#last.situation = 0;
  }

  look(situation: number): void {
    const { tree, bans } = this.#sandbox;
    const last = this.#last;
    const spot = this.features.spot();
    const zone = this.features.zone();
    const isAllNew = situation !== last.situation;
    const hasMoved = isAllNew || zone !== last.zone;
    this.#landmarkCount = bans.forward ? 0 : tree.landmarks(this.#landmarks);
    const oldest = this.#landmarkCount > 0 ? this.#landmarks[this.#landmarkCount - 1] : 0;
    const horizon = mix(oldest, Math.floor(tree.frames / HORIZON_GRAIN));

    if (isAllNew || spot !== last.spot) this.#report(SPOT, spot);
    if (hasMoved || horizon !== last.horizon) this.#report(HORIZON_AND_ZONE, mix(horizon, zone));
    if (hasMoved && !bans.forward) this.#lookBack(zone);
    this.#lookAtPieces(zone, hasMoved, isAllNew);
    last.situation = situation;
    last.spot = spot;
    last.zone = zone;
    last.horizon = horizon;
  }

  #lookBack(zone: number): void {
    let stretches = 0;
    for (let at = 0; at < this.#landmarkCount; at++) stretches |= stretchBit(this.#landmarks[at]);
    this.#report(FLOORS_AND_ZONE, mix(stretches, zone));
    this.#pairWithLandmarks(LANDMARK_AND_ZONE, zone);
  }

  #lookAtPieces(zone: number, hasMoved: boolean, isAllNew: boolean): void {
    const { varyingPieces } = this.features;
    let all = 0;
    let hasAnyChanged = false;
    let paired = 0;
    for (let index = 0; index < varyingPieces.length; index++) {
      const piece = this.features.piece(index);
      const hasChanged = isAllNew || piece !== this.#lastPieces[index];
      this.#lastPieces[index] = piece;
      all = mix(all, piece);
      if (hasChanged || hasMoved) this.#report(PIECE_AND_ZONE, mix(piece, zone));
      if (!hasChanged) continue;
      hasAnyChanged = true;
      this.#report(PIECE, piece);
      if (varyingPieces[index].isRecorded || ++paired > MOST_YELLOW_PIECES) continue;
      this.#pairWithLandmarks(YELLOW_AND_LANDMARK, piece);
    }
    if (hasAnyChanged && varyingPieces.length > 1) this.#report(ALL_PIECES, all);
  }

  #pairWithLandmarks(view: View, feature: number): void {
    for (let at = 0; at < this.#landmarkCount; at++) {
      this.#report(view, mix(feature, this.#landmarks[at]));
    }
  }
}
