import { vi } from 'vitest';

/** Stands in for Canvas 2D, which Node lacks. It counts the shapes that are painted. */
export const painting = { shapes: 0 };

function createContext() {
  const gradient = () => ({ addColorStop() {} });
  const paint = () => painting.shapes++;
  const members = {
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    getTransform: () => ({ a: 1e-3, e: 10 }),
    // Half clear: every layer is then seen everywhere, and hides nothing.
    getImageData: (_x, _y, width, height) => ({
      data: new Uint8ClampedArray(4 * width * height).fill(128),
    }),
    canvas: {},
    fill: paint,
    fillRect: paint,
    stroke: paint,
  };
  const ignore = () => {};
  return new Proxy(members, { get: (known, name) => known[name] ?? ignore });
}

export function stubCanvas() {
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = createContext;
      width = 1;
      height = 1;
    },
  );
}
