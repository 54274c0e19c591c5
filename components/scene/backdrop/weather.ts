import type { Rect } from '../../../src/game/geometry.ts';
import { mix, scatter, wrap } from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import type { Moment } from '../moment.ts';
import type { Theme } from './theme.ts';

export function drawWeather(pen: Pen, theme: Theme, picture: Rect, moment: Moment): void {
  const { count, across, down, size, blur, sway, alpha } = theme.weather;
  for (let speck = 0; speck < count; speck++) {
    const nearness = mix(0.5, 1, scatter(speck, 26));
    const time = moment.worldTime * nearness;
    const swing = sway * Math.sin(time * 1.3 + speck);
    const x =
      picture.x +
      wrap(scatter(speck, 27) + (time * across + swing) / picture.width) * picture.width;
    const y =
      picture.y + wrap(scatter(speck, 28) + (time * down) / picture.height) * picture.height;
    pen.light(theme.shine, alpha * nearness * nearness);
    pen.line(x, y, x - across * blur, y - down * blur, size * nearness);
  }
}
