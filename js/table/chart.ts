import type { Arrays } from "./column";
import type { Header, SubplotHeader } from "./header";
import { Layer } from "./layer";

export const VERSION = 1;
const MAGIC = 0x5043574d;
const TYPES = { u1: Uint8Array, i2: Int16Array, i4: Int32Array, f4: Float32Array, f8: Float64Array };

/** The payload is whole, but of a later format than this runtime knows. */
export class NewerPayload extends Error {}

export interface Subplot extends Omit<SubplotHeader, "layers"> {
  layers: Layer[];
}

export interface Chart extends Omit<Header, "subplots"> {
  subplots: Subplot[];
  layers: Layer[];
}

/** Throws if the payload is damaged. The arrays are views of `bytes`, which must not change afterwards. */
export function decode(bytes: Uint8Array): Chart {
  const { buffer, byteOffset, byteLength } = bytes.byteOffset % 8 ? bytes.slice() : bytes;
  const frame = new DataView(buffer, byteOffset, byteLength);
  if (frame.getUint32(0, true) !== MAGIC) throw new RangeError("not a payload");
  if (frame.getUint32(4, true) > VERSION) throw new NewerPayload();
  const start = 12 + frame.getUint32(8, true);
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(12, start)));
  const arrays: Arrays = ({ type, at, length }) => {
    if (!(at >= 0 && start + at + length * TYPES[type].BYTES_PER_ELEMENT <= byteLength)) {
      throw new RangeError("an array lies outside the payload");
    }
    return new TYPES[type](buffer as ArrayBuffer, byteOffset + start + at, length);
  };
  const subplots = header.subplots.map((subplot, number) => ({
    ...subplot,
    layers: subplot.layers.map((layer) => new Layer(layer, number, arrays)),
  }));
  return { ...header, subplots, layers: subplots.flatMap((subplot) => subplot.layers) };
}

/** The bytes of a payload that was stored as text. Rejects if its checksum fails. */
export async function unpack(text: string): Promise<Uint8Array> {
  const binary = atob(text);
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  const [bytes] = await Promise.all([new Response(readable).arrayBuffer(), writer.write(packed), writer.close()]);
  return new Uint8Array(bytes);
}

/** Rebuilds a payload from the one before it. A step is [start in `old`, length], or [-1, length of `fresh`]. */
export function patch(old: Uint8Array, steps: [number, number][], fresh: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(steps.reduce((sum, [, length]) => sum + length, 0));
  let [at, used] = [0, 0];
  for (const [start, length] of steps) {
    bytes.set(start < 0 ? fresh.subarray(used, used + length) : old.subarray(start, start + length), at);
    at += length;
    if (start < 0) used += length;
  }
  return bytes;
}
