import { useFrame } from '@react-three/fiber';
import { useEffect, useState, type ReactNode } from 'react';
import type { Game } from '../../src/store/game.ts';
import { useSight } from './camera.ts';
import { Painter } from './painter.ts';
import { useDisplayRatio, useDrawing } from './renderer.ts';

/** The run on show. React renders this again only when the window changes. */
export function Picture({ game, onDrawn }: { game: Game; onDrawn: () => void }): ReactNode {
  const sight = useSight();
  const [painter] = useState(() => new Painter(game));
  useEffect(() => () => painter.dispose(), [painter]);
  useFrame((_, seconds) => painter.paint(sight, seconds));
  useDisplayRatio();
  useDrawing(onDrawn);
  return <primitive object={painter.group} />;
}
