import { memo, type ReactNode } from 'react';
import { Shaded } from './paint.tsx';
import { disc, scatter, skyline, times } from './paths.ts';

/** Behind the map, and still while it scrolls: stars, clouds, and the main stages' city far below. */
export const Sky = memo(function Sky(): ReactNode {
  const stars = (first: number, size: number): string =>
    times(60, (index) => {
      const seed = first + 2 * index;
      return disc(scatter(seed, 0, 1600), scatter(seed + 1, 0, 26) ** 2, size);
    });
  const [far, near] = [skyline(1900, 150), skyline(1300, 62)];
  return (
    <svg
      className="map-sky"
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path d={stars(0, 0.7)} fill="#ffeef0" opacity={0.4} />
      <path d={stars(500, 1.1)} fill="#ffeef0" opacity={0.35} />
      <g transform="translate(700 900)">
        <Shaded d={far.towers} top="#221c52" foot="#100e2c" />
        <path d={far.windows} fill="#b8a8e8" opacity={0.16} />
        <path d={near.towers} fill="#0a0a20" transform="scale(1.5)" />
      </g>
      {Array.from({ length: 16 }, (_, index) => (
        <Cloud key={index} seed={index} />
      ))}
    </svg>
  );
});

function Cloud({ seed }: { seed: number }): ReactNode {
  const x = scatter(seed + 70, 0, 1500);
  const y = 130 + 42 * seed;
  const wisps = times(4, (index) => {
    const own = 4 * seed + index;
    const half = scatter(own + 100, 50, 130);
    const left = x + scatter(own + 200, -80, 80) - half;
    return `M${left} ${y + 6 * index}q${half} ${-scatter(own, 12, 26)} ${2 * half} 0q${-half} 4 ${-2 * half} 0`;
  });
  return <Shaded d={wisps} top="#3c3070" foot={seed % 2 ? '#9c5c94' : '#5c58a8'} opacity={0.26} />;
}
