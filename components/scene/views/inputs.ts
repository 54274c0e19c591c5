import type { BaseSpec } from '../../../src/game/mechanics/mechanic.ts';
import type { World } from '../../../src/game/world.ts';
import { drawLamp, drawMark } from '../marks.ts';
import { LAYER_COLOURS, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { inputsOf } from '../wires/routes.ts';
import type { Draw } from './view.ts';

const LAMP_RADIUS = 11;

/** A row of lamps over a piece, one for each signal that it waits for. It may be empty. */
export function inputsView(spec: BaseSpec, world: World, y: number): Draw {
  const { input, rect } = spec;
  const pieces = world.pieces.map((piece) => piece.spec);
  const mustDiffer = typeof input === 'object' && 'differ' in input;
  const middle = rect.x + rect.width / 2;
  const lamps = inputsOf(spec, pieces).map(({ signal, from }, index, inputs) => ({
    signal,
    layer: from.layer,
    x: middle + (index - (inputs.length - 1) / 2) * (mustDiffer ? 56 : 28),
    lit: new Switch(world.holds(signal)),
  }));

  return (pen, { seconds }) => {
    for (const { signal, layer, x, lit } of lamps) {
      drawLamp(pen, layer, x, y, LAMP_RADIUS, lit.update(world.holds(signal), seconds));
      drawMark(pen.ink(LAYER_COLOURS[layer]), layer, x, y - 23, 7);
    }
    if (!mustDiffer) return;
    pen.ink(WHITE).line(middle - 8, y - 3.5, middle + 8, y - 3.5, 2.2);
    pen.line(middle - 8, y + 3.5, middle + 8, y + 3.5, 2.2);
    pen.line(middle + 4.5, y - 10, middle - 4.5, y + 10, 2.2);
  };
}
