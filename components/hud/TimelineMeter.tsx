import { useEffect, useRef, type ReactNode } from 'react';
import { readMeter, type Meter } from '../../src/store/meter.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { useText, type Translate } from '../common/Text.tsx';
import { WAVE_HEIGHT, WAVE_WIDTH, waveformOf } from './waveform.ts';

/** A tenth of a second, which is the least that its clock shows. The bar moves a px or two in that time. */
const FRAMES_PER_DRAW = 6;

/** Its figures change on every tick, so they are written to the DOM directly and never rendered. */
export function TimelineMeter(): ReactNode {
  const game = useGame();
  const t = useText();
  const run = useGameState((state) => state.run);
  const rewinding = useGameState(({ status }) => status.rewindSpeed > 0);
  const held = useGameState(({ status }) => status.hold);
  const section = useRef<HTMLElement>(null);

  useEffect(() => {
    let drawnFrame = -Infinity;
    const draw = (): void => {
      if (!section.current || Math.abs(run.past.trail.now - drawnFrame) < FRAMES_PER_DRAW) return;
      drawnFrame = run.past.trail.now;
      fill(section.current, readMeter(run), t);
    };
    draw();
    return game.frames.listen(draw);
    // Play that comes to rest, or turns round, is drawn at once and exactly.
  }, [game, run, t, held, rewinding]);

  return (
    <section
      ref={section}
      className="meter"
      data-rewinding={rewinding}
      aria-label={t('hud.timeline')}
    >
      <p className="meter-row meter-head">
        <strong className="meter-name">
          {t('hud.timeline')} {rewinding && <Icon name="rewind" />}
        </strong>
        <span>
          <strong className="meter-seconds" data-text="seconds" /> <span data-text="capacity" />
        </span>
      </p>
      <svg
        className="wave"
        viewBox={`0 0 ${WAVE_WIDTH} ${WAVE_HEIGHT}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path data-path="unused" />
        <path data-path="erased" />
        <path data-path="past" />
        <path data-path="playhead" />
        <path data-path="crystal" />
      </svg>
      <p className="meter-row meter-figures">
        <span data-text="cas" /> <span data-text="save" />
      </p>
      <p data-text="memory" />
    </section>
  );
}

function fill(section: HTMLElement, meter: Meter, t: Translate): void {
  const texts = {
    seconds: meter.seconds.toFixed(1),
    capacity: t('hud.ofSeconds', { seconds: meter.capacitySeconds }),
    cas: t(meter.blobs === 1 ? 'hud.casOne' : 'hud.cas', {
      blobs: meter.blobs,
      payload: formatBytes(meter.payloadBytes),
    }),
    save: t('hud.save', { percent: meter.savedPercent }),
    memory: t('hud.memory', { retained: formatBytes(meter.retainedBytes) }),
  };
  for (const [name, text] of Object.entries(texts)) {
    const element = section.querySelector(`[data-text="${name}"]`);
    if (element && element.textContent !== text) element.textContent = text;
  }
  for (const [name, path] of Object.entries(waveformOf(meter))) {
    section.querySelector(`[data-path="${name}"]`)?.setAttribute('d', path);
  }
}

function formatBytes(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(1)} kB`;
}
