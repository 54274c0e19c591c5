import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Direction } from '../../src/input/commands.ts';
import { openMenu, showTitle } from '../../src/store/screens.ts';
import { selectReducedMotion } from '../../src/store/state.ts';
import { Dialog } from '../common/Dialog.tsx';
import { moveFocus } from '../common/focus.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';
import { clockTime } from '../map/clock-time.ts';
import { MenuList, type MenuItem } from '../menus/MenuList.tsx';
import { Departure } from './Departure.tsx';
import './Finale.css';
import { StoryLog } from './StoryLog.tsx';
import { tallyOf } from './tally.ts';
import { scrollByHand, useRoll } from './use-roll.ts';

/** The last ending. Every word and button is there from the start, so nobody has to wait. */
export function Finale(): ReactNode {
  const game = useGame();
  const t = useText();
  const isStill = useGameState(selectReducedMotion);
  const { cleared, total, ticks } = tallyOf(useGameState(({ progress }) => progress.bests));
  const [isOver, setOver] = useState(false);
  const isPlaying = !isOver && !isStill;
  const words = useId();
  const footer = useRef<HTMLElement>(null);
  const log = useRoll(isPlaying, () => setOver(true));

  useEffect(() => {
    if (!isOver) game.sounds.send('finale');
  }, [game, isOver]);

  const move = (direction: Direction): void => {
    if (direction === 'left' || direction === 'right') {
      if (footer.current) moveFocus(footer.current, direction);
    } else if (log.current) scrollByHand(log.current, direction);
  };
  const skip: MenuItem = [isOver ? 'ending.again' : 'ending.skip', () => setOver(!isOver)];

  return (
    <Dialog label={t('ending.last.heading')} describedBy={words} className="closing" onMove={move}>
      <div className="finale" data-playing={isPlaying}>
        <Departure />
        <div className="finale-words">
          <h1 className="display">{t('ending.last.heading')}</h1>
          <div id={words}>
            <blockquote>{t('ending.last.words')}</blockquote>
            <p className="prose">{t('ending.last.reply')}</p>
          </div>
        </div>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so keys must reach it. */}
        <section ref={log} className="finale-log" tabIndex={0} aria-label={t('ending.log')}>
          <StoryLog />
          <p className="prose">
            {t(cleared === total ? 'ending.last.body' : 'ending.last.unfinished')}
          </p>
        </section>
        <footer ref={footer} data-row>
          <MenuList
            items={[
              ...(isStill ? [] : [skip]),
              ['menu.stages', () => openMenu(game, 'stages')],
              ['menu.title', () => showTitle(game)],
            ]}
          />
          <p className="caption">
            <span>{t('ending.tally', { cleared, total })}</span>
            <span>{t('ending.time', { time: clockTime(ticks) })}</span>
          </p>
        </footer>
      </div>
    </Dialog>
  );
}
