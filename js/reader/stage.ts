import { phrase } from "../phrases";
import type { Chart } from "../table/chart";
import { speakable } from "../table/words";
import { h } from "./dom";
import { CONTROL } from "./keys";
import css from "./reader.css";

let sheet: CSSStyleSheet | undefined;

function adoptStyles(root: Node): void {
  if (!(root instanceof Document || root instanceof ShadowRoot)) return;
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

/** The chart's elements. Orca passes keys only to an application within an application that has a labelled child. */
export class Stage {
  readonly image = h("img", { draggable: "false" });
  readonly focusable = h("div", { class: "mw-stage", role: "application", tabindex: 0 }, this.image);
  readonly frame = h("div", { role: "application", "aria-label": phrase("frame") }, this.focusable);
  readonly #exit = h("span", { class: "mw-unseen", tabindex: -1 });
  readonly root = h("div", { class: "mw-chart" }, this.frame, this.#exit);

  constructor(readonly signal: AbortSignal) {
    adoptStyles(document);
    // A host may attach the chart later, and within a shadow root.
    const observer = new ResizeObserver(() => {
      adoptStyles(this.root.getRootNode());
      if (this.root.isConnected) observer.disconnect();
    });
    observer.observe(this.root);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.root.remove();
    });
  }

  /** `number` tells apart charts that have the same name. */
  show(chart: Chart, picture: string, number: number): void {
    const { name, kind, subplots, alt, width, height } = chart;
    Object.assign(this.image, { src: picture, alt: speakable(alt), width, height });
    const [only] = subplots.length === 1 ? subplots : [];
    const unread = [...chart.unread, ...(only?.unread ?? [])];
    const hints = [
      chart.authorAlt && alt,
      unread.length && phrase("hintUnread", { parts: unread.join("; ") }),
      only?.layers.length > 1 && phrase("hintLayers", { count: only.layers.length }),
      phrase("hint", { ctrl: CONTROL }),
    ];
    const own = number > 1 ? phrase("numbered", { name, number }) : name;
    const labels = { label: phrase("name", { name: own, kind }), description: hints.filter(Boolean).join(" ") };
    for (const [key, text] of Object.entries(labels)) {
      // A screen reader would say a focused element's name again at each update.
      if (this.focusable.getAttribute(`aria-${key}`) !== speakable(text))
        this.focusable.setAttribute(`aria-${key}`, speakable(text));
    }
  }

  /** Hands focus to the notebook cell around the chart, or else to the place just after it. */
  leave(): void {
    const cell = this.root.closest<HTMLElement>(".jp-Cell[tabindex]");
    (cell ?? this.#exit).focus({ preventScroll: true });
  }
}
