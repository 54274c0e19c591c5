import { STAGES } from '../../src/stages/index.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { Translate } from './Text.tsx';

/** Such as "STAGE 02 / 04". The main stages and the remixes are counted apart. */
export function stageLabel(stage: Stage, t: Translate): string {
  const isMain = stage.chapter === 'main';
  const set: Stage[] = STAGES.filter(({ chapter }) => (chapter === 'main') === isMain);
  return t(isMain ? 'hud.stage' : 'hud.remix', {
    number: twoDigits(set.indexOf(stage) + 1),
    total: twoDigits(set.length),
  });
}

function twoDigits(count: number): string {
  return String(count).padStart(2, '0');
}
