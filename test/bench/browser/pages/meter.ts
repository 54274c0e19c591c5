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

const meter = {
  /** From the start of navigation until the first frame's pixels exist, in ms. */
  firstFrame: new Promise<number>((resolve) => {
    const prototype = WebGL2RenderingContext.prototype;
    const original = Object.getOwnPropertyDescriptor(prototype, 'drawElements')!;
    const onFirstDraw = (context: WebGL2RenderingContext) => {
      gl = context;
      Object.defineProperty(prototype, 'drawElements', original);
      queueMicrotask(() => resolve(finishDrawing()));
    };
    prototype.drawElements = function (...args) {
      onFirstDraw(this);
      this.drawElements(...args);
    };
  }),

  /** The mean time of a frame, in ms: scripts, drawing, layout and compositing. */
  async timeFrames(duration: number) {
    await nextFrame();
    const began = finishDrawing();
    let frames = 0;
    for (; performance.now() - began < duration; frames++) await nextFrame();
    return (finishDrawing() - began) / frames;
  },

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
