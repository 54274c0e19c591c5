/** 0xRRGGBB, as the screen shows it. A number, so that mixing two allocates nothing. */
export type Colour = number;

export function rgb(red: number, green: number, blue: number): Colour {
  return (red << 16) | (green << 8) | blue;
}

export function redOf(colour: Colour): number {
  return colour >> 16;
}

export function greenOf(colour: Colour): number {
  return (colour >> 8) & 0xff;
}

export function blueOf(colour: Colour): number {
  return colour & 0xff;
}

export function blend(from: Colour, to: Colour, share: number): Colour {
  const kept = 1 - share;
  return rgb(
    Math.round(redOf(from) * kept + redOf(to) * share),
    Math.round(greenOf(from) * kept + greenOf(to) * share),
    Math.round(blueOf(from) * kept + blueOf(to) * share),
  );
}
