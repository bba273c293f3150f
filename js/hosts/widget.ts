/** The anywidget host. maidr_webmcp/chart.py is its other half. */
import type { AnyModel, InitializeProps, RenderProps } from "@anywidget/types";
import { thePage } from "../page/page";
import type { Kernel, View } from "../page/view";
import { type Chart, decode, patch } from "../table/chart";
import { Link, type Member, type Request, sendQuietly } from "./link";

interface State {
  revision: number;
  data: DataView;
  picture: string;
}

type Message =
  | Request
  | { kind: "patch"; base: number; revision: number; steps: [number, number][]; picture: string }
  | { kind: "navigate"; revision: number; target: Record<string, unknown> };

const bytesOf = ({ buffer, byteOffset, byteLength }: DataView) => new Uint8Array(buffer, byteOffset, byteLength);

export const LIVE = "maidr-webmcp:live";
export const pictureUrl = (png: string) => `data:image/png;base64,${png}`;

export interface Snapshot {
  revision: number;
  chart: Chart;
  bytes: Uint8Array;
  png: string;
}

/** One widget model: its current data, and its views in this frame. It fires "data" when the data changes. */
export class LiveChart extends EventTarget implements Member {
  readonly kernel: Kernel;
  readonly #key: string;
  readonly #views = new Set<View>();
  revision = 0;
  #bytes: Uint8Array = new Uint8Array();
  #png = "";
  #chart?: Chart;
  #link?: Link;

  constructor(readonly model: AnyModel) {
    super();
    const { key, token, bridge } = model.get("_identity");
    this.#key = key;
    this.kernel = {
      token,
      bridge,
      get allows() {
        return model.get("agent_access");
      },
    };
    const load = () => {
      const { revision, data, picture }: State = model.get("_state");
      this.#take(revision, bytesOf(data), picture);
    };
    load();
    model.on("change:_state", load);
    model.on("comm:close", () => {
      [this.#bytes, this.#png, this.#chart] = [new Uint8Array(), "", undefined];
    });
    model.on("change:agent_access", () => thePage().sync());
    model.on("msg:custom", (message: Message, buffers: DataView[]) => this.#receive(message, buffers));
  }

  snapshot(): Snapshot {
    this.#chart ??= decode(this.#bytes);
    return { revision: this.revision, chart: this.#chart, bytes: this.#bytes, png: this.#png };
  }

  /** `stored` is a view of the saved chart, which goes live in place. */
  render(el: HTMLElement, signal: AbortSignal, stored?: View): void {
    const source = {
      chart: this.snapshot().chart,
      picture: pictureUrl(this.#png),
      key: this.#key,
      kernel: this.kernel,
    };
    this.#link ??= Link.for(this.kernel.token, this.model);
    this.#link.join(this.#key, this);
    const view = stored ? thePage().adopt(stored, source) : thePage().mount(el, source, signal);
    this.#views.add(view);
    const tell = () => this.#link?.tellPosition(this.#key, view.position, true);
    view.element.addEventListener("maidr:navigate", tell, { signal });
    signal.addEventListener("abort", () => {
      this.#views.delete(view);
      if (!this.#views.size) this.#link?.members.delete(this.#key);
      this.#link?.changed();
    });
  }

  get #acting(): View | undefined {
    return this.#views.size ? thePage().registry.acting.find((view) => this.#views.has(view)) : undefined;
  }

  #take(revision: number, bytes: Uint8Array, picture: string): void {
    if (revision <= this.revision) return;
    [this.revision, this.#bytes, this.#png] = [revision, bytes, picture];
    this.#chart = this.#views.size ? decode(bytes) : undefined;
    for (const view of this.#views) view.update(this.#chart as Chart, pictureUrl(picture));
    if (this.#views.size) thePage().sync();
    // The point under the reader may have another value now, or be gone.
    if (this.#acting?.visited) this.#link?.tellPosition(this.#key, this.#acting.position, false);
    this.dispatchEvent(new Event("data"));
  }

  #receive(message: Message, buffers: DataView[]): void {
    if (message.kind === "patch") {
      const { base, revision, steps, picture } = message;
      if (base === this.revision) this.#take(revision, patch(this.#bytes, steps, bytesOf(buffers[0])), picture);
      else sendQuietly(() => this.model.send({ kind: "behind" }));
    } else if (message.kind === "navigate") {
      if (message.revision === this.revision) this.#acting?.navigateTo(message.target);
    } else this.#link?.receive(message);
  }
}

export default () => {
  let live: LiveChart;
  return {
    initialize({ model }: InitializeProps) {
      live = new LiveChart(model);
      // The JupyterLab renderer is another bundle, and has only the model.
      model.on(LIVE, (answer: (live: LiveChart) => void) => answer(live));
      window.dispatchEvent(new Event(LIVE));
    },
    render({ el, signal }: RenderProps) {
      live.render(el, signal);
    },
  };
};
