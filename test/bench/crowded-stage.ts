import { faultsOf } from '../../src/stages/check.ts';
import { STAGES } from '../../src/stages/index.ts';
import { LIMITS } from '../../src/stages/limits.ts';
import { stageOf } from '../../src/stages/stage.ts';

const ROOM = { width: 1024, height: 720 };
const ROOMS_ACROSS = 5;
const ROOMS_AT_THE_LIMITS = 10;

/** A tenth of the file's limits, in one room: most kinds of piece, and the bodies on the move. */
function room(index: number) {
  const left = (index % ROOMS_ACROSS) * ROOM.width;
  const floor = Math.floor(index / ROOMS_ACROSS) * ROOM.height + 620;
  const at = (x: number, width: number, height: number, above = 0) => [
    left + x,
    floor - above - height,
    width,
    height,
  ];
  const piece = (kind: string, layer: string, rect: number[], options = {}) => ({
    kind,
    layer,
    rect,
    ...options,
  });
  const [lever, button] = [`lever${index}`, `button${index}`];
  const ledges = Array.from({ length: LIMITS.solids / ROOMS_AT_THE_LIMITS - 3 }, (_, ledge) =>
    at(40 + (ledge % 12) * 80, 50, 16, 260 + Math.floor(ledge / 12) * 80),
  );
  return {
    solids: [at(0, ROOM.width, 100, -100), at(0, 10, 600), at(480, 10, 50), ...ledges],
    pieces: [
      piece('lever', 'recorded', at(60, 40, 60), { output: lever }),
      piece('crate', 'fixed', at(300, 60, 60)),
      piece('socket', 'reactive', at(150, 40, 40)),
      piece('cell', 'fixed', at(500, 240, 160)),
      piece('pin', 'fixed', at(380, 80, 160), { input: lever }),
      piece('walker', 'recorded', at(520, 40, 40)),
      piece('walker', 'fixed', at(700, 40, 40)),
      piece('key', 'recorded', at(620, 24, 24)),
      piece('button', 'fixed', at(760, 60, 8), { output: button }),
      piece('door', 'recorded', at(470, 30, 160, 50), { input: { all: [lever, button] } }),
      piece('lock', 'fixed', at(900, 40, 120)),
      piece('post', 'recorded', at(980, 8, 40)),
      piece('tripwire', 'fixed', at(660, 4, 200), { effect: 'toggle' }),
      piece('slab', 'recorded', at(820, 70, 20, 200), { input: button, lowestY: floor - 100 }),
      piece('shutter', 'fixed', at(950, 20, 160), { phase: 0 }),
      piece('beam', 'recorded', at(600, 300, 8, 220)),
      piece('platform', 'reactive', at(200, 80, 12, 90), { startsSolid: true }),
      piece('exit', 'recorded', at(930, 72, 40, 570), { input: button }),
      piece('gate', 'reactive', at(1000, 20, 200), { input: lever }),
      index === 0
        ? piece('branch', 'recorded', at(180, 60, 8))
        : piece('plate', 'recorded', at(840, 50, 8), { ticksToFill: 600 }),
    ],
  };
}

/** A stage with this share of the most solids and pieces that a file may hold. */
export function crowdedStage(share: number) {
  const rooms = Array.from({ length: share * ROOMS_AT_THE_LIMITS }, (_, index) => room(index));
  const file = {
    format: 1,
    name: 'Crowded',
    size: [
      Math.min(rooms.length, ROOMS_ACROSS) * ROOM.width,
      Math.ceil(rooms.length / ROOMS_ACROSS) * ROOM.height,
    ],
    spawn: [200, 572],
    solids: rooms.flatMap(({ solids }) => solids),
    pieces: rooms.flatMap(({ pieces }) => pieces),
  };
  const faults = faultsOf(file);
  if (faults.length > 0) throw new Error(JSON.stringify(faults));
  return stageOf(file);
}

/** The built-in stage with the most pieces, a tenth of the limits, and the limits. */
export function growingStages() {
  const busiest = STAGES.reduce((a, b) => (b.pieces.length > a.pieces.length ? b : a));
  return [busiest, crowdedStage(0.1), crowdedStage(1)];
}
