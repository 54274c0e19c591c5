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
import { bottom, overlap, rect, right, type Rect } from '../../../src/game/geometry.ts';
import { mix, progress } from '../curves.ts';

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
  readonly #bounds = rect(0, 0, 0, 0);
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

  get count(): number {
    return this.#used / (4 * this.#stride);
  }

  /** The box round a quad. It is good until the next call. */
  boundsOf(quad: number): Rect {
    const { floats } = this;
    const stride = this.#stride;
    const a = 4 * quad * stride;
    const b = a + stride;
    const c = b + stride;
    const d = c + stride;
    const bounds = this.#bounds;
    bounds.x = Math.min(floats[a], floats[b], floats[c], floats[d]);
    bounds.y = Math.min(floats[a + 1], floats[b + 1], floats[c + 1], floats[d + 1]);
    bounds.width = Math.max(floats[a], floats[b], floats[c], floats[d]) - bounds.x;
    bounds.height = Math.max(floats[a + 1], floats[b + 1], floats[c + 1], floats[d + 1]) - bounds.y;
    return bounds;
  }

  /** Repeats the quads sideways, every `period`, and keeps those that an area's width meets. */
  repeat(period: number, area: Rect): void {
    const stride = this.#stride;
    const drawn = this.#used;
    for (let quad = 0, { count } = this; quad < count; quad++) {
      const bounds = this.boundsOf(quad);
      const first = Math.ceil((area.x - right(bounds)) / period) * period;
      for (let shift = first; bounds.x + shift < right(area); shift += period) {
        for (let vertex = 4 * quad; vertex < 4 * quad + 4; vertex++) {
          const at = this.addVertex();
          this.floats.copyWithin(at, vertex * stride, (vertex + 1) * stride);
          this.floats[at] += shift;
        }
      }
    }
    this.floats.copyWithin(0, drawn, this.#used);
    this.#used -= drawn;
  }

  /** Drops the quads whose boxes fail a test. */
  keep(isWanted: (bounds: Rect) => boolean): void {
    const length = 4 * this.#stride;
    const { count } = this;
    this.#used = 0;
    for (let quad = 0; quad < count; quad++) {
      if (!isWanted(this.boundsOf(quad))) continue;
      this.floats.copyWithin(this.#used, quad * length, (quad + 1) * length);
      this.#used += length;
    }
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

  /** Adds as much of another sheet's upright quad as lies in an area, moved by `dx` and `dy`. */
  addPart(source: Quads, quad: number, area: Rect, dx: number, dy: number): void {
    const bounds = source.boundsOf(quad);
    if (!overlap(bounds, area)) return;
    const stride = this.#stride;
    const from = source.floats;
    for (let corner = 0; corner < 4; corner++) {
      const x = corner === 1 || corner === 2 ? right(area) : area.x;
      const across = progress(x, bounds.x, right(bounds));
      const down = progress(corner < 2 ? area.y : bottom(area), bounds.y, bottom(bounds));
      const at = this.addVertex();
      for (let float = 0; float < stride; float++) {
        const first = 4 * quad * stride + float;
        const upper = mix(from[first], from[first + stride], across);
        const lower = mix(from[first + 3 * stride], from[first + 2 * stride], across);
        this.floats[at + float] = mix(upper, lower, down);
      }
      this.floats[at] += dx;
      this.floats[at + 1] += dy;
    }
  }

  /** The upright quads that meet an area. */
  quadsIn(area: Rect): number[] {
    const { floats } = this;
    const [left, top, end, foot] = [area.x, area.y, right(area), bottom(area)];
    const found: number[] = [];
    for (let quad = 0, { count } = this; quad < count; quad++) {
      const first = 4 * quad * this.#stride;
      const third = first + 2 * this.#stride;
      const isAcross = floats[first] < end && floats[third] > left;
      if (isAcross && floats[first + 1] < foot && floats[third + 1] > top) found.push(quad);
    }
    return found;
  }

  /** Leaves out the upright quads that miss an area. Once used, it must follow every `show`. */
  cull(area: Rect): void {
    const index = this.mesh.geometry.index!;
    let kept = 0;
    for (const quad of this.quadsIn(area)) {
      for (const corner of QUAD_INDICES) index.array[kept++] = 4 * quad + corner;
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
