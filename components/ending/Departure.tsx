// The last picture. As drawn here it is the scene's end: Departure.css plays what leads up to it.
import { memo, useId, type ReactNode } from 'react';
import { arches, block, disc, line, scatter, skyline, times } from '../map/art/paths.ts';
import './Departure.css';

const NIGHT = '#120f2a';
const LAMP = '#ffe2b0';
const SUN = { x: 560, y: 412, radius: 132 };
const FAR_CITY = skyline(620, 74);
const NEAR_CITY = skyline(700, 40);
const CAR_LENGTH = 330;

/** A train leaves a station at dawn, and the runner waves it off. */
export const Departure = memo(function Departure(): ReactNode {
  const sky = useId();
  return (
    <svg
      className="departure"
      viewBox="0 0 1280 660"
      preserveAspectRatio="xMinYMax slice"
      aria-hidden
    >
      <linearGradient id={sky} x2="0" y2="1">
        <stop offset="0" stopColor="#141c4e" />
        <stop offset="0.36" stopColor="#34498f" />
        <stop offset="0.56" stopColor="#b98fb0" />
        <stop offset="0.72" stopColor="#ffc9a0" />
      </linearGradient>
      <rect width={1280} height={660} fill={`url(#${sky})`} />
      <rect className="departure-night" width={1280} height={660} fill="#080b2c" />
      <Sun />
      <City />
      <Train />
      <Platform />
      <Runner />
    </svg>
  );
});

/** The record that has hung over the city all night. */
function Sun(): ReactNode {
  const { x, y, radius } = SUN;
  return (
    <g className="departure-sun">
      {[1.25, 1.6, 2.1].map((halo) => (
        <path key={halo} d={disc(x, y, radius * halo)} fill="#ffd9b0" opacity={0.1} />
      ))}
      <path d={disc(x, y, radius)} fill="#fff4dc" />
      <path d={times(9, (groove) => disc(x, y, 54 + 9 * groove))} fill="none" stroke="#ffd0ac" />
      <path d={disc(x, y, 42)} fill="#ff9f7a" />
      <path d={disc(x, y, 4)} fill="#34498f" />
    </g>
  );
}

function City(): ReactNode {
  const cars = times(4, (car) => block(-47 * car, 0, 45, 15));
  const windows = times(20, (pane) => block(16 - 8 * pane - 7 * Math.floor(pane / 5), -6, 5, 5));
  const clouds = times(7, (cloud) =>
    disc(scatter(cloud, 0, 1280), 290 + 18 * cloud, scatter(cloud + 9, 70, 170), 5),
  );
  return (
    <>
      <path d={clouds} fill="#ffd2c0" opacity={0.35} />
      {['translate(90 540) scale(1.25 3.4)', 'translate(1090 540) scale(1.4 3.8)'].map((place) => (
        <path
          key={place}
          className="departure-far"
          transform={place}
          d={FAR_CITY.towers + block(0, 10, 620, 30)}
          fill="#8577ad"
        />
      ))}
      <g className="departure-viaduct" transform="translate(640 540)" fill="#54487f">
        <path d={block(0, 0, 1400, 72) + arches(1400, 60, 28)} fillRule="evenodd" />
        <g transform="translate(-10 -73)">
          <g className="departure-far-train">
            <path d={cars} fill="#2c2352" />
            <path d={windows} fill={LAMP} />
          </g>
        </g>
      </g>
      <g transform="translate(640 580) scale(2)">
        <path
          className="departure-near"
          d={NEAR_CITY.towers + block(0, 40, 700, 56)}
          fill="#30285a"
        />
        <path d={NEAR_CITY.windows} fill={LAMP} opacity={0.55} />
      </g>
    </>
  );
}

/** The sister stands in its last door, in yellow: she does not rewind. */
function Train(): ReactNode {
  const windows = times(4, (pane) => block(112 + 56 * pane, -52, 42, 36));
  return (
    <g transform="translate(350 604)">
      <g className="departure-train">
        {[0, 1, 2].map((car) => (
          <g key={car} transform={`translate(${car * CAR_LENGTH})`}>
            <rect y={-112} width={CAR_LENGTH - 8} height={112} rx={14} fill="#232a5c" />
            <path d={block(161, -30, CAR_LENGTH - 8, 7)} fill="#ff9f7a" />
            <path d={windows + block(48, -6, 44, 88)} fill={LAMP} />
            <path d={block(CAR_LENGTH - 4, -10, 10, 84)} fill={NIGHT} />
          </g>
        ))}
        <path d={disc(9, -46, 4)} fill="#ff7a8a" />
        <g stroke={NIGHT} strokeWidth={2.5} strokeLinecap="round" strokeLinejoin="round">
          <path d={line(44, -20, 44, -7) + line(53, -20, 53, -7)} strokeWidth={5} />
          <path d="M42 -54h13l6 34H36z" fill="#ffd24a" />
          <path d={line(42, -50, 33, -56, 31, -68)} strokeWidth={4} fill="none" />
          <path d={disc(48, -64, 8)} fill={NIGHT} />
        </g>
      </g>
    </g>
  );
}

function Platform(): ReactNode {
  const lamps = [70, 1010];
  return (
    <>
      <path d={lamps.map((x) => disc(x + 26, 432, 24)).join('')} fill={LAMP} opacity={0.25} />
      <path d={lamps.map((x) => disc(x + 26, 432, 7)).join('')} fill={LAMP} />
      <path
        d={lamps.map((x) => `M${x} 600V428q0 -16 13 -16t13 12`).join('')}
        fill="none"
        stroke={NIGHT}
        strokeWidth={5}
      />
      <path d={block(640, 660, 1280, 60)} fill={NIGHT} />
      <path d={block(640, 604, 1280, 4)} fill="#ffe2cc" />
    </>
  );
}

function Runner(): ReactNode {
  const limbs = line(-5, -2, -2, -22, 0, -38, 3, -22, 6, -2) + line(-2, -36, -8, -21);
  return (
    <g
      transform="translate(270 600) scale(1.25)"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path
        className="departure-thread"
        d="M-220 -60C-190 -120 -130 -90 -150 -56S-196 -70 -150 -40S-100 -3 -70 -3H-8"
        pathLength={1}
        stroke="#5fe6ff"
        strokeWidth={2}
      />
      <path
        className="departure-scarf"
        d="M0 -41q-13 1 -19 7t-17 5"
        stroke="#5fe6ff"
        strokeWidth={5}
      />
      <Limb d={limbs} />
      <g className="departure-arm">
        <Limb d={line(3, -37, 13, -42, 18, -55)} />
      </g>
      <path d={disc(0, -51, 10)} fill="#f2f6ff" stroke={NIGHT} strokeWidth={2} />
      <path d={line(2, -52, 8, -52)} stroke={NIGHT} strokeWidth={6} />
      <path d={line(-5, -41, 5, -41)} stroke="#5fe6ff" strokeWidth={4} />
    </g>
  );
}

function Limb({ d }: { d: string }): ReactNode {
  return (
    <>
      <path d={d} stroke={NIGHT} strokeWidth={10} />
      <path d={d} stroke="#f2f6ff" strokeWidth={6} />
    </>
  );
}
