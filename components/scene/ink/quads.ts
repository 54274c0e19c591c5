import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Sphere,
  type RawShaderMaterial,
} from 'three';
import { bottom, right, type Rect } from '../../../src/game/geometry.ts';

const QUAD_INDICES = [0, 1, 2, 0, 2, 3];
const FIRST_CAPACITY = 256;

/** Quads that are drawn in the order they were added, in one call. Its buffers are reused. */
export class Quads {
  readonly mesh: Mesh<BufferGeometry, RawShaderMaterial>;
  floats: Float32Array<ArrayBuffer>;
  readonly #attributes: Record<string, number>;
  readonly #stride: number;
  #used = 0;
  #buffer: InterleavedBuffer | undefined;
  readonly #range = { start: 0, count: 0 };
  readonly #indexRange = { start: 0, count: 0 };

  /** `attributes` counts the floats of a vertex, in order, and starts with x and y. */
  constructor(material: RawShaderMaterial, attributes: Record<string, number>) {
    this.#attributes = attributes;
    this.#stride = Object.values(attributes).reduce((sum, size) => sum + size);
    this.floats = new Float32Array(FIRST_CAPACITY * 4 * this.#stride);
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.visible = false;
    this.mesh.frustumCulled = false;
    // Or three would work one out, from positions that have no z.
    this.mesh.geometry.boundingSphere = new Sphere();
  }

  clear(): void {
    this.#used = 0;
  }

  /** Makes room for a vertex, and says where in `floats` it goes. Four in a row make a quad. */
  addVertex(): number {
    if (this.#used === this.floats.length) {
      const larger = new Float32Array(2 * this.floats.length);
      larger.set(this.floats);
      this.floats = larger;
    }
    this.#used += this.#stride;
    return this.#used - this.#stride;
  }

  /** Repeats the quads sideways, every `period`, and keeps those seen between `left` and `right`. */
  repeat(period: number, left: number, right: number): void {
    const stride = this.#stride;
    const drawn = this.#used;
    for (let quad = 0; quad < drawn; quad += 4 * stride) {
      let from = Infinity;
      let to = -Infinity;
      for (let x = quad; x < quad + 4 * stride; x += stride) {
        from = Math.min(from, this.floats[x]);
        to = Math.max(to, this.floats[x]);
      }
      const first = Math.ceil((left - to) / period) * period;
      for (let shift = first; from + shift < right; shift += period) {
        for (let vertex = quad; vertex < quad + 4 * stride; vertex += stride) {
          const at = this.addVertex();
          this.floats.copyWithin(at, vertex, vertex + stride);
          this.floats[at] += shift;
        }
      }
    }
    this.floats.copyWithin(0, drawn, this.#used);
    this.#used -= drawn;
  }

  /** Sends what has been added to the screen. */
  show(): void {
    const buffer = this.#buffer?.array === this.floats ? this.#buffer : this.#attach();
    this.#range.count = this.#used;
    buffer.updateRanges[0] = this.#range;
    buffer.needsUpdate = true;
    this.mesh.visible = this.#used > 0;
    this.mesh.geometry.setDrawRange(0, (this.#used / (4 * this.#stride)) * QUAD_INDICES.length);
  }

  /** After `show`, leaves out the quads that lie wholly outside an area. Once used, it must follow every `show`. */
  cull(area: Rect): void {
    const { floats } = this;
    const stride = this.#stride;
    const index = this.mesh.geometry.index!;
    let kept = 0;
    for (let first = 0; first < this.#used / stride; first += 4) {
      // A bit for each side of the area that every corner so far is beyond.
      let beyond = 0b1111;
      for (let at = first * stride; at < (first + 4) * stride; at += stride) {
        const across = floats[at] <= area.x ? 1 : floats[at] >= right(area) ? 2 : 0;
        beyond &= across | (floats[at + 1] <= area.y ? 4 : floats[at + 1] >= bottom(area) ? 8 : 0);
      }
      if (beyond !== 0) continue;
      for (const corner of QUAD_INDICES) index.array[kept++] = first + corner;
    }
    this.#indexRange.count = kept;
    index.updateRanges[0] = this.#indexRange;
    index.needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, kept);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  #attach(): InterleavedBuffer {
    const { geometry } = this.mesh;
    geometry.dispose();
    const buffer = new InterleavedBuffer(this.floats, this.#stride).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(this.#attributes)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
    geometry.setIndex(new BufferAttribute(indicesOf(this.floats.length / (4 * this.#stride)), 1));
    this.#buffer = buffer;
    return buffer;
  }
}

function indicesOf(quads: number): Uint32Array {
  const each = QUAD_INDICES.length;
  const indices = new Uint32Array(quads * each);
  for (let at = 0; at < indices.length; at++) {
    indices[at] = 4 * Math.floor(at / each) + QUAD_INDICES[at % each];
  }
  return indices;
}
