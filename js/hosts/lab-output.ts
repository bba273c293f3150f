/** A chart's output in a notebook, as maidr_webmcp/display.py first writes it. */
import { runCell } from "../../maidr_webmcp/phrases/description.json";
import { h } from "../reader/dom";
import { pictureUrl, type Snapshot } from "./widget";

export const STORED = "application/x-maidr-webmcp+json";
export const WIDGET = "application/vnd.jupyter.widget-view+json";
const PIECE = 1 << 15;

export interface Output {
  data: {
    [STORED]: { version: number; payload: string | null; alt: string; description: string[]; limit: number };
    [WIDGET]?: { model_id: string; maidr_webmcp: number };
    "image/png": string;
    "text/html"?: string;
    "text/plain"?: string;
  };
  metadata: { "image/png"?: { width: number; height: number; alt: string } };
}

export function picture({ data, metadata }: Output): HTMLImageElement {
  const { width, height } = metadata["image/png"] ?? {};
  const [src, style] = [pictureUrl(data["image/png"]), "max-width: 100%; height: auto"];
  return h("img", { src, alt: data[STORED].alt, width, height, style });
}

/** The picture and the description, for where the chart cannot be explored. */
export function still(output: Output): HTMLElement {
  const paragraphs = output.data[STORED].description.map((text) => h("p", {}, text));
  return h("div", { class: "tex2jax_ignore mathjax_ignore" }, picture(output), ...paragraphs);
}

export async function rewrite({ data, metadata }: Output, { revision, chart, bytes, png }: Snapshot): Promise<Output> {
  const [payload, { alt, width, height }] = [await pack(bytes, data[STORED].limit), chart];
  const paragraphs = chart.description.flatMap(({ heading, paragraphs }) => [heading, ...paragraphs]);
  const output: Output = {
    data: {
      [STORED]: {
        ...data[STORED],
        payload,
        alt,
        description: [...paragraphs, payload ? "" : runCell].filter(Boolean),
      },
      [WIDGET]: data[WIDGET] && { ...data[WIDGET], maidr_webmcp: revision },
      "image/png": png,
      "text/plain": alt,
    },
    metadata: { ...metadata, "image/png": { width, height, alt } },
  };
  output.data["text/html"] = still(output).outerHTML;
  return output;
}

/** The opposite of `unpack`; null as soon as the result passes the limit. */
async function pack(bytes: Uint8Array, limit: number): Promise<string | null> {
  let at = 0;
  const pieces = new ReadableStream({
    pull(stream) {
      if (at < bytes.length) stream.enqueue(bytes.slice(at, at + PIECE));
      else stream.close();
      at += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new CompressionStream("deflate")).getReader();
  let binary = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    for (const byte of piece.value) binary += String.fromCharCode(byte);
    if (binary.length > limit) return null;
  }
  return btoa(binary);
}
