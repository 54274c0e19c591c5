// Landmarks for a deck 150 wide. Each stands on y = 0, centred on x = 0.
import type { ReactNode } from 'react';
import { mix, Shaded, Stroke, type Tones } from './paint.tsx';
import { arch, block, disc, line, mast, polygon, skyline, spokes, times } from './paths.ts';

function Town({ height, tones }: { height: number; tones: Tones }): ReactNode {
  const { towers, windows } = skyline(146, height);
  return (
    <>
      <Shaded d={towers} top={mix(tones.dark, tones.mid, 0.35)} foot={tones.dark} />
      <path d={windows} fill={tones.light} opacity={0.8} />
    </>
  );
}

export function Bridge(tones: Tones): ReactNode {
  const hangers = times(7, (index) => {
    const x = (index - 3) * 8.5;
    return line(x, -32 - 42 * (x / 35) ** 2, x, 0);
  });
  return (
    <>
      <Town height={62} tones={tones} />
      <Stroke d={hangers} colour={tones.mid} width={0.9} />
      <Stroke d={mast(-35, 9, 74) + mast(35, 9, 74)} colour={tones.mid} width={2} />
      <Stroke d="M-76-4Q-46-26-35-74Q0 10 35-74Q46-26 76-4" colour={tones.light} width={1.6} />
      <path d={disc(-35, -78, 2) + disc(35, -78, 2)} fill="#ffb8b0" />
    </>
  );
}

export function Windmills({ light, mid, dark }: Tones): ReactNode {
  const mills = [
    [-46, -42, 0.9],
    [0, -62, 0.3],
    [48, -48, 1.5],
  ];
  const each = (draw: (x: number, y: number, turn: number) => string): string =>
    mills.map(([x, y, turn]) => draw(x, y, turn)).join('');
  return (
    <>
      <path
        d={disc(-15, -54, 28) + disc(15, -54, 28)}
        fill={mid}
        fillOpacity={0.45}
        fillRule="evenodd"
        stroke={light}
        strokeOpacity={0.5}
      />
      <Shaded d="M-76 0Q-26-50 26 0zM-8 0Q36-42 76 0z" top={mix(dark, mid, 0.45)} foot={dark} />
      <path
        d={each((x, y) => polygon(x - 2.2, 0, x - 1, y, x + 1, y, x + 2.2, 0))}
        fill={mix(mid, light, 0.5)}
      />
      <Stroke
        d={each((x, y, turn) => spokes(x, y, -0.42 * y, 3, turn))}
        colour={light}
        width={2.5}
      />
      <path d={each((x, y) => disc(x, y, 2.8))} fill="#fff" />
    </>
  );
}

export function Crane({ light, mid, dark }: Tones): ReactNode {
  const heap = polygon(-76, 0, -56, -20, -42, -14, -20, -32, 4, -12, 28, -24, 52, -11, 76, 0);
  const jib =
    line(62, -62, 35, -82, -40, -64, 62, -62) + line(35, -82, 35, -70) + line(-32, -64, -32, -46);
  return (
    <>
      <Shaded d={disc(-20, -48, 31)} top="#e8c0a0" foot="#8c5c50" />
      <Stroke d={line(-5, -75, -11, -62, -6, -56, -20, -46)} colour="#3c2430" width={2} />
      <Shaded d={heap} top={mix(dark, mid, 0.3)} foot={dark} />
      <Stroke
        d={disc(-46, -9, 6) + disc(12, -9, 4) + line(-24, -22, -10, -8)}
        colour={mid}
        width={1.6}
      />
      <Stroke d={mast(35, 9, 70) + jib} colour="#e0b090" width={1.7} />
      <path d={arch(-32, -38, 15, 9) + block(56, -53, 10, 9)} fill={light} />
    </>
  );
}

export function ClockTower(tones: Tones): ReactNode {
  const { light, mid, dark } = tones;
  const spire = polygon(-17, -66, 0, -96, 17, -66);
  return (
    <>
      <Town height={66} tones={tones} />
      <Shaded d={block(0, 0, 26, 67)} top={mid} foot={mix(mid, dark, 0.5)} />
      <Shaded d={spire} top={light} foot={mid} />
      <path d={disc(0, -52, 9.5)} fill={light} />
      <Stroke d={line(0, -58, 0, -52, 4.5, -49.5)} colour={dark} width={1.7} />
      <path d={arch(-5, -22, 5, 14) + arch(5, -22, 5, 14)} fill={dark} />
    </>
  );
}
