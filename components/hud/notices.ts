import type { Prompt } from '../../src/game/course.ts';
import type { State } from '../../src/store/state.ts';
import { PUZZLES } from '../../src/terminals/puzzles.ts';
import type { TextKey } from '../../src/text/index.ts';
import type { Control } from '../common/KeyCap.tsx';
import type { Translate } from '../common/Text.tsx';

/** What to do about a notice, such as "hold R". */
export interface Advice {
  verb: TextKey;
  controls: readonly Control[];
}

export interface Notice {
  text: string;
  /** Rust, on a line of its own. */
  code?: string;
  urgent?: boolean;
  advice?: Advice;
}

type Situation = Pick<State, 'status' | 'demo' | 'preferences' | 'beforeReset'>;

/** The one thing that is most worth saying now. */
export function noticeFor(
  { status, demo, preferences, beforeReset }: Situation,
  t: Translate,
): Notice | undefined {
  const toggles = preferences.rewindMode === 'toggle';
  const rewind: Advice = { verb: toggles ? 'verb.press' : 'verb.hold', controls: ['rewind'] };
  const { deadEnd, hold, secondsLeft: seconds, terminalInReach, prompt } = status;

  if (demo) {
    const text = demo.answer?.title ?? t('notice.watching');
    return { text, code: demo.answer?.body, advice: { verb: 'verb.stop', controls: ['pause'] } };
  }
  if (beforeReset)
    return { text: t('notice.undoReset'), advice: { verb: 'verb.press', controls: ['rewind'] } };
  if (status.cleared) return undefined;
  if (status.rewindForced) return { text: t('notice.forced') };
  const reset: Advice = { verb: 'verb.reset', controls: ['reset'] };
  if (deadEnd) {
    const text = deadEnd === 'trapped' ? t('deadEnd.trapped') : t.stage(deadEnd.text);
    return { text, urgent: true, advice: reset };
  }
  if (status.offersReset) return { text: t('notice.retrying'), advice: reset };
  if (hold === 'dead' || hold === 'stuck') {
    return { text: t(`notice.${hold}`), urgent: true, advice: rewind };
  }
  if (hold === 'oldest') {
    const advice: Advice = { ...rewind, verb: toggles ? 'verb.press' : 'verb.release' };
    return { text: t('notice.oldest'), advice };
  }
  if (toggles && status.rewindSpeed > 0) {
    // A prompt that asks for a key would contradict the advice to stop.
    const isApt = prompt?.when !== undefined && !prompt.hold && !prompt.press;
    const text = isApt ? t.stage(prompt.text) : t('notice.rewinding');
    return { text, advice: { verb: 'verb.stop', controls: ['rewind'] } };
  }
  if (seconds) return { text: t('notice.warning', { seconds }), urgent: true, advice: rewind };
  if (status.refusal) return { text: t(`refusal.${status.refusal}`), urgent: true };
  if (terminalInReach && !status.crystal) {
    return {
      text: PUZZLES[terminalInReach].title,
      advice: { verb: 'verb.press', controls: ['use'] },
    };
  }
  // A stage that has something to say at its terminal says it, if it shows the same key.
  if (status.functionInReach && !prompt?.press?.includes('use')) {
    const text = t('function.edit', { name: status.functionInReach });
    return { text, advice: { verb: 'verb.press', controls: ['use'] } };
  }
  return prompt && { text: t.stage(prompt.text), advice: adviceFor(prompt, rewind) };
}

function adviceFor(prompt: Prompt, rewind: Advice): Advice | undefined {
  // `down` is the fast key, pressed while not rewinding.
  const [press, hold] = [prompt.press, prompt.hold].map((controls) =>
    controls?.map((control) => (control === 'down' ? 'fast' : control)),
  );
  if (hold?.includes('rewind')) return { ...rewind, controls: hold };
  if (hold) return { verb: 'verb.hold', controls: hold };
  return press && { verb: 'verb.press', controls: press };
}
