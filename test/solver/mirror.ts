import { RUNNER_WIDTH } from '../../src/game/runner-box.ts';
import { stageOf, type Stage } from '../../src/stages/stage.ts';

/** The same layout from right to left, with none of its conditions or scripts. */
export function mirrored({ file, size, historyFrames }: Stage) {
  const flip = ([x, y, width, height]: number[]) => [size.width - x - width, y, width, height];
  return stageOf({
    format: 1,
    name: 'Mirrored',
    size: file.size,
    historyFrames,
    spawn: [size.width - file.spawn[0] - RUNNER_WIDTH, file.spawn[1]],
    solids: file.solids.map(flip),
    pieces: file.pieces.map((piece) => ({
      ...piece,
      rect: flip(piece.rect),
      ...('zone' in piece && piece.zone && { zone: flip(piece.zone) }),
      ...(piece.kind === 'pads' && { inOrder: piece.inOrder.map(flip) }),
      ...(piece.kind === 'walker' && { facing: piece.facing === 'left' ? 'right' : 'left' }),
    })),
  });
}
