// Runs first in both pages, and times them alike.

declare global {
  interface Window {
    meter: typeof meter;
  }
}

const requestFrame = requestAnimationFrame.bind(window);
const pixel = new Uint8Array(4);
const speakers: AudioContext[] = [];
let gl: WebGL2RenderingContext;
let waiting: FrameRequestCallback[] | undefined;

/** Drawing is queued for another process. Reading a pixel back waits until all of it is done. */
function finishDrawing() {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return performance.now();
}

export const nextFrame = () => new Promise(requestFrame);

window.requestAnimationFrame = (callback) => waiting?.push(callback) ?? requestFrame(callback);
window.AudioContext = class extends AudioContext {
  constructor(options?: AudioContextOptions) {
    super(options);
    speakers.push(this);
  }
};

/** The bytes of each texture that exists. */
const textures = new Map<WebGLTexture | null, number>();

/** Calls `note` before each call of a WebGL method, until the function that it returns is called. */
function watch(name: string, note: (context: WebGL2RenderingContext, ...args: never[]) => void) {
  const prototype = WebGL2RenderingContext.prototype;
  const original = prototype[name];
  prototype[name] = function (...args) {
    note(this, ...(args as never[]));
    return original.apply(this, args);
  };
  return () => (prototype[name] = original);
}

let bound: WebGLTexture | null = null;
watch('bindTexture', (_, _target, texture) => (bound = texture));
watch('texStorage2D', (_, _target, _levels, _format, width, height) =>
  textures.set(bound, 4 * width * height),
);
watch('deleteTexture', (_, texture) => textures.delete(texture));

const meter = {
  /** From the start of navigation until the first frame's pixels exist, in ms. */
  firstFrame: new Promise<number>((resolve) => {
    const stop = watch('drawElements', (context) => {
      gl = context;
      stop();
      queueMicrotask(() => resolve(finishDrawing()));
    });
  }),

  /** The mean time of a frame, in ms: scripts, drawing, layout and compositing. */
  async timeFrames(duration: number, beforeEach?: () => void) {
    await nextFrame();
    const began = finishDrawing();
    let frames = 0;
    for (; performance.now() - began < duration; frames++) {
      beforeEach?.();
      await nextFrame();
    }
    return (finishDrawing() - began) / frames;
  },

  /** The longest time from one frame's pixels to the next's, in ms, after doing something. */
  async longestFrame(duration: number, act?: () => void) {
    await nextFrame();
    const began = finishDrawing();
    act?.();
    let longest = 0;
    for (let last = began; last - began < duration;) {
      await nextFrame();
      const now = finishDrawing();
      longest = Math.max(longest, now - last);
      last = now;
    }
    return longest;
  },

  /** The most calls that any one frame makes while something is going on. */
  async countCalls(act: () => Promise<void>) {
    await nextFrame();
    const most = { draws: 0, clears: 0 };
    let calls = { ...most };
    let isOver = false;
    const undo = [
      watch('drawElements', () => (most.draws = Math.max(most.draws, ++calls.draws))),
      watch('clear', () => (most.clears = Math.max(most.clears, ++calls.clears))),
    ];
    const beginFrame = () => {
      calls = { draws: 0, clears: 0 };
      if (!isOver) requestFrame(beginFrame);
    };
    beginFrame();
    await act();
    await nextFrame();
    isOver = true;
    for (const stop of undo) stop();
    return most;
  },

  textureBytes: () => [...textures.values()].reduce((sum, bytes) => sum + bytes, 0),

  /** Stops the page's frames and sound, so that it takes nothing from the other page's turn. */
  async rest() {
    waiting ??= [];
    await Promise.all(speakers.map((speaker) => speaker.suspend()));
  },

  async wake() {
    const due = waiting ?? [];
    waiting = undefined;
    for (const callback of due) requestFrame(callback);
    await Promise.all(speakers.map((speaker) => speaker.resume()));
  },
};

window.meter = meter;
