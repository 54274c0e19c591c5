import { worldOf } from '../../src/stages/index.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { Translate } from './Text.tsx';

/** Such as "STAGE 02 / 04" or "XOR 01 / 03". A player's own stage names its author. */
export function stageLabel(stage: Stage, t: Translate): string {
  const world = worldOf(stage);
  if (!world)
    return stage.author ? t('hud.author', { author: t.stage(stage.author) }) : t('hud.custom');
  return t(world.id === 'main' ? 'hud.stage' : 'hud.world', {
    world: t(`world.${world.id}`).toUpperCase(),
    number: twoDigits(world.stages.indexOf(stage) + 1),
    total: twoDigits(world.stages.length),
  });
}

function twoDigits(count: number): string {
  return String(count).padStart(2, '0');
}
