import { Canvas } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { Mode } from '../../src/launch/options.ts';
import type { Game } from '../../src/store/game.ts';
import { fail } from '../../src/store/screens.ts';
import { Boundary } from '../common/Boundary.tsx';
import { Picture } from './Picture.tsx';
import { Probe } from './Probe.tsx';
import { createRenderer, NoWebGLError, PIXEL_RATIOS } from './renderer.ts';

/** The workshop sets the inset, to fit the picture to its board. */
const FILL = {
  position: 'fixed',
  inset: 'var(--scene-inset, 0)',
  width: 'auto',
  height: 'auto',
} as const;
const CAMERA = { manual: true };

interface SceneProps {
  game: Game;
  mode: Mode;
  /** Called once, when the first frame has been drawn. The visual test reports for itself. */
  onDrawn: () => void;
}

/** The whole picture, behind the overlays. It only looks on. */
export function Scene({ game, mode, onDrawn }: SceneProps): ReactNode {
  return (
    <Boundary
      onError={(error) => fail(game, error instanceof NoWebGLError ? 'webgl' : 'crash', error)}
    >
      <Canvas
        aria-hidden
        style={FILL}
        gl={createRenderer}
        dpr={PIXEL_RATIOS}
        camera={CAMERA}
        orthographic
        flat
      >
        {mode === 'visual-test' ? (
          <Probe />
        ) : (
          <Picture game={game} isCapture={mode === 'capture'} onDrawn={onDrawn} />
        )}
      </Canvas>
    </Boundary>
  );
}
