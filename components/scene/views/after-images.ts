import type { Body } from '../../../src/game/body.ts';
import type { World } from '../../../src/game/world.ts';
import { drawMark } from '../marks.ts';
import { LILAC, PURPLE } from '../palette.ts';
import type { Track } from './track.ts';
import type { Draw } from './view.ts';

const IMAGES = 3;
const LIFE_SECONDS = 0.7;

/** The purple after-images that a pale body leaves as it is rewound. A yellow one leaves none. */
export function afterImagesView(body: Body, track: Track, world: World, round: number): Draw {
  const images = Array.from({ length: IMAGES }, () => ({ x: 0, y: 0, age: Infinity }));
  const { width, height } = track;
  const last = { x: 0, y: 0, isSet: false };
  const markSize = Math.min(width, height) / 4;
  let next = 0;

  return (pen, clock) => {
    const isRewound = world.isRewinding && body.isRecorded && !clock.isCalm;
    if (!isRewound || !last.isSet || track.distanceTo(last.x, last.y) > width) {
      if (isRewound && last.isSet) {
        const image = images[next++ % IMAGES];
        image.x = last.x;
        image.y = last.y;
        image.age = 0;
      }
      last.x = track.x;
      last.y = track.y;
      last.isSet = true;
    }
    for (const image of images) {
      image.age += clock.seconds;
      const strength = 1 - image.age / LIFE_SECONDS;
      if (strength <= 0) continue;
      pen.ink(PURPLE, 0.45 * strength).box(image.x, image.y, width, height, round);
      pen.ink(LILAC, 0.8 * strength).box(image.x, image.y, width, height, round, 2);
      drawMark(pen, 'recorded', image.x + width / 2, image.y + height / 2, markSize);
    }
  };
}
