// `unrun solution`, `export`, `share` and `stages`. Each gives its exit status.
import { stageName } from '../launch/options.ts';
import { WORLDS } from '../stages/index.ts';
import { inLanguage } from '../stages/stage.ts';
import { writeStage } from '../stages/write.ts';
import { UsageError, type Context } from './context.ts';
import { loadStage } from './stage-source.ts';

export async function printStage(
  what: 'solution' | 'export' | 'share',
  source: string,
  context: Context,
): Promise<number> {
  const { file, solution } = await loadStage(source, context);
  if (what === 'share') context.print((await import('../stages/code.ts')).writeCode(file));
  else if (what === 'export') context.print(writeStage(file).trimEnd());
  else if (solution !== undefined) context.print(solution.trim());
  else throw new UsageError(`${stageName(source)} has no stored solution`);
  return 0;
}

export function listStages(context: Context): number {
  for (const world of WORLDS) {
    for (const { id, name } of world.stages) {
      context.print(JSON.stringify({ id, world: world.id, name: inLanguage(name, 'en') }));
    }
  }
  return 0;
}
