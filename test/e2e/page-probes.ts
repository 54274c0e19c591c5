// These run inside the page, before the game. None of them needs any help from the game's code.

declare global {
  interface Window {
    /** Runs display frames of `ms` each. At most the last is drawn, which keeps replays quick. */
    runFrames(count: number, ms: number, draws?: boolean): void;
    findGame(): import('../../src/store/game.ts').Game;
    pad: { connected: boolean; axes: number[]; buttons: { pressed: boolean }[] };
  }
}

/** Game time passes only when a test says so, which makes play with real keys frame-exact. */
export function takeOverFrames() {
  let queue = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let now = 0;
  let drawing = true;
  window.requestAnimationFrame = (callback) => {
    queue.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => queue.delete(id);

  const gl = WebGL2RenderingContext.prototype;
  // What is drawn into a texture is used by later frames, so it is never left out.
  let isOffScreen = false;
  const bind = gl['bindFramebuffer'];
  gl.bindFramebuffer = function (target, framebuffer) {
    isOffScreen = framebuffer !== null;
    bind.call(this, target, framebuffer);
  };
  for (const name of [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      if (drawing || isOffScreen) draw.apply(this, args);
    };
  }

  // The game draws only what has moved since its last frame, unless it finds that it has missed one.
  const renderers: { info: { render: { frame: number } } }[] = [];
  const tools = new EventTarget();
  tools.addEventListener('observe', (event) => {
    const { detail } = event as CustomEvent;
    if (detail.isWebGLRenderer) renderers.push(detail);
  });
  Object.assign(window, { __THREE_DEVTOOLS__: tools });

  const frame = (ms, draws) => {
    const due = queue;
    queue = new Map();
    now += ms;
    drawing = draws;
    for (const callback of due.values()) callback(now);
    if (!draws) for (const { info } of renderers) info.render.frame++;
    drawing = true;
  };
  window.runFrames = (count, ms, draws = true) => {
    for (let left = count; left > 0; left--) frame(ms, draws && left === 1);
  };
  // Frames in which no time passes, for whatever else waits on one.
  setInterval(() => frame(0, false), 100);
}

/** Finds the game in the props of the React tree. */
export function exposeGame() {
  window.findGame = () => {
    const main = document.querySelector('main')!;
    let fiber = main[Object.keys(main).find((key) => key.startsWith('__reactFiber'))!];
    while (!fiber.memoizedProps?.game) fiber = fiber.return;
    return fiber.memoizedProps.game;
  };
}

/** A standard pad, unplugged at first. */
export function simulatePad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = Object.assign(
    { connected: false, axes: [0, 0, 0, 0], buttons },
    { index: 0, mapping: 'standard' },
  );
  navigator.getGamepads = () => [window.pad.connected ? (window.pad as unknown as Gamepad) : null];
}
