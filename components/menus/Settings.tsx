import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { CHOICES, RANGES } from '../../src/store/preferences.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { Button } from '../common/Button.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { BackButton } from './BackButton.tsx';
import { BindingTable } from './BindingTable.tsx';
import { ProgressSettings } from './ProgressSettings.tsx';
import './Settings.css';

const SLIDER_STEP = 10;

export function Settings(): ReactNode {
  const t = useText();
  const saveFailed = useGameState((state) => state.saveFailed);
  return (
    <Dialog label={t('menu.settings')}>
      <div className="panel settings">
        <header>
          <h1>{t('menu.settings')}</h1>
        </header>
        <div className="panel-body">
          <div className="settings-general">
            <h2>{t('settings.sound')}</h2>
            <Slider name="musicVolume" />
            <Slider name="effectsVolume" />
            <Choice name="muted" />
            <h2>{t('settings.play')}</h2>
            <Choice name="rewindMode" />
            <Slider name="speed" />
            <Choice name="ghost" />
            <h2>{t('settings.display')}</h2>
            <Choice name="motion" />
            <Slider name="textSize" />
            <Choice name="fullScreen" />
            <Choice name="language" />
            <h2>{t('progress.heading')}</h2>
            <ProgressSettings />
          </div>
          <BindingTable />
        </div>
        <footer>
          <BackButton />
          <output className="problem">
            {saveFailed && (
              <>
                <Icon name="warning" /> {t('settings.saveFailed')}
              </>
            )}
          </output>
        </footer>
      </div>
    </Dialog>
  );
}

function Slider({ name }: { name: keyof typeof RANGES }): ReactNode {
  const game = useGame();
  const t = useText();
  const id = useId();
  const stored = useGameState(({ preferences }) => preferences[name]);
  // A new text size moves the slider itself, so it waits until the pointer has let go.
  const [dragged, setDragged] = useState<number>();
  const value = dragged ?? stored;
  const set = (next: number): void => setPreferences(game, { [name]: next });
  const drop = (): void => {
    if (value !== stored) set(value);
    setDragged(undefined);
  };
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // Larger text can push the slider that set it out of view.
    if (name === 'textSize' && document.activeElement === input.current) {
      input.current?.scrollIntoView({ block: 'nearest' });
    }
  }, [name, stored]);
  return (
    <div className="setting">
      <label htmlFor={id}>{t(`settings.${name}`)}</label>
      <input
        ref={input}
        id={id}
        type="range"
        {...RANGES[name]}
        step={SLIDER_STEP}
        value={value}
        aria-valuetext={`${value}%`}
        onChange={({ target }) => (dragged === undefined ? set : setDragged)(target.valueAsNumber)}
        onPointerDown={({ button }) => name === 'textSize' && button === 0 && setDragged(stored)}
        onPointerUp={drop}
        onPointerCancel={drop}
        onBlur={drop}
      />
      <span className="setting-value">{value}%</span>
    </div>
  );
}

function Choice({ name }: { name: keyof typeof CHOICES }): ReactNode {
  const game = useGame();
  const t = useText();
  // A browser may refuse full screen at the start, so that row shows the window and not the wish.
  const value = useGameState(({ preferences, system }) =>
    name === 'fullScreen' ? system.fullScreen : preferences[name],
  );
  const choose = (option: typeof value): void =>
    name === 'fullScreen'
      ? game.services.host.setFullScreen(option === true)
      : setPreferences(game, { [name]: option });

  return (
    <fieldset className="setting" aria-label={t(`settings.${name}`)} data-row>
      <span>{t(`settings.${name}`)}</span>
      {CHOICES[name].map((option) => (
        <Button key={String(option)} aria-pressed={option === value} onPress={() => choose(option)}>
          {t(`choice.${option}`)}
        </Button>
      ))}
    </fieldset>
  );
}
