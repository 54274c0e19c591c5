// Marks that keep their size on the screen, however far the board is zoomed.
import type { ReactNode } from 'react';
import type { Point } from '../../src/workshop/items.ts';

interface Props {
  at: Point;
  pixel: number;
  className?: string;
  children: string;
}

export function pathThrough(points: readonly Point[]): string {
  return points.map(({ x, y }, at) => `${at ? 'L' : 'M'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

function Pinned({
  at,
  pixel,
  className = '',
  children,
  shape,
}: Props & { shape: ReactNode }): ReactNode {
  return (
    <g
      className={`mark-label ${className}`}
      transform={`translate(${at.x} ${at.y}) scale(${pixel})`}
    >
      {shape}
      <text>{children}</text>
    </g>
  );
}

export function Badge(props: Props): ReactNode {
  return <Pinned {...props} shape={<circle r="0.8em" />} />;
}

export function Tag(props: Props): ReactNode {
  // In em: the face is monospaced, and Japanese is full width.
  const width = 1 + 0.6 * props.children.length + 0.4 * props.children.replace(/[ -ÿ]/g, '').length;
  const shape = (
    <rect x={`${-width / 2}em`} y="-0.8em" width={`${width}em`} height="1.6em" rx="4" />
  );
  return <Pinned {...props} shape={shape} />;
}
