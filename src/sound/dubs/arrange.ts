import { CHANNELS, type Channel } from '../channels.ts';
import type { Dub } from '../music.ts';
import type { Line, Phrase } from '../notation.ts';
import type { Key } from '../pitch.ts';
import {
  CRASH,
  enterAt,
  HATS,
  HATS_OPEN,
  HATS_PLAIN,
  KICK,
  REST,
  RISER_SHORT,
  SNARE,
  SNARE_BUSY,
  SOFT_CRASH,
  STABS,
  STABS_SPARSE,
  vary,
  WHOLE,
} from './patterns.ts';

interface Section {
  /** A chord a bar. Its first note is the root, for the sub-bass; the stabs and the pad play the rest. */
  chords: readonly string[];
  bass: Line;
  tune: Line;
}

/** The parts of the music that differ by world. `arrange` supplies the beat and the form. */
interface Song {
  key: Key;
  reverbSeconds: number;
  /** How far the filters open in the drop, from 0 to 1. */
  brightness: number;
  lead: Channel;
  /** The sound of the place, and its rhythm. */
  ambience: Channel & { line: Line };
  percussion: { rim?: Line; shaker?: Line };
  /** The rhythm on which the sub-bass plays each chord's root. */
  sub: Line;
  verse: Section;
  /** Sung in the gaps of the verse's tune. */
  chops: Line;
  bridge: Section;
}

/** A section's harmony, and the lines that follow from it. */
function spellOut(
  { chords, bass, tune }: Section,
  subRhythm: Line,
): { chords: string[]; low: Phrase['lines']; lead: Line; toms: Line } {
  const notes = chords.map((chord) => chord.split(' '));
  const sub = vary(subRhythm, {}).map((rhythm, bar) =>
    rhythm
      .split('')
      .join(' ')
      .replaceAll('x', notes[bar % notes.length][0]),
  );
  const [, low, middle, high] = notes[notes.length - 1];
  return {
    chords: notes.map(([, ...upper]) => upper.join(' ')),
    low: { sub, organ: bass },
    lead: tune,
    toms: vary([REST], { 8: `${'. '.repeat(13)}${high} ${middle} ${low}` }),
  };
}

/** Six phrases. The hats run from the first bar, to carry the beat across a change of world. */
export function arrange(song: Song): Dub {
  const { key, reverbSeconds, brightness, lead, percussion, chops } = song;
  const ambience = song.ambience.line;
  const verse = spellOut(song.verse, song.sub);
  const bridge = spellOut(song.bridge, song.sub);
  const steady = (share: number): Phrase['brightness'] => [brightness * share, brightness * share];
  // prettier-ignore
  const phrases: Phrase[] = [
    { name: 'intro', chords: verse.chords, brightness: steady(0.35), lines: {
      kick: enterAt(5, KICK), snare: enterAt(5, SNARE), hats: vary(HATS, { 1: HATS_PLAIN[0], 2: HATS_PLAIN[0] }),
      crash: SOFT_CRASH, riser: RISER_SHORT, stabs: STABS, pad: [WHOLE], ambience,
      lead: vary(verse.lead, { 5: REST, 6: REST, 7: REST, 8: REST }),
    } },
    { name: 'groove', chords: verse.chords, brightness: steady(0.7), lines: {
      kick: KICK, snare: SNARE, hats: vary(HATS, { 8: HATS_OPEN[0] }), rim: percussion.rim, toms: verse.toms,
      ...verse.low, stabs: STABS, answer: chops, ambience,
    } },
    { name: 'hook', chords: verse.chords, brightness: steady(0.7), lines: {
      kick: KICK, snare: SNARE, hats: HATS, shaker: percussion.shaker,
      ...verse.low, stabs: STABS_SPARSE, lead: verse.lead, answer: enterAt(5, chops),
    } },
    { name: 'break', chords: bridge.chords, brightness: steady(0.35), level: -2, lines: {
      snare: vary([REST], { 8: SNARE_BUSY[0] }), hats: enterAt(7, HATS), crash: SOFT_CRASH, riser: RISER_SHORT,
      stabs: enterAt(5, STABS), pad: [WHOLE], lead: bridge.lead, ambience,
    } },
    { name: 'drop', chords: verse.chords, brightness: steady(1), lines: {
      kick: KICK, snare: SNARE_BUSY, hats: HATS_OPEN, ...percussion, toms: verse.toms, crash: CRASH,
      ...verse.low, stabs: STABS, lead: verse.lead, answer: chops,
    } },
    { name: 'lift', chords: bridge.chords, brightness: steady(1), lines: {
      kick: vary(KICK, { 8: REST }), snare: SNARE, hats: HATS_OPEN, ...percussion,
      ...bridge.low, stabs: STABS, pad: [WHOLE], lead: bridge.lead, ambience,
    } },
  ];
  return { key, phrases, channels: { ...CHANNELS, lead, ambience: song.ambience }, reverbSeconds };
}
