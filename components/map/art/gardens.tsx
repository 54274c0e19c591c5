// Landscapes for a deck 256 wide. Each stands on y = 0, centred on x = 0.
import type { ReactNode } from 'react';
import { Shaded, Stroke, type Tones } from './paint.tsx';
import { block, disc, line, polygon, scatter, times } from './paths.ts';

export function Peaks(): ReactNode {
  const pines = times(15, (index) => {
    const x = 16 * (index - 7) + scatter(index, -5, 5);
    const height = scatter(index + 20, 20, 38);
    return times(3, (tier) => {
      const [half, foot] = [height * (0.24 - 0.06 * tier), -0.24 * height * tier];
      return polygon(x - half, foot, x, foot - 0.55 * height, x + half, foot);
    });
  });
  return (
    <>
      <Peak x={-66} height={62} />
      <Peak x={66} height={70} />
      <Peak x={0} height={100} />
      <path d={pines} fill="#2c3868" />
    </>
  );
}

function Peak({ x, height }: { x: number; height: number }): ReactNode {
  const sunlit = polygon(0, -100, -5, -60, 8, -40, 0, 0, 85, 0);
  const snow = polygon(0, -100, -30, -67, -19, -70, -15, -58, -5, -66);
  return (
    <g transform={`translate(${x}) scale(${height / 100})`}>
      <Shaded d={polygon(-90, 0, 0, -100, 85, 0)} top="#6a72b0" foot="#4c5690" />
      <path d={snow} fill="#b4b8e8" />
      <Shaded d={sunlit} top="#ffe0d8" foot="#8a88c0" />
    </g>
  );
}

export function Glasshouse(tones: Tones): ReactNode {
  return (
    <>
      <Dome x={-77} height={44} tones={tones} />
      <Dome x={77} height={44} tones={tones} />
      <Dome x={0} height={88} tones={tones} />
    </>
  );
}

function Dome({ x, height, tones }: { x: number; height: number; tones: Tones }): ReactNode {
  const half = 0.4 * height + 28;
  const rib = (share: number): string =>
    `M${-half * share} 0a${half * share} ${height} 0 0 1 ${2 * half * share} 0`;
  const fronds = times(8, (index) => {
    const angle = (-Math.PI * index) / 7;
    const [across, up] = [Math.cos(angle), Math.sin(angle)].map((part) => 34 * part);
    const tip = `${across} ${up * 0.7 + 12 * Math.abs(Math.cos(angle))}`;
    return `M0 0Q${across / 2} ${up * 0.8 - 13} ${tip}Q${across / 2} ${up / 2 - 1} 0 0`;
  });
  return (
    <g transform={`translate(${x})`}>
      <Shaded d={rib(1)} top="#c9d995" foot="#34704f" stroke={tones.mid} strokeWidth={2} />
      <g transform={`scale(${height / 88}) translate(3 -50)`}>
        <path d={fronds} fill="#1e4c3a" />
        <Stroke d="M0 0Q-5 24-3 50" colour="#1e4c3a" width={3.5} />
      </g>
      <Stroke d={rib(0.66) + rib(0.25)} colour={tones.light} width={1} opacity={0.6} />
    </g>
  );
}

export function Grove(): ReactNode {
  const storeys = times(5, (storey) => {
    const [half, y] = [26 - 3.2 * storey, -16 - 14 * storey];
    const roof = `M${-half} ${y - 3}Q-9 ${y - 2} -5 ${y - 8}H5Q9 ${y - 2} ${half} ${y - 3}L${half - 7} ${y + 2}H${7 - half}z`;
    return roof + block(0, y + 16, half * 0.9, 18);
  });
  const lamps = times(4, (storey) => block(0, -24 - 14 * storey, 5, 3));
  return (
    <>
      <Shaded d={disc(0, -58, 38)} top="#ffe0e6" foot="#b06c94" />
      <path d={storeys + block(0, -78, 1.6, 20)} fill="#1c1838" />
      <path d={lamps} fill="#ffe0c0" opacity={0.8} />
      <CherryTree side={-1} />
      <CherryTree side={1} />
    </>
  );
}

function CherryTree({ side }: { side: number }): ReactNode {
  const blossom = (count: number, size: number, lift: number): string =>
    times(count, (index) => {
      const seed = 3 * index + size + side;
      const across = (2 * (index + 0.5)) / count - 1;
      const y = -76 + 20 * across ** 2 + scatter(seed, -9, 9) - lift;
      return disc(42 * across, y, size * scatter(seed + 1, 1, 1.5), size * 0.75);
    });
  const boughs = 'M0-30Q-18-38-34-58M-16-41L-14-70M0-30Q6-52 4-74M2-40Q24-46 34-62M20-48L20-70';
  return (
    <g transform={`translate(${80 * side}) scale(${side} 1)`}>
      <Stroke d="M2 0Q-4-16 0-30" colour="#1c1234" width={5} />
      <Stroke d={boughs + line(-26, -49, -40, -52)} colour="#1c1234" width={2.4} />
      <path d={blossom(18, 7, 0)} fill="#a8548a" />
      <path d={blossom(20, 4.2, 3)} fill="#eba4c2" />
      <path
        d={times(6, (seed) =>
          disc(scatter(seed + side, -40, 44), scatter(seed + 9, -48, -14), 1.6, 1),
        )}
        fill="#eba4c2"
      />
    </g>
  );
}
