interface Match {
  /** Where the music had got to as the recording ended, and the output's level against it. */
  seconds: number;
  gain: number;
  /** 1 for a perfect copy. */
  likeness: number;
}

interface AudioTap {
  /** The sources that have started and not yet ended, and the most there have been at once. */
  sources: Set<AudioBufferSourceNode>;
  mostSources: number;
  /** How many one-off sounds have started. */
  effects: number;
  /** How far the latest of them was retuned, in cents. */
  effectCents: number;
  /** Every long buffer that has been played. */
  played: WeakRef<AudioBuffer>[];
  /** The first long buffer that was played, and when it was at its top. */
  music?: { buffer: AudioBuffer; since: number };
  /** When the latest source of music started. */
  turnedAt: number;
  now(): number;
  /** Lets the sound settle, and returns the next 0.37 s that goes to the speakers. */
  record(): Promise<Float32Array>;
  /** Finds a recording in the music, read forwards (1) or backwards (-1). */
  locate(recording: Float32Array, direction: 1 | -1): Match;
}

declare global {
  interface Window {
    tap: AudioTap;
  }
}

/** Runs inside the page, before the game, and listens in on whatever reaches the destination. */
export function tapAudio() {
  const FRAMES = 16_384;
  let analyser: AnalyserNode;

  window.tap = {
    sources: new Set(),
    mostSources: 0,
    effects: 0,
    effectCents: 0,
    played: [],
    turnedAt: 0,
    now: () => analyser.context.currentTime,
    async record() {
      const until = analyser.context.currentTime + 1;
      while (analyser.context.currentTime < until) await new Promise((go) => setTimeout(go, 20));
      const recording = new Float32Array(FRAMES);
      analyser.getFloatTimeDomainData(recording);
      return recording;
    },
    locate(recording, direction) {
      const { buffer, since } = window.tap.music!;
      // The music cannot have got further from its top than this, either way.
      const reach = Math.ceil((analyser.context.currentTime - since) * buffer.sampleRate) + FRAMES;
      const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
      const music = new Float32Array(2 * reach).map((_, i) => {
        const frame = (i - reach + buffer.length) % buffer.length;
        return (left[frame] + right[frame]) / 2;
      });
      const heard = direction === 1 ? recording : recording.toReversed();

      const compare = (start: number, stride: number) => {
        let shared = 0;
        let ofMusic = 0;
        let ofHeard = 0;
        for (let i = 0; i < FRAMES; i += stride) {
          shared += music[start + i] * heard[i];
          ofMusic += music[start + i] ** 2;
          ofHeard += heard[i] ** 2;
        }
        return { gain: shared / ofMusic, likeness: shared / Math.sqrt(ofMusic * ofHeard) };
      };
      // A glance cannot tell the place from its neighbours, or from a bar that is much the same.
      let best = 0;
      let bestLikeness = -1;
      let bestGlance = -1;
      for (let start = 0; start + FRAMES <= music.length; start++) {
        const glance = compare(start, 257).likeness;
        if (!(glance > bestGlance - 0.02)) continue;
        bestGlance = Math.max(bestGlance, glance);
        const { likeness } = compare(start, 1);
        if (likeness > bestLikeness) [best, bestLikeness] = [start, likeness];
      }
      const last = direction === 1 ? best + FRAMES : best;
      return { seconds: (last - reach) / buffer.sampleRate, ...compare(best, 1) };
    },
  };

  const connect = Reflect.get(AudioNode.prototype, 'connect') as (to: AudioNode) => AudioNode;
  Reflect.set(AudioNode.prototype, 'connect', function (this: AudioNode, to: AudioNode) {
    if (to instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      analyser ??= new AnalyserNode(this.context, { fftSize: FRAMES });
      connect.call(this, analyser);
    }
    return connect.call(this, to);
  });

  const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
  AudioBufferSourceNode.prototype.start = function (...when) {
    const { tap } = window;
    tap.sources.add(this);
    if (!this.loop) [tap.effects, tap.effectCents] = [tap.effects + 1, this.detune.value];
    tap.mostSources = Math.max(tap.mostSources, tap.sources.size);
    this.addEventListener('ended', () => tap.sources.delete(this), { capture: true });
    const { buffer } = this;
    if (buffer && buffer.duration > 30) {
      tap.played.push(new WeakRef(buffer));
      tap.turnedAt = this.context.currentTime;
      // It takes over from its opening part-way, or is cued up just short of its top.
      const offset = when[1] ?? 0;
      tap.music ??= { buffer, since: tap.turnedAt - (offset < buffer.duration / 2 ? offset : 0) };
    }
    start.apply(this, when);
  };
}
