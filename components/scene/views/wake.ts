import type { Body } from '../../../src/game/body.ts';
import type { World } from '../../../src/game/world.ts';
import { DARK, LILAC, PURPLE } from '../palette.ts';
import type { Track } from './track.ts';
import type { Draw } from './view.ts';

const IMAGES = 3;
const LIFE_SECONDS = 0.55;

/** The purple after-images that a pale body leaves as it is rewound. A yellow one leaves none. */
export function wakeView(body: Body, track: Track, world: World, round: number): Draw {
  const images = Array.from({ length: IMAGES }, () => ({ x: 0, y: 0, age: Infinity }));
  const { width, height } = track;
  const last = { x: 0, y: 0, isSet: false };
  let next = 0;

  return (pen, clock) => {
    const isRewound = world.isRewinding && body.isRecorded && !clock.isCalm;
    if (!isRewound || !last.isSet || track.distanceTo(last.x, last.y) > 0.6 * width) {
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
      const left = 1 - image.age / LIFE_SECONDS;
      if (left <= 0) continue;
      pen.ink(DARK, 0.2 * left).fadeTo(PURPLE, 0.4 * left);
      pen.box(image.x, image.y, width, height, round);
      pen.ink(LILAC, 0.6 * left).box(image.x, image.y, width, height, round, 2);
    }
  };
}
