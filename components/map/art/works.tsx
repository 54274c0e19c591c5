// Buildings for a deck 256 wide. Each stands on y = 0, centred on x = 0.
import type { ReactNode } from 'react';
import { mix, Shaded, Stroke, type Tones } from './paint.tsx';
import { arch, arches, block, disc, line, mast, polygon, spokes, times } from './paths.ts';

export function Railway({ light, mid }: Tones): ReactNode {
  const engine = polygon(
    -66,
    -36,
    -66,
    -54,
    -52,
    -54,
    -52,
    -48,
    -36,
    -48,
    -37,
    -57,
    -30,
    -57,
    -31,
    -48,
    -27,
    -45,
    -22,
    -36,
  );
  const coaches = times(2, (index) => block(-81 - 27 * index, -36, 25, 14));
  const windows = times(6, (index) => block(-74 - 7 * index - (index > 2 ? 6 : 0), -42, 4, 5));
  const smoke = times(6, (index) =>
    disc(-36 - 8 * index, -62 - 6.5 * Math.sqrt(index), 3 + 0.9 * index),
  );
  const tank = polygon(88, -82, 104, -96, 120, -82, 118, -64, 90, -64);
  return (
    <>
      <Shaded d={disc(-62, -58, 42)} top="#ffc898" foot="#d9604e" />
      <path d={smoke} fill="#8c3448" opacity={0.65} />
      <Shaded
        d={block(0, 0, 244, 35) + arches(244, 28, 9)}
        fillRule="evenodd"
        top="#a03c4c"
        foot="#6c2a42"
      />
      <path d={engine + coaches} fill="#2c1228" />
      <path d={windows + block(-59, -45, 6, 5)} fill={light} />
      <path d={polygon(-26, -44, 30, -52, 30, -37)} fill={light} opacity={0.18} />
      <Stroke d={mast(104, 15, 64)} colour={mid} width={1.5} />
      <Shaded d={tank} top={mix(mid, light, 0.3)} foot={mid} />
      <Stroke d={line(89, -81, 119, -81) + line(90, -72, 118, -72)} colour="#7c3044" width={1} />
    </>
  );
}

export function Vault({ light, mid, dark }: Tones): ReactNode {
  const columns = [-52, -38, 38, 52].map((x) => block(x, 0, 7, 66) + block(x, -62, 11, 4)).join('');
  return (
    <>
      <path d={block(0, 0, 236, 42) + arches(236, 35, 10)} fillRule="evenodd" fill={dark} />
      <path d={block(0, -42, 242, 3)} fill={mix(dark, mid, 0.5)} />
      <path d={block(0, 0, 118, 68)} fill={dark} />
      <Shaded d={columns} top={mid} foot={mix(mid, dark, 0.5)} />
      <Shaded d={polygon(-70, -68, 0, -97, 70, -68)} top={mix(mid, light, 0.45)} foot={mid} />
      <path d={polygon(-44, -72, 0, -90, 44, -72)} fill={dark} opacity={0.35} />
      <Shaded
        d={disc(0, -38, 25)}
        top={mix(mid, light, 0.4)}
        foot={mid}
        stroke={light}
        strokeWidth={2}
      />
      <Stroke d={disc(0, -38, 11) + spokes(0, -38, 18, 6)} colour={dark} width={2.5} />
    </>
  );
}

export function Station({ light, mid, dark }: Tones): ReactNode {
  const fanlight = times(7, (index) => spokes(0, -50, 32, 1, (-index * Math.PI) / 6));
  return (
    <>
      <Shaded d={block(-104, 84, 9, 84) + block(104, 84, 9, 84)} top="#9cd4ccb0" foot="#9cd4cc00" />
      <path d={block(0, 0, 236, 48) + arch(0, 0, 84, 92)} fill={dark} />
      <Shaded d={arches(232, 41, 6)} top="#9cd4cc" foot={mid} />
      <path d={block(0, 0, 80, 48)} fill={dark} />
      <Shaded d={arch(0, 0, 64, 82)} top="#d4eee6" foot={mid} />
      <Stroke
        d={fanlight + line(-11, -50, -11, 0) + line(11, -50, 11, 0)}
        colour={dark}
        width={1.8}
      />
      <path d={disc(0, -50, 8)} fill={light} stroke={dark} strokeWidth={2} />
      <Stroke d={line(-120, -49, -42, -49) + line(42, -49, 120, -49)} colour={mid} width={2} />
    </>
  );
}

export function Racks({ light, mid, dark }: Tones): ReactNode {
  const racks = [-3, -2, -1, 0, 1, 2, 3].map((place) => ({
    x: 32 * place,
    height: 94 - 17 * Math.abs(place),
  }));
  const shelves = (draw: (x: number, y: number) => string): string =>
    racks
      .map(({ x, height }) =>
        times(Math.floor(height / 10) - 1, (shelf) => draw(x, 8 - height + 10 * shelf)),
      )
      .join('');
  return (
    <>
      {racks.map(({ x, height }) => (
        <Shaded key={x} d={block(x, 0, 27, height)} top={mid} foot={dark} />
      ))}
      <Stroke
        d={racks.map(({ x, height }) => line(x - 13, -height, x + 13, -height)).join('')}
        colour={light}
        width={1.2}
      />
      <Stroke d={shelves((x, y) => line(x - 8, y, x + 2, y))} colour="#101c3c" width={2.4} />
      <path d={shelves((x, y) => disc(x + 8, y, 1.5))} fill={light} />
    </>
  );
}
