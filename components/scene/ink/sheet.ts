import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Sphere,
  type IUniform,
  type RawShaderMaterial,
} from 'three';
import { createMaterial } from './material.ts';

/** The floats of a vertex, in order. material.ts says what they mean. */
const ATTRIBUTES = { position: 2, spot: 3, shape: 4, colour: 4 };
export const VERTEX_FLOATS = 13;
const QUAD_FLOATS = 4 * VERTEX_FLOATS;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];
const FIRST_CAPACITY = 256;

/** Quads that are drawn in the order they were added, in one call. Its buffers are reused. */
export class Sheet {
  readonly mesh: Mesh<BufferGeometry, RawShaderMaterial>;
  floats = new Float32Array(FIRST_CAPACITY * QUAD_FLOATS);
  #used = 0;
  #buffer: InterleavedBuffer | undefined;
  readonly #range = { start: 0, count: 0 };

  constructor(violet: IUniform<number> = { value: 0 }) {
    this.mesh = new Mesh(new BufferGeometry(), createMaterial(violet));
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
    this.#used += VERTEX_FLOATS;
    return this.#used - VERTEX_FLOATS;
  }

  /** Sends what has been added to the screen. */
  show(): void {
    const buffer = this.#buffer?.array === this.floats ? this.#buffer : this.#attach();
    this.#range.count = this.#used;
    buffer.updateRanges[0] = this.#range;
    buffer.needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, (this.#used / QUAD_FLOATS) * QUAD_INDICES.length);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  #attach(): InterleavedBuffer {
    const { geometry } = this.mesh;
    geometry.dispose();
    const buffer = new InterleavedBuffer(this.floats, VERTEX_FLOATS).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
    geometry.setIndex(new BufferAttribute(indicesOf(this.floats.length / QUAD_FLOATS), 1));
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
