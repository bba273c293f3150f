import { thePage } from "../page/page";
import type { Source, View } from "../page/view";
import { phrase } from "../phrases";
import { h } from "../reader/dom";
import { decode, NewerPayload, unpack } from "../table/chart";

export function explain(error: unknown): HTMLElement {
  return h("p", { class: "mw-message" }, phrase(error instanceof NewerPayload ? "newer" : "damaged"));
}

/** Turns a picture into the chart that `text` stores. If it cannot, the picture stays and a message joins it. */
export async function mountStored(
  image: HTMLImageElement,
  text: string,
  signal: AbortSignal,
  adapt = (source: Source) => source,
): Promise<View | undefined> {
  try {
    const source = adapt({ chart: decode(await unpack(text)), picture: image.src });
    if (signal.aborted || !image.parentElement) return undefined;
    const view = thePage().mount(image.parentElement, source, signal);
    image.replaceWith(view.element);
    return view;
  } catch (error) {
    image.after(explain(error));
    return undefined;
  }
}
