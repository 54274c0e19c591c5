import { tine } from './instruments.ts';
import { hertz, transpose } from './pitch.ts';
import { seededRandom, type Random } from './random.ts';
import {
  decibels,
  fade,
  filter,
  glide,
  noise,
  peak,
  saw,
  sine,
  stack,
  stereo,
  strike,
  sweep,
  type Curve,
  type Layer,
  type Signal,
  type Stereo,
} from './signal.ts';
import { addReverb } from './echo-reverb.ts';
import { BEAT_SECONDS, toFrames } from './tempo.ts';

interface Recipe {
  /** The peak, in dBFS. What happens often is quiet. */
  level: number;
  /** How long the room rings, in seconds. */
  room: number;
  layers: (random: Random) => Layer[];
}

/** Arrives at a note from some semitones away. */
function bend(note: string, semitones: number, seconds: number): Curve {
  return glide(transpose(hertz(note), semitones), hertz(note), seconds);
}

function bell(note: string, seconds = 0.5): Signal {
  return tine(hertz(note), seconds);
}

function blip(note: string, semitones = 0, seconds = 0.14): Signal {
  return strike(sine(seconds, bend(note, semitones, seconds / 12)), seconds / 3, 0.003);
}

function thud(note: string, seconds = 0.2): Signal {
  return strike(sine(seconds, bend(note, 9, 0.008)), seconds / 4, 0.001);
}

function buzz(note: string, seconds: number, semitones = 0): Signal {
  const reed = saw(seconds, bend(note, semitones, seconds / 12));
  return strike(filter(reed, 'low', glide(2600, 700, seconds / 3), 1.4), seconds / 2, 0.004);
}

function click(random: Random, hz: number): Signal {
  return strike(filter(noise(0.04, random), 'band', hz, 1.5), 0.007);
}

function air(random: Random, fromHz: number, toHz: number, seconds: number): Signal {
  const wind = filter(noise(seconds, random), 'band', sweep(fromHz, toHz, seconds), 2);
  return fade(wind, seconds * 0.2, seconds * 0.8);
}

/** Notes one after another, `gap` seconds apart. */
function arpeggio(notes: string, gap: number, play: (note: string) => Signal): Layer[] {
  return notes.split(' ').map((note, index) => [play(note), 1, index * gap]);
}

/** A tune in eighth notes, with a dot for a rest. */
function phrase(notes: string, seconds: number): Layer[] {
  return notes
    .split(' ')
    .flatMap((note, eighth): Layer[] =>
      note === '.' ? [] : [[bell(note, seconds), 1, (eighth * BEAT_SECONDS) / 2]],
    );
}

/** Rolled upwards from one of a phrase's eighths. */
function chord(notes: string, eighth: number): Layer[] {
  const start = (eighth * BEAT_SECONDS) / 2;
  return notes.split(' ').map((note, index) => [bell(note, 3.2), 0.45, start + index * 0.06]);
}

// prettier-ignore
const RECIPES = {
  jump: { level: -14, room: 0.2, layers: (random) => [
    [blip('C5', -7), 1], [blip('C6', -7, 0.08), 0.2], [air(random, 1200, 3600, 0.09), 0.3],
  ] },
  land: { level: -15, room: 0.15, layers: (random) => [
    [thud('F3', 0.12), 1], [click(random, 1100), 0.9],
  ] },
  crystal: { level: -10, room: 1.6, layers: (random) => [
    ...arpeggio('F5 C6 Eb6 G6 C7', 0.055, (note) => bell(note, 0.8)),
    [air(random, 5000, 11_000, 0.6), 0.3],
  ] },
  gate: { level: -10, room: 1, layers: (random) => [
    [click(random, 2400), 1.4], [click(random, 1300), 1.8, 0.07], [thud('F2', 0.35), 1, 0.07],
    [bell('F4', 0.7), 0.7, 0.07], [bell('C5', 0.7), 0.7, 0.13],
  ] },
  // The hook's opening, resolved upwards onto a chord.
  clear: { level: -10, room: 1.8, layers: (random) => [
    ...arpeggio('C5 Eb5 C5 F5', 0.114, bell),
    ...['Ab4', 'Eb5', 'G5', 'C6'].map((note, index): Layer => [bell(note, 1.5), 0.7, 0.455 + index * 0.012]),
    [air(random, 2000, 10_000, 0.9), 0.25, 0.3],
  ] },
  // The hook at half speed, which at last comes to rest, on the relative major.
  finale: { level: -10, room: 2.4, layers: () => [
    ...phrase('C5 . Eb5 C5 . Bb4 . C5 . . . . C5 . Eb5 C5 . Bb4 . F5 . . . . F5 . Eb5 C5 . Bb4 . . Ab4', 1.6),
    ...chord('F3 C4 Ab4', 0), ...chord('Db3 Ab3 F4', 12), ...chord('Eb3 Bb3 G4', 24),
    ...chord('Ab2 Eb3 C4 Eb4 C5 Eb5 Ab5', 32),
  ] },
  accepted: { level: -11, room: 0.9, layers: () => arpeggio('Ab5 C6 Eb6', 0.075, bell) },
  refused: { level: -12, room: 0.3, layers: () => arpeggio('Db3 C3', 0.13, (note) => buzz(note, 0.16)) },
  'menu-move': { level: -18, room: 0.15, layers: () => [[bell('C6', 0.08), 1]] },
  'menu-confirm': { level: -14, room: 0.4, layers: () => arpeggio('C6 F6', 0.06, (note) => bell(note, 0.2)) },
  lever: { level: -11, room: 0.3, layers: (random) => [
    [click(random, 3000), 1.5], [click(random, 1500), 2, 0.06], [thud('C4', 0.14), 1, 0.06],
  ] },
  tripwire: { level: -12, room: 0.6, layers: (random) => [
    [buzz('Eb5', 0.24, 5), 1], [bell('Eb6', 0.2), 0.4], [click(random, 5000), 0.8],
  ] },
  door: { level: -11, room: 0.6, layers: (random) => [
    [air(random, 400, 1800, 0.26), 1.2], [buzz('F3', 0.22, -5), 0.4], [thud('F2', 0.3), 1, 0.18],
    [click(random, 900), 1.2, 0.18],
  ] },
  shutter: { level: -18, room: 0.25, layers: (random) => [
    [air(random, 4500, 1500, 0.1), 1.2], [blip('Bb4', 0, 0.08), 0.7, 0.04],
  ] },
  slab: { level: -11, room: 0.7, layers: (random) => [
    [buzz('C2', 0.7, 5), 1], [air(random, 700, 180, 0.7), 1.6], [click(random, 700), 1.2],
  ] },
  crate: { level: -12, room: 0.25, layers: (random) => [
    [thud('Ab2'), 1], [thud('Eb4', 0.08), 0.5], [click(random, 650), 1.6],
  ] },
  swap: { level: -12, room: 0.6, layers: () => [
    [fade(bell('G5', 0.09).reverse(), 0, 0.005), 0.6], [bell('C5', 0.3), 1, 0.07],
  ] },
  husk: { level: -13, room: 0.9, layers: (random) => [
    [blip('Ab4', 7, 0.3), 1], [blip('Eb4', 7, 0.3), 0.6, 0.03], [air(random, 3000, 500, 0.25), 0.7],
  ] },
  pad: { level: -11, room: 1.1, layers: () => [[bell('F5', 0.6), 1], [bell('C6', 0.6), 0.6, 0.03]] },
  'pad-miss': { level: -13, room: 0.4, layers: () => arpeggio('Db5 G4', 0.08, (note) => blip(note, 2, 0.18)) },
  plate: { level: -13, room: 0.3, layers: (random) => [
    [click(random, 1800), 1.2], [thud('Bb3', 0.14), 1], [blip('F4', -2, 0.2), 0.5, 0.05],
  ] },
  beam: { level: -13, room: 0.5, layers: (random) => [
    [buzz('G4', 0.3, 12), 1],
    ...[0, 0.03, 0.08, 0.15].map((delay): Layer => [click(random, 6000), 1.4 - delay * 6, delay]),
  ] },
  death: { level: -10, room: 0.9, layers: (random) => [
    ...arpeggio('C5 Ab4 F4', 0.05, (note) => buzz(note, 0.12, 3)), [buzz('F3', 0.45, 2), 1, 0.15],
    [thud('F2', 0.3), 1], [click(random, 2000), 2], [air(random, 4000, 300, 0.4), 1.2],
  ] },
  'dead-end': { level: -12, room: 1.4, layers: () => arpeggio('Ab4 G4 Db4 C4', 0.17, (note) => bell(note, 0.8)) },
  // A tin shell caves in, and the runner springs off it.
  stomp: { level: -10, room: 0.4, layers: (random) => [
    [thud('F2', 0.18), 1], [click(random, 1400), 2.2], [buzz('C3', 0.1, 12), 0.8],
    [blip('F5', -12, 0.3), 0.8, 0.04], [blip('C6', -12, 0.2), 0.25, 0.04],
  ] },
  'button-down': { level: -14, room: 0.2, layers: (random) => [
    [click(random, 1500), 1.2], [thud('F3', 0.1), 0.8], [blip('C5', -5, 0.16), 0.8, 0.025],
  ] },
  'button-up': { level: -16, room: 0.2, layers: (random) => [
    [blip('F4', 7, 0.16), 1], [click(random, 2600), 0.9, 0.04],
  ] },
  'key-take': { level: -12, room: 0.7, layers: (random) => [
    ...arpeggio('Eb6 Ab6 C7', 0.04, (note) => bell(note, 0.3)),
    ...[0, 0.035, 0.09].map((delay): Layer => [click(random, 7500), 0.9, delay]),
  ] },
  // Each bounce comes sooner and softer.
  'key-drop': { level: -14, room: 0.4, layers: (random) => [0, 0.11, 0.18, 0.22].flatMap((delay): Layer[] => [
    [bell('Ab6', 0.12), 1 - delay * 3.5, delay], [click(random, 5500), 1 - delay * 3.5, delay],
  ]) },
  // Three tumblers, then the bolt.
  unlock: { level: -10, room: 0.9, layers: (random) => [
    ...[2200, 2900, 3700].map((hz, index): Layer => [click(random, hz), 1.4, index * 0.04]),
    [thud('Ab2', 0.25), 1, 0.13], [click(random, 900), 1.8, 0.13],
    [bell('Eb5', 0.5), 0.6, 0.13], [bell('Ab5', 0.6), 0.6, 0.19],
  ] },
  // A rush that is stopped dead, and a tack that rings in the ice.
  pin: { level: -12, room: 1.5, layers: (random) => [
    [fade(air(random, 7000, 1500, 0.09).reverse(), 0, 0.004), 0.9], [click(random, 4200), 1.8, 0.08],
    [thud('C4', 0.08), 0.6, 0.08], [bell('G6', 0.6), 0.8, 0.08], [bell('C7', 0.4), 0.3, 0.08],
  ] },
  // One note parts into two.
  fork: { level: -11, room: 1.2, layers: (random) => [
    [bell('C5', 0.2), 1], [blip('F5', -5, 0.2), 0.7, 0.08], [blip('Ab4', 4, 0.2), 0.7, 0.08],
    [bell('F5', 0.7), 0.8, 0.17], [bell('Ab4', 0.7), 0.8, 0.17], [air(random, 1500, 6000, 0.35), 0.3],
  ] },
  'echo-lost': { level: -14, room: 1.2, layers: (random) => [
    ...['F5', 'C5', 'Ab4', 'F4'].map((note, index): Layer => [blip(note, 1, 0.16), 0.65 ** index, index * 0.085]),
    [air(random, 5000, 700, 0.45), 0.35],
  ] },
  // Out and in again: the same note, backwards and then forwards.
  hop: { level: -12, room: 0.7, layers: (random) => [
    [fade(bell('Bb5', 0.1).reverse(), 0, 0.005), 0.7], [air(random, 800, 6000, 0.12), 0.6],
    [bell('Bb5', 0.3), 1, 0.11], [thud('Bb3', 0.12), 0.7, 0.11],
  ] },
  // Two notes drift into unison.
  link: { level: -13, room: 1.4, layers: () => [
    ...[-2, 2].map((semitones): Layer => [fade(sine(0.3, bend('Eb5', semitones, 0.03)), 0.03, 0.15), 0.4]),
    [bell('Eb5', 0.6), 0.8, 0.16], [bell('Bb5', 0.6), 0.5, 0.16],
  ] },
  // Two snips, and what was cut out.
  patch: { level: -12, room: 0.8, layers: (random) => [
    [click(random, 5200), 1.8], [click(random, 3800), 1.8, 0.05],
    [bell('G5', 0.15), 0.8, 0.08], [bell('C6', 0.45), 1, 0.14],
  ] },
  // The patch's two notes, stamped down together.
  apply: { level: -11, room: 0.7, layers: (random) => [
    [buzz('C5', 0.12, -12), 0.6], [air(random, 900, 7000, 0.08), 0.8], [thud('C3', 0.16), 1, 0.06],
    [bell('G5', 0.35), 0.6, 0.06], [bell('C6', 0.35), 0.7, 0.06],
  ] },
  // A relay closes, and a motor comes up to speed.
  mover: { level: -16, room: 0.4, layers: (random) => [
    [click(random, 2100), 1.2], [buzz('F3', 0.32, -12), 0.8, 0.02], [blip('C5', -7, 0.22), 0.4, 0.02],
  ] },
  'mover-stop': { level: -17, room: 0.3, layers: (random) => [
    [thud('F3', 0.14), 1], [click(random, 1200), 1.1], [blip('F4', 5, 0.12), 0.4],
  ] },
  // Four figures, read out one by one.
  oracle: { level: -13, room: 1.1, layers: () => arpeggio('C6 G5 Eb6 Bb5', 0.06, (note) => blip(note, 0, 0.12)) },
} satisfies Record<string, Recipe>;

export type EffectName = keyof typeof RECIPES;

export const EFFECT_NAMES = Object.keys(RECIPES) as EffectName[];

const REVERB_SEND = decibels(-12);

export function renderEffect(name: EffectName, seed: number): Stereo {
  const { level, room, layers }: Recipe = RECIPES[name];
  const body = filter(stack(layers(seededRandom(seed, name))), 'high', 30);
  const dry = new Float32Array(body.length + toFrames(room * 0.6));
  dry.set(body);
  const wet = stereo(() => dry.slice());
  addReverb(wet, stack([[dry, REVERB_SEND]]), room);
  const gain = decibels(level) / Math.max(...wet.map(peak));
  return stereo((side) => fade(stack([[wet[side], gain]]), 0, room * 0.3));
}
