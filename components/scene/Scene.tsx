import { Canvas } from '@react-three/fiber';
import { Component, type ReactNode } from 'react';
import type { Mode } from '../../src/launch/options.ts';
import type { Game } from '../../src/store/game.ts';
import { fail } from '../../src/store/screens.ts';
import { Picture } from './Picture.tsx';
import { Probe } from './Probe.tsx';
import { createRenderer, NoWebGLError } from './renderer.ts';

const FILL = { position: 'fixed', inset: 0 } as const;
const CAMERA = { manual: true };
/** Given as a range, fiber follows the display's own ratio as it changes. */
const PIXEL_RATIOS: [number, number] = [0.5, 4];

interface SceneProps {
  game: Game;
  mode: Mode;
  /** Called once, when the first frame has been drawn. The visual test reports for itself. */
  onDrawn: () => void;
}

/** The whole picture, behind the overlays. It only looks on. */
export function Scene({ game, mode, onDrawn }: SceneProps): ReactNode {
  return (
    <FailureBoundary game={game}>
      <Canvas
        aria-hidden
        style={FILL}
        gl={createRenderer}
        dpr={PIXEL_RATIOS}
        camera={CAMERA}
        orthographic
        flat
      >
        {mode === 'visual-test' ? <Probe /> : <Picture game={game} onDrawn={onDrawn} />}
      </Canvas>
    </FailureBoundary>
  );
}

/** Trades a scene that cannot be drawn for the error screen. */
class FailureBoundary extends Component<{ game: Game; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    fail(this.props.game, error instanceof NoWebGLError ? 'webgl' : 'crash', error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
