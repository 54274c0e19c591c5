import { bottom } from '../../../src/game/geometry.ts';
import { clamp, mix, scatter, wrap } from '../curves.ts';
import { drawBurst, drawMotes } from '../flourishes.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import { drawBadge, drawChevrons, drawGhostBox, drawInked, drawMark, drawPoint } from '../marks.ts';
import { CYAN, DARK, LAYER_COLOURS, LILAC, PURPLE, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { outgrows, scaleToFit } from './fit.ts';
import type { View } from './view.ts';

/** The size that it is drawn for. */
const WIDTH = 54;
const HEIGHT = 72;
const HALF_WIDTH = 18;
const HALF_HEIGHT = 27;
const FACETS = 3;
const WHIRL_RADIUS = 43;
const SIGN_BARS = 10;
const SHADOWS = { fixed: 0xb9821a, recorded: 0x7f88ad };

/** A turning gem, dim until it is lit. A yellow one turns the same way whatever time is doing. */
export const crystal: View<'crystal'> = ({ spec, state }) => {
  const { rect, layer } = spec;
  const colour = LAYER_COLOURS[layer];
  const isPale = layer === 'recorded';
  const scale = scaleToFit(rect, WIDTH, HEIGHT);
  const x = rect.x + rect.width / 2;
  const restY = rect.y + rect.height / 2 - 7 * scale;
  const signY = restY - (spec.input === undefined ? 70 : 104) * scale;
  const litSwitch = new Switch(state.lit === 1, 0.25);

  return (pen, clock) => {
    const lit = litSwitch.update(state.lit === 1, clock.seconds);
    const time = isPale ? clock.worldTime : clock.time;
    const y = restY + 2.5 * Math.sin(time * 1.7);
    const glow = mix(0.3, 0.62, lit) * (0.85 + 0.3 * clock.pulse);
    if (outgrows(rect, WIDTH * scale, HEIGHT * scale)) drawGhostBox(pen, colour, 0.7, rect);
    pen.ink(colour, glow).glow(x, y, scale * mix(64, 100, lit));
    drawMotes(pen, clock, colour, x, bottom(rect) - 10, 100 * scale, lit);

    pen.place(x, y, scale);
    if (spec.forcesRewind) drawWhirl(pen, clock.isCalm ? 0 : clock.time);
    const swell = 1 + 0.05 * clock.pulse * lit;
    pen.ink(DARK, 0.5).diamond(0, 0, 31.5 * swell, 43 * swell, 4);
    pen.ink(colour, mix(0.7, 1, lit)).diamond(0, 0, 30 * swell, 41 * swell, 1.6);
    drawGem(pen, colour, SHADOWS[isPale ? 'recorded' : 'fixed'], wrap(time * 0.45), lit);
    // A gem is the shape of yellow's mark, so a pale one carries its own mark too.
    if (isPale) drawMark(drawBadge(pen, colour, 0, 0, 9.5), layer, 0, 0, 6.2);
    pen.unplace();
    if (spec.forcesRewind) drawWipeSign(pen, x, signY, clock.isCalm ? 0.4 : wrap(0.5 * clock.time));
    drawBurst(pen, clock, colour, x, y, 190, litSwitch.timeOn);
  };
};

/** Three arrows that chase each other anticlockwise, round the pen's origin. */
function drawWhirl(pen: Pen, time: number): void {
  pen.ink(DARK, 0.55).disc(0, 0, WHIRL_RADIUS).ink(PURPLE, 0.5).halo(0, 0, WHIRL_RADIUS, 26);
  for (let arrow = 0; arrow < 3; arrow++) {
    const head = (arrow * TURN) / 3 - 1.3 * time;
    const cos = Math.cos(head);
    const sin = Math.sin(head);
    const x = WHIRL_RADIUS * cos;
    const y = WHIRL_RADIUS * sin;
    pen.ink(DARK).arc(0, 0, WHIRL_RADIUS, 9, head, 1.5);
    pen.ink(LILAC).fadeTo(PURPLE).arc(0, 0, WHIRL_RADIUS, 5, head, 1.45);
    const tipX = x + 16 * sin - 2 * cos;
    const tipY = y - 16 * cos - 2 * sin;
    drawPoint(pen, LILAC, tipX, tipY, x + 9 * cos, y + 9 * sin, x - 9 * cos, y - 9 * sin);
  }
}

/** A small TIMELINE bar, which is wiped from its end to its start. */
function drawWipeSign(pen: Pen, x: number, y: number, wiped: number): void {
  pen.ink(PURPLE, 0.45).glow(x, y, 34, 60);
  drawInked(pen, PURPLE, x - 46, y - 13, 92, 26, 13);
  pen.ink(DARK).box(x - 44.2, y - 11.2, 88.4, 22.4, 11.2);
  drawChevrons(pen.ink(LILAC), x - 30, y, 6);
  for (let bar = 0; bar < SIGN_BARS; bar++) {
    const at = x - 14 + 5.4 * bar;
    const half = mix(2, 7, scatter(bar, 7));
    if (bar < SIGN_BARS * (1 - 1.2 * wiped)) pen.ink(CYAN).line(at, y - half, at, y + half, 2.6);
    else pen.ink(PURPLE).disc(at, y, 1.4);
  }
}

/** A gem with turning facets, round the pen's origin. */
function drawGem(pen: Pen, colour: Colour, shadow: Colour, turn: number, lit: number): void {
  const smoke = 0.5 * (1 - lit);
  pen.ink(DARK).diamond(0, 0, HALF_WIDTH + 3, HALF_HEIGHT + 4.4);
  pen.ink(blend(colour, DARK, smoke + 0.1)).diamond(0, 0, HALF_WIDTH, HALF_HEIGHT);
  for (let facet = -1; facet < FACETS; facet++) {
    const from = clamp((facet + turn) / FACETS);
    const to = clamp((facet + turn + 1) / FACETS);
    const left = -HALF_WIDTH * Math.cos(from * Math.PI);
    const right = -HALF_WIDTH * Math.cos(to * Math.PI);
    if (right - left < 1) continue;
    const away = (from + to) / 2;
    const top =
      away < 0.5 ? blend(colour, WHITE, 0.8 - 1.6 * away) : blend(colour, shadow, away - 0.5);
    pen.ink(blend(top, DARK, smoke)).wedge(0, -HALF_HEIGHT, left, right, 0);
    pen.ink(blend(blend(colour, shadow, away), DARK, smoke + 0.06));
    pen.wedge(0, HALF_HEIGHT, left, right, 0);
  }
  pen.ink(colour, 1 - lit).diamond(0, 0, HALF_WIDTH, HALF_HEIGHT, 2);
}
