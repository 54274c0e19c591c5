import type { DubName } from './dubs/names.ts';
import { createLevel, ramp, setAlarm, soon } from './schedule.ts';
import { startTurntable, type Disc, type RewindSpeed, type Spinning } from './turntable.ts';

export interface DubDisc extends Disc {
  name: DubName;
  /** Semitones from F minor, which the effects are written in, to this dub's key. */
  keyShift: number;
}

export interface Crossfader {
  /**
   * Mixes to a disc at the next bar line, or keeps playing if there is none. A whole dub replaces
   * its own opening at once.
   */
  cue(disc: DubDisc | undefined): void;
  setRewinding(speed: RewindSpeed): void;
  /** The main disc. It changes on the bar line. */
  readonly playing: DubDisc;
  /** Its dub, and the one that waits for the bar line or is fading out, if any. */
  dubs(): DubName[];
  /** Seconds into the main disc. */
  position(): number;
}

/** The two keys may clash, so most of the mix is over within a beat. */
const MIX_SECONDS = 0.15;
/** By now the outgoing disc is 60 dB down. */
const MIX_END_SECONDS = MIX_SECONDS * 7;

interface Deck {
  disc: DubDisc;
  fader: GainNode;
  spinning: Spinning;
}

interface ScheduledMix {
  deck: Deck;
  at: number;
  cancelAlarm(): void;
}

/** Plays one disc, and mixes across to another on a bar line. `onChange` follows each step of a mix. */
export function startCrossfader(
  context: BaseAudioContext,
  first: DubDisc,
  output: AudioNode,
  onChange: () => void,
): Crossfader {
  // A change of speed moves the bar line.
  const turntable = startTurntable(context, () => {
    const deck = cancelMix();
    if (deck) scheduleMix(deck);
  });
  let lead = addDeck(first, 0, 1);
  let scheduled: ScheduledMix | undefined;
  let leaving: Deck | undefined;
  const decks = (): Deck[] => [lead, scheduled?.deck, leaving].filter((deck) => deck !== undefined);

  function addDeck(disc: DubDisc, loopStart: number, level: number): Deck {
    const fader = createLevel(context, level, output);
    return { disc, fader, spinning: turntable.add(disc, loopStart, fader) };
  }

  /** The faders always add up to 1, so a mix peaks no higher than either disc. */
  function scheduleMix(deck: Deck): void {
    const at = turntable.nextBarLine().time;
    ramp(lead.fader.gain, 0, at, MIX_SECONDS);
    ramp(deck.fader.gain, 1, at, MIX_SECONDS);
    scheduled = { deck, at, cancelAlarm: setAlarm(output, at, () => handOver(deck, at)) };
  }

  /** Calls the mix off and returns its deck, unless it is too late for that. */
  function cancelMix(): Deck | undefined {
    if (!scheduled || scheduled.at <= soon(context)) return undefined;
    const { deck, at } = scheduled;
    for (const { fader } of [lead, deck]) fader.gain.cancelScheduledValues(at);
    scheduled.cancelAlarm();
    scheduled = undefined;
    return deck;
  }

  function handOver(deck: Deck, at: number): void {
    [leaving, lead, scheduled] = [lead, deck, undefined];
    setAlarm(output, at + MIX_END_SECONDS, () => {
      leaving?.spinning.remove();
      leaving = undefined;
      onChange();
    });
    onChange();
  }

  return {
    cue(disc) {
      const deck = decks().find((other) => other.disc.name === disc?.name);
      if (disc && deck && deck.disc !== disc) {
        deck.disc = disc;
        deck.spinning.replace(disc);
      }
      if (scheduled?.deck.disc !== disc) cancelMix()?.spinning.remove();
      if (!disc || disc === lead.disc || scheduled || leaving) return;
      scheduleMix(addDeck(disc, turntable.nextBarLine().travel, 0));
    },
    setRewinding: (speed) => turntable.setRewinding(speed),
    get playing() {
      return lead.disc;
    },
    dubs: () => decks().map(({ disc }) => disc.name),
    position: () => lead.spinning.position(),
  };
}
