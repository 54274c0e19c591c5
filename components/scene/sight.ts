import { SCREEN_SIZE, bottom, rect, right, type Rect } from '../../src/game/geometry.ts';

/** Keeps the outer edges of solids out of sight. */
const BLEED = 4;
const WIDEST_MARGIN = 1600;

/** What the window shows, in the stage's px: the whole stage, centred, and whatever is round it. */
export interface Sight extends Rect {
  /** The width of one of the display's pixels. */
  pixel: number;
}

export function sightOf(windowWidth: number, windowHeight: number, pixelRatio: number): Sight {
  const across = Math.max(windowWidth, 1);
  const down = Math.max(windowHeight, 1);
  const scale = Math.min(across / SCREEN_SIZE.width, down / SCREEN_SIZE.height);
  const width = across / scale;
  const height = down / scale;
  return {
    ...rect((SCREEN_SIZE.width - width) / 2, (SCREEN_SIZE.height - height) / 2, width, height),
    pixel: 1 / (scale * pixelRatio),
  };
}

/** The area to fill: the sight in whole px, with a limit for a window that is only a sliver. */
export function pictureOf(sight: Sight): Rect {
  const across = Math.min(Math.ceil(-sight.x) + BLEED, WIDEST_MARGIN);
  const down = Math.min(Math.ceil(-sight.y) + BLEED, WIDEST_MARGIN);
  return rect(-across, -down, SCREEN_SIZE.width + 2 * across, SCREEN_SIZE.height + 2 * down);
}

/** What touches an edge of the world goes on to the edge of the picture. */
export function extend(area: Rect, picture: Rect): Rect {
  const left = area.x <= 0 ? picture.x : area.x;
  const top = area.y <= 0 ? picture.y : area.y;
  const end = right(area) >= SCREEN_SIZE.width ? right(picture) : right(area);
  const foot = bottom(area) >= SCREEN_SIZE.height ? bottom(picture) : bottom(area);
  return rect(left, top, end - left, foot - top);
}
