// Enough of Web Audio to follow what the player books, on a clock that the test moves.

import { BAR, RATE } from './measure.ts';

class FakeParam {
  /** Times that the value was set outright. */
  writes = 0;
  ramps: { target: number; at: number; seconds: number }[] = [];
  #initial: number;

  constructor(initial = 1) {
    this.#initial = initial;
  }

  set value(value: number) {
    this.#initial = value;
    this.writes++;
  }

  setTargetAtTime(target: number, at: number, seconds: number) {
    this.ramps.push({ target, at, seconds });
  }

  cancelScheduledValues(from: number) {
    this.ramps = this.ramps.filter(({ at }) => at < from);
  }

  valueAt(time: number) {
    return this.ramps.reduce((value, { target, at, seconds }, index) => {
      const until = Math.min(time, this.ramps[index + 1]?.at ?? Infinity);
      return target + (value - target) * Math.exp(-Math.max(0, until - at) / seconds);
    }, this.#initial);
  }
}

class FakeNode {
  context!: FakeContext;
  output: FakeNode | undefined;
  gain = new FakeParam();
  curve: Float32Array | undefined;

  connect(output: FakeNode) {
    this.output = output;
  }

  disconnect() {
    this.output = undefined;
  }

  /** The product of the gains from here to the destination. */
  levelAt(time: number): number {
    return this.gain.valueAt(time) * (this.output?.levelAt(time) ?? 0);
  }
}

class FakeSource extends FakeNode {
  buffer!: { name: string; duration: number };
  loop = false;
  playbackRate = new FakeParam();
  detune = new FakeParam(0);
  offset = new FakeParam();
  onended: (() => void) | undefined;
  startsAt = Infinity;
  stopsAt = Infinity;
  /** Seconds into the buffer, added up tick by tick. */
  head = 0;
  ended = false;

  start(at = 0, offset = 0) {
    this.startsAt = at;
    this.head = offset;
  }

  stop(at = 0) {
    this.stopsAt = at;
  }
}

export const MUSIC_SECONDS = 6 * BAR;
const TICK = 0.0005;

export class FakeContext {
  currentTime = 0;
  state = 'suspended';
  /** Whether the browser lets sound start. */
  allowed = true;
  onstatechange: (() => void) | undefined;
  destination = Object.assign(new FakeNode(), { levelAt: () => 1 });
  nodes: FakeNode[] = [];
  sources: FakeSource[] = [];
  alarms: FakeSource[] = [];

  createGain() {
    const node = Object.assign(new FakeNode(), { context: this });
    this.nodes.push(node);
    return node;
  }

  createWaveShaper() {
    return this.createGain();
  }

  createBufferSource() {
    const source = new FakeSource();
    this.sources.push(source);
    return source;
  }

  createConstantSource() {
    const alarm = new FakeSource();
    this.alarms.push(alarm);
    return alarm;
  }

  /** A fake file holds only its own name. */
  async decodeAudioData(bytes: ArrayBuffer) {
    const name = new TextDecoder().decode(bytes);
    if (name === '') throw new Error('EncodingError');
    const music = name.includes('opening') ? MUSIC_SECONDS / 2 : MUSIC_SECONDS;
    const duration = name.startsWith('music') ? music : 0.5;
    return { name, duration, length: Math.round(duration * RATE) };
  }

  async resume() {
    if (!this.allowed) throw new Error('NotAllowedError');
    this.become('running');
  }

  become(state: string) {
    this.state = state;
    this.onstatechange?.();
  }

  playing(prefix = '') {
    return this.sources.filter(({ ended, buffer }) => !ended && buffer.name.startsWith(prefix));
  }

  levelOf(name: string) {
    return this.playing(name).reduce((sum, source) => sum + source.levelAt(this.currentTime), 0);
  }

  advance(seconds: number) {
    for (let tick = Math.round(seconds / TICK); tick > 0; tick--) {
      const middle = this.currentTime + TICK / 2;
      this.currentTime += TICK;
      for (const source of this.playing()) {
        if (middle > source.startsAt) source.head += source.playbackRate.valueAt(middle) * TICK;
        if (source.loop) source.head %= source.buffer.duration;
        source.ended = middle > source.stopsAt || source.head > source.buffer.duration;
        if (source.ended) source.onended?.();
      }
      const due = this.alarms.filter(({ stopsAt }) => middle > stopsAt);
      this.alarms = this.alarms.filter((alarm) => !due.includes(alarm));
      for (const alarm of due) alarm.onended?.();
    }
  }
}

const fakeFile = (name: string) => new TextEncoder().encode(name && `${name}.wav`);

export class FakeWorker {
  job: string | undefined;
  ended = false;
  onmessage: ((event: unknown) => void) | undefined;
  onerror: ((event: Event) => void) | undefined;

  postMessage(job: string) {
    this.job = job;
  }

  terminate() {
    this.ended = true;
  }

  sendEffects(...names: string[]) {
    return this.#send(names.map((name) => ({ name: `${name}.wav`, bytes: fakeFile(name) })));
  }

  /** Its files are `music.JOB.wav` and `music-reversed.JOB.wav`; an opening's say so after `music`. */
  sendDub(keyShift: number, part: 'opening' | 'whole' = 'whole') {
    const music = part === 'opening' ? 'music-opening' : 'music';
    const [forwards, backwards] = [music, `${music}-reversed`].map((side) =>
      fakeFile(`${side}.${this.job}`),
    );
    return this.#send([{ forwards, backwards, keyShift }]);
  }

  async #send(messages: unknown[]) {
    for (const data of messages) this.onmessage?.({ data });
    await new Promise((resolve) => setTimeout(resolve));
  }
}
