import { bottom } from '../../../src/game/geometry.ts';
import { signatureOf } from '../../../src/game/signature.ts';
import { blend } from '../ink/colour.ts';
import { argumentsAt, drawLabel, latest } from '../listing.ts';
import { drawInked, drawLamp } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

/** A lamp on a post, under the call that it makes now and the result that lights it. */
export const call: View<'call'> = ({ spec, state }, { world }) => {
  const { rect: area, layer, equals } = spec;
  const colour = LAYER_COLOURS[layer];
  const middle = area.x + area.width / 2;
  const terminal = world.programNamed(spec.calls)?.terminal;
  const signature = terminal && signatureOf(terminal.spec);
  const wanted = `== ${signature?.returns === 'bool' ? equals === 1 : equals}`;
  const callAt = latest(
    (row: number) => `${spec.calls}(${signature ? argumentsAt(signature, row).join(',') : ''})`,
  );
  const litSwitch = new Switch(state.on === 1);

  return (pen, clock) => {
    const lit = litSwitch.update(state.on === 1, clock.seconds);
    drawInked(pen, blend(DARK, colour, 0.4), middle - 2, area.y, 4, area.height, 1);
    drawInked(pen, colour, middle - 10, bottom(area) - 3, 20, 3, 1);
    drawLamp(pen, layer, middle, area.y + 10, 9, lit);
    drawLabel(pen, colour, 0.85, callAt(state.row), middle, area.y - 36);
    drawLabel(pen, colour, 0.7 + 0.3 * lit, wanted, middle, area.y - 16);
  };
};
