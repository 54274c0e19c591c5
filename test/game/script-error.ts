import { ScriptError } from '../../src/game/script.ts';
import { translate } from '../../src/text/index.ts';

/** The `ScriptError` that `play` throws, as the command words it. */
export function scriptErrorOf(play: () => unknown): string | undefined {
  try {
    play();
    return undefined;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    return `line ${error.line}: ${translate('en', error.problem, error.params)}`;
  }
}
