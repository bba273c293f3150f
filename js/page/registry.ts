import type { Applied, Exposed } from "../tools/exposed";
import { authorAllows, readerAllows } from "./consent";
import type { View } from "./view";

const MOVE_GAP = 500;

/** The views of one chart. */
interface Entry {
  views: View[];
  id?: string;
  movedAt: number;
}

/** A chart as the tools see it, with the view that acts for it. */
export type Listed = Exposed & { view: View };

/** The page's charts. A chart exists while it has a view. */
export class Registry {
  readonly #entries = new Map<string, Entry>();

  get views(): View[] {
    return [...this.#entries.values()].flatMap(({ views }) => views);
  }

  add(view: View): void {
    const entry = this.#entries.get(view.key) ?? { views: [], movedAt: Number.NEGATIVE_INFINITY };
    entry.views.push(view);
    this.#entries.set(view.key, entry);
  }

  remove(view: View): void {
    const entry = this.#entries.get(view.key);
    if (entry) entry.views = entry.views.filter((other) => other !== view);
    if (!entry?.views.length) this.#entries.delete(view.key);
  }

  /** Makes a view one of another chart's. If that chart is new here, it takes over the id. */
  rekey(view: View, key: string): void {
    const old = this.#entries.get(view.key) as Entry;
    this.remove(view);
    if (!this.#entries.has(key)) {
      this.#entries.set(key, { ...old, views: [] });
      old.id = undefined;
    }
    view.key = key;
    this.add(view);
  }

  /** Ids are given out only when asked for, so that a re-run cell's chart inherits the id of the one it replaces. */
  idOf(key: string): string {
    const entry = this.#entries.get(key);
    if (entry?.id === undefined) {
      const entries = [...this.#entries.values()];
      const taken = new Set(entries.map(({ id }) => id));
      const asked = new Set(entries.map(({ views }) => views[0].reader.chart.id));
      for (const unnamed of entries.filter(({ id }) => id === undefined)) {
        const own = unnamed.views[0].reader.chart.id;
        let id = own;
        for (let copy = 2; taken.has(id) || (id !== own && asked.has(id)); copy++) id = `${own}-${copy}`;
        unnamed.id = id;
        taken.add(id);
      }
    }
    return entry?.id ?? "";
  }

  /** Of each chart, the view that the reader is in, or was in last, or else can see. */
  get acting(): View[] {
    const claim = (view: View) => (view.reader.isInside ? Number.MAX_VALUE : view.visited + Number(isInFront(view)));
    return [...this.#entries.values()].map(({ views }) => views.reduce((a, b) => (claim(b) > claim(a) ? b : a)));
  }

  /** The views that agents may use. */
  permitted(views: View[]): View[] {
    const open = readerAllows() && authorAllows();
    return views.filter(
      ({ reader, kernel, withheld }) => open && reader.chart.agentTools && kernel?.allows !== false && !withheld?.(),
    );
  }

  /** The charts that agents may use: the reader's first, then those of the notebook in front, in document order. */
  listed(): Listed[] {
    return this.permitted(this.acting)
      .map((view) => ({
        view,
        rank: view.reader.isInside ? 0 : isInFront(view) ? 1 : 2,
        node: outermost(view.element),
      }))
      .sort((a, b) => a.rank - b.rank || documentOrder(a.node, b.node))
      .map(({ view }) => this.#expose(view));
  }

  #expose(view: View): Listed {
    const { reader, key } = view;
    return {
      view,
      id: this.idOf(key),
      chart: reader.chart,
      reader: () => ({ inChart: reader.isInside, position: (reader.isInside && reader.text) || null }),
      move: (layer, cell): Applied => {
        const entry = this.#entries.get(key) as Entry;
        if (this.views.some((other) => other.reader.isInDialog)) return "blocked";
        if (performance.now() - entry.movedAt < MOVE_GAP) return "rate limited";
        entry.movedAt = performance.now();
        // The move waits in every view of the chart, and the first that the reader enters takes it.
        const heard = reader.send(layer, cell, "agent");
        for (const other of entry.views) if (other.reader.chart === reader.chart) other.reader.waiting = reader.waiting;
        return heard ? "now" : "on-next-focus";
      },
    };
  }
}

export const isInFront = ({ element }: View) =>
  element.isConnected && element.closest(".jp-Notebook")?.checkVisibility() !== false;

function outermost(node: Node): Node {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? outermost(root.host) : node;
}

function documentOrder(a: Node, b: Node): number {
  if (a === b || !a.isConnected || !b.isConnected) return Number(b.isConnected) - Number(a.isConnected);
  return a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}
