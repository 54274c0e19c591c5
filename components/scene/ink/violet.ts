import { clamp, mix } from '../curves.ts';
import { blueOf, greenOf, redOf, rgb, type Colour } from './colour.ts';

// What a rewind makes of a colour: a violet as bright as its brightest channel, and as pale as its
// dimmest allows. Flats need it on the CPU and sheets in the shader, and the two must agree.

const DEEP = [0.62, 0.25, 1.16];
const PALE = [0.86, 0.76, 1];
/** The dimmest channel of the palest colour that turns deep, and how fast paleness grows from it. */
const PALE_FROM = 0.13;
const PALE_RATE = 2.6;
/** For colours that add light, whose channels are scaled down by their strength. */
const PALENESS_OF_LIGHT = 0.85;

export function violetOf(colour: Colour): Colour {
  const channels = [redOf(colour), greenOf(colour), blueOf(colour)];
  const paleness = clamp(PALE_RATE * (Math.min(...channels) / 255 - PALE_FROM));
  const [red, green, blue] = DEEP.map((deep, channel) =>
    Math.min(255, Math.round(Math.max(...channels) * mix(deep, PALE[channel], paleness))),
  );
  return rgb(red, green, blue);
}

export const VIOLET_OF = /* glsl */ `
  vec3 violetOf(vec4 colour) {
    float low = min(colour.r, min(colour.g, colour.b));
    float high = max(colour.r, max(colour.g, colour.b));
    float paleness = clamp(${PALE_RATE} * (low - ${PALE_FROM}), 0.0, 1.0);
    if (colour.a == 0.0) paleness = ${PALENESS_OF_LIGHT};
    return high * mix(vec3(${DEEP.join()}), vec3(${PALE.join()}), paleness);
  }`;
