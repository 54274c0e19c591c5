import { blend, type Colour } from '../../ink/colour.ts';
import type { Drawing } from '../../print/atlas.ts';
import { veil } from '../../print/brush.ts';
import type { Life } from '../place.ts';

const CAR_LENGTH = 74;
const CAR_HEIGHT = 24;

export interface Train {
  car: Drawing;
  nose: Drawing;
  cars: number;
}

/** A city train, which faces right. */
export function metro(body: Colour, lamp: Colour, cars: number): Train {
  const car: Drawing = {
    width: CAR_LENGTH,
    height: CAR_HEIGHT,
    paint(brush) {
      brush.rect(0, 7, CAR_LENGTH, 12, blend(body, 0, 0.25));
      brush.box(
        1.5,
        2,
        CAR_LENGTH - 3,
        19,
        [5, 5, 2, 2],
        brush.down(2, 21, blend(body, lamp, 0.2), body, body),
      );
      for (let x = 7; x < CAR_LENGTH - 10; x += 12.6) {
        brush.box(x, 6.5, 9.5, 7, 1.5, blend(body, lamp, brush.between(0.7, 0.95)));
        if (brush.chance(0.5)) brush.arch(x + brush.between(1, 5), 9.5, 3.4, 4, body);
      }
      for (const x of [10, 18, 56, 64]) brush.disc(x, 21.5, 2.5, blend(body, 0, 0.25));
    },
  };
  const nose: Drawing = {
    width: 190,
    height: CAR_HEIGHT * 2,
    paint(brush) {
      brush.polygon(
        [20, 27, 190, 10, 190, 37],
        brush.across(20, 190, veil(lamp, 0.5), veil(lamp, 0)),
      );
      brush.box(
        0,
        14,
        23,
        19,
        [0, 18, 3, 0],
        brush.down(14, 33, blend(body, lamp, 0.2), body, body),
      );
      brush.polygon([6, 18, 13, 18, 18, 24, 6, 24], blend(body, lamp, 0.8));
      brush.glow(21, 28, 18, lamp, 0.95);
    },
  };
  return { car, nose, cars };
}

/** With its nose at `x`, on rails at `y`. A negative scale turns it round. */
export function drawTrain(
  { stamper }: Life,
  train: Train,
  x: number,
  y: number,
  scale: number,
): void {
  const middle = y - (CAR_HEIGHT / 2) * Math.abs(scale);
  stamper.ink().centre(train.nose, x + (train.nose.width / 2 - 7) * scale, middle, scale);
  for (let car = 0; car < train.cars; car++) {
    stamper.centre(train.car, x - (car + 0.5) * CAR_LENGTH * scale, middle, scale);
  }
}
