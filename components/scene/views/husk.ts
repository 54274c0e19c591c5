import { rect, type Rect } from '../../../src/game/geometry.ts';
import { easeOut, mix, progress } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { drawBadge, drawCorners, drawGhostBox, drawMark, drawPanel } from '../marks.ts';
import { DARK, YELLOW } from '../palette.ts';
import { Figure } from '../runner/figure.ts';
import { Switch } from '../switch.ts';
import type { Draw, Setting, View } from './view.ts';

const COLLECT_SECONDS = 0.4;
const AMBER = blend(DARK, YELLOW, 0.85);
const DOT_PITCH = 24;
/** A zone that would need more dots than this has them further apart. */
const MOST_DOTS = 160;

/** The runner, set in amber: an outline while it is a ghost, and a block once it is solid. */
export const husk: View<'husk'> = ({ spec, state }, setting) => {
  const { width, height } = spec.rect;
  const solidSwitch = new Switch(state.solid === 1, 0.1);
  const figure = huskFigure();
  const scale = Math.min(width / 50, height / 60, 1.5);
  const drawZone = spec.zone && zoneView(spec.zone, setting);
  const block = rect(state.x, state.y, width, height);
  const collected = { x: 0, y: 0, age: Infinity };
  const remains = rect(0, 0, 0, 0);
  let wasPresent = state.present === 1;

  return (pen, clock) => {
    drawZone?.(pen, clock);
    if (wasPresent && (block.x !== state.x || block.y !== state.y)) {
      collected.x = block.x;
      collected.y = block.y;
      collected.age = 0;
    }
    wasPresent = state.present === 1;
    block.x = state.x;
    block.y = state.y;

    collected.age += clock.seconds;
    const gone = progress(collected.age, 0, COLLECT_SECONDS);
    if (gone < 1) {
      const shrink = clock.isCalm ? 0 : 0.4 * easeOut(gone);
      remains.x = collected.x + shrink * width;
      remains.y = collected.y + shrink * height;
      remains.width = width * (1 - 2 * shrink);
      remains.height = height * (1 - 2 * shrink);
      drawGhostBox(pen, YELLOW, 0.7 * (1 - gone), remains);
    }

    const solid = solidSwitch.update(state.solid === 1, clock.seconds);
    if (!state.present) return;
    drawGhostBox(pen, YELLOW, 1 - solid, block);
    pen.opacity = solid;
    drawPanel(pen, 'fixed', block, 0.26);
    pen.opacity = mix(0.5, 1, solid);
    pen.place(block.x + width * 0.5, block.y + height / 2 + 23 * scale, scale);
    figure.drawSilhouette(pen, AMBER, 1);
    drawMark(pen.ink(YELLOW), 'fixed', 24, -39, 7);
    pen.unplace().opacity = 1;
  };
};

function huskFigure(): Figure {
  const figure = new Figure();
  figure.blendInto('husk');
  return figure;
}

/** Where a rewind must begin to leave a husk. It brightens while the runner is there. */
function zoneView(zone: Rect, { world }: Setting): Draw {
  const { x, y, width, height } = zone;
  const pitch = Math.max(DOT_PITCH, Math.sqrt((width * height) / MOST_DOTS));
  const [columns, rows] = [Math.round(width / pitch), Math.round(height / pitch)];
  const [signX, signY] = [x + width / 2, Math.max(y, 22)];
  const figure = huskFigure();
  const insideSwitch = new Switch(world.runner.isCentredIn(zone));

  return (pen, clock) => {
    const inside = insideSwitch.update(world.runner.isCentredIn(zone), clock.seconds);
    pen
      .ink(DARK, 0.22)
      .block(x, y, width, height)
      .ink(YELLOW, mix(0.4, 0.7, inside));
    for (let dot = 0; dot < columns * rows; dot++) {
      const across = ((dot % columns) + 0.5) / columns;
      const down = (Math.floor(dot / columns) + 0.5) / rows;
      pen.disc(x + across * width, y + down * height, 1.2);
    }
    drawGhostBox(pen, YELLOW, mix(0.7, 1, inside), zone);
    drawCorners(pen, YELLOW, inside, zone);
    drawBadge(pen, YELLOW, signX, signY, 17);
    figure.drawSilhouette(pen.place(signX + 1.5, signY + 10.5, 0.46), YELLOW, 1);
    pen.unplace();
  };
}
