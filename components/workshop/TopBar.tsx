import { useContext, type ReactNode } from 'react';
import { THEMES, type ThemeName } from '../../src/stages/themes.ts';
import { showTitle } from '../../src/store/screens.ts';
import { setValue } from '../../src/store/workshop/editing.ts';
import { startJob } from '../../src/store/workshop/jobs.ts';
import { showDialog } from '../../src/store/workshop/library.ts';
import { playDraft } from '../../src/store/workshop/trial.ts';
import { Button } from '../common/Button.tsx';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { useDesk, useDeskState } from './desk-context.ts';
import { Glyph } from './Glyph.tsx';
import { SwatchesContext } from './swatches-context.ts';
import { titleOf, wordFor } from './words.ts';

export function TopBar(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const title = useDeskState(({ file }) => titleOf(file, t));
  const saving = useDeskState(({ draft, saveProblem }) =>
    saveProblem ? 'unsaved' : draft.seen === undefined ? 'unchanged' : 'saved',
  );
  return (
    <header className="workshop-top">
      <Button
        className="bare"
        aria-label={t('menu.title')}
        title={t('menu.title')}
        onPress={() => showTitle(desk.game)}
      >
        <Glyph name="back" />
      </Button>
      <h1 className="display">{t('menu.workshop')}</h1>
      <Button onPress={() => showDialog(desk, 'drafts')}>{t('workshop.drafts')}</Button>
      <strong>{title}</strong>
      <span className={saving === 'unsaved' ? 'problem' : 'caption'}>
        {t(`workshop.${saving}`)}
      </span>
      <Themes />
      <div className="workshop-actions">
        <Button className="primary" onPress={() => playDraft(desk)}>
          <Icon name="play" /> {t('workshop.play')}
        </Button>
        <Button onPress={() => startJob(desk, 'solve')}>
          <Glyph name="wire" /> {t('workshop.solve')}
        </Button>
        <Button onPress={() => startJob(desk, 'audit')}>
          <Glyph name="audit" /> {t('workshop.audit')}
        </Button>
        <Button onPress={() => showDialog(desk, 'share')}>
          <Glyph name="share" /> {t('workshop.share')}
        </Button>
      </div>
    </header>
  );
}

function Themes(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const swatches = useContext(SwatchesContext);
  const chosen = useDeskState(
    ({ file }) => THEMES.find((theme) => theme === file.theme) ?? THEMES[0],
  );
  const gradientOf = (theme: ThemeName): string | undefined =>
    swatches && `linear-gradient(${swatches.coloursOf(theme).join()})`;
  // Some themes differ only in their music. The inspector lists them all.
  const places = new Map([...THEMES, chosen].map((theme) => [gradientOf(theme) ?? theme, theme]));
  const reseed = (): void => setValue(desk, ['seed'], Math.floor(Math.random() * 1000));
  return (
    <fieldset className="themes" aria-label={t('field.theme')}>
      {[...places.values()].map((theme) => (
        <input
          key={theme}
          type="radio"
          name="theme"
          aria-label={wordFor(t, 'value', theme)}
          title={wordFor(t, 'value', theme)}
          checked={theme === chosen}
          style={{ backgroundImage: gradientOf(theme) }}
          onChange={() => setValue(desk, ['theme'], theme)}
        />
      ))}
      <Button
        className="bare"
        aria-label={t('workshop.reseed')}
        title={t('workshop.reseed')}
        onPress={reseed}
      >
        <Glyph name="dice" />
      </Button>
    </fieldset>
  );
}
