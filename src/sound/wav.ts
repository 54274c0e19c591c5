import type { Stereo } from './signal.ts';
import { SAMPLE_RATE } from './tempo.ts';

const HEADER_BYTES = 44;
const FRAME_BYTES = 4;

function quantize(sample: number): number {
  return Math.floor(Math.max(-1, Math.min(1, sample)) * 32_767 + 0.5);
}

/** A 16-bit stereo PCM file. */
export function encodeWav([left, right]: Stereo): Uint8Array<ArrayBuffer> {
  const dataBytes = left.length * FRAME_BYTES;
  const bytes = new Uint8Array(HEADER_BYTES + dataBytes);
  const view = new DataView(bytes.buffer);
  const text = new TextEncoder();

  bytes.set(text.encode('RIFF'), 0);
  view.setUint32(4, bytes.length - 8, true);
  bytes.set(text.encode('WAVEfmt '), 8);
  view.setUint32(16, 16, true); // size of the format chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 2, true); // channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * FRAME_BYTES, true);
  view.setUint16(32, FRAME_BYTES, true);
  view.setUint16(34, 16, true); // bits a sample
  bytes.set(text.encode('data'), 36);
  view.setUint32(40, dataBytes, true);

  for (let i = 0; i < left.length; i++) {
    view.setInt16(HEADER_BYTES + i * FRAME_BYTES, quantize(left[i]), true);
    view.setInt16(HEADER_BYTES + i * FRAME_BYTES + 2, quantize(right[i]), true);
  }
  return bytes;
}

/** A copy of a file from `encodeWav`, last frame first. */
export function reverseWav(wav: Uint8Array): Uint8Array<ArrayBuffer> {
  const copy = new Uint8Array(wav);
  new Uint32Array(copy.buffer, HEADER_BYTES).reverse();
  return copy;
}
