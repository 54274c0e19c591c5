import { useId, type ReactNode, type SVGProps } from 'react';

export const INK = '#0b0a14';

export function mix(colour: string, other: string, share: number): string {
  return `color-mix(in srgb, ${colour}, ${other} ${Math.round(share * 100)}%)`;
}

/** A world's colour, in the strengths that its landmark is drawn with. */
export interface Tones {
  light: string;
  mid: string;
  dark: string;
}

export function tonesOf(colour: string): Tones {
  return {
    light: mix(colour, '#fff', 0.6),
    mid: mix(colour, '#201838', 0.25),
    dark: mix(colour, '#181430', 0.62),
  };
}

type PathProps = SVGProps<SVGPathElement>;

/** Filled with a fade from its top to its foot. */
export function Shaded({
  top,
  foot,
  ...path
}: { top: string; foot: string } & PathProps): ReactNode {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2={0} y2={1}>
        <stop stopColor={top} />
        <stop stopColor={foot} offset={1} />
      </linearGradient>
      <path fill={`url(#${id})`} {...path} />
    </>
  );
}

export function Stroke({
  colour,
  width,
  ...path
}: { colour: string; width: number } & PathProps): ReactNode {
  return <path fill="none" stroke={colour} strokeWidth={width} {...path} />;
}

export function Glow({
  colour,
  ...ellipse
}: { colour: string } & SVGProps<SVGEllipseElement>): ReactNode {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        {[0, 0.25, 0.5, 0.75, 1].map((offset) => (
          <stop key={offset} offset={offset} stopColor={colour} stopOpacity={(1 - offset) ** 2} />
        ))}
      </radialGradient>
      <ellipse fill={`url(#${id})`} {...ellipse} />
    </>
  );
}
