import { stageOf, type Stage } from '../../../../src/stages/stage.ts';

/** The runner has a clear floor, under so many ledges, walls and blocks. */
function largeStage(id: string, height: number, solids: number) {
  const floor = height - 100;
  const overhead = Array.from({ length: solids - 1 }, (_, at) => {
    const [width, depth] = [
      [160, 20],
      [20, 140],
      [200, 100],
    ][at % 3];
    return [
      20 * ((at * 97) % 245),
      floor - 90 - depth - 20 * ((at * 31) % (floor / 20 - 12)),
      width,
      depth,
    ];
  });
  const file = {
    format: 1,
    name: id,
    theme: 'city',
    size: [5120, height],
    spawn: [100, floor - 48],
    solids: [[0, floor, 5120, 100], ...overhead],
    pieces: [{ kind: 'exit', layer: 'recorded', rect: [5000, floor - 124, 72, 124] }],
    solution: ['right 600'],
  };
  return stageOf(file, id);
}

export const LARGE_STAGES = [
  largeStage('four screens wide', 720, 40),
  largeStage('at the limits', 2160, 500),
];

const partsOf = ({ solids, pieces }: Stage) => solids.length + pieces.length;

/** For each place, the id of the stage that has the most in it. */
export function fullestOf(stages: readonly Stage[]) {
  const rising = stages.toSorted((a, b) => partsOf(a) - partsOf(b));
  return [...new Map(rising.map(({ theme, id }) => [theme, id])).values()];
}
