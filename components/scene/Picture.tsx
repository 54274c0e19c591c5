import { useFrame } from '@react-three/fiber';
import { useEffect, useState, type ReactNode } from 'react';
import type { Game } from '../../src/store/game.ts';
import { LivePicture } from './live-picture.ts';
import { useDisplayRatio, useDrawing } from './renderer.ts';
import { useViewport } from './viewport.ts';

/** The run on show. React renders this again only when the window changes. */
export function Picture({ game, onDrawn }: { game: Game; onDrawn: () => void }): ReactNode {
  const viewport = useViewport();
  const [picture] = useState(() => new LivePicture(game));
  useEffect(() => () => picture.painter.dispose(), [picture]);
  useFrame((_, seconds) => picture.draw(viewport, seconds));
  useDisplayRatio();
  useDrawing(onDrawn);
  return <primitive object={picture.painter.group} />;
}
