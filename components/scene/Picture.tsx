import { useFrame } from '@react-three/fiber';
import { useEffect, useState, type ReactNode } from 'react';
import type { Game } from '../../src/store/game.ts';
import { LivePicture } from './live-picture.ts';
import { useDisplayRatio, useDrawing } from './renderer.ts';
import { useViewport } from './viewport.ts';

interface PictureProps {
  game: Game;
  /** The first frame is all that will be seen, so it has to be whole. */
  isCapture: boolean;
  onDrawn: () => void;
}

/** The run on show. React renders this again only when the window changes. */
export function Picture({ game, isCapture, onDrawn }: PictureProps): ReactNode {
  const viewport = useViewport();
  const [picture] = useState(() => new LivePicture(game, isCapture));
  useEffect(() => () => picture.painter.dispose(), [picture]);
  useFrame(({ gl }, seconds) => {
    picture.draw(viewport, seconds);
    picture.painter.economize(gl);
  });
  // The map hides the whole picture.
  const isHidden = (): boolean => game.store.getState().screen === 'stages';
  useDisplayRatio();
  useDrawing(onDrawn, isHidden);
  return <primitive object={picture.painter.group} />;
}
