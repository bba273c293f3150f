import type { Phrase } from "../phrases";
import type { Access } from "../reader/dialogs/settings";
import { reloadSettings } from "../reader/settings";
import { VERSION } from "../table/chart";
import { callTool } from "../tools";
import { authorAllows, readerAllows, storeChoice } from "./consent";
import { type Placement, placement } from "./embedding";
import { type Obstacle, Registration } from "./registration";
import { Registry } from "./registry";
import { type Kernel, type Source, View } from "./view";

/** How long the tools outlast the last chart, so that re-running a cell does not withdraw them. */
const LINGER = 300;

export interface Embedding extends Placement {
  routes: { page: boolean; bridge: boolean };
  /** Why each closed route is closed. */
  reasons: { page?: string; bridge?: string };
}

/** All that a page's charts share. It fires "change" whenever charts, consent or routes may have changed. */
export class Page extends EventTarget {
  readonly registry = new Registry();
  readonly registration = new Registration(
    (name, input) => this.call(name, { charts: this.registry.listed() }, input),
    () => this.sync(),
  );
  readonly call = callTool;
  readonly readerAllows = readerAllows;
  /** How often the reader has switched agent access on, which overrides a kernel's switch. */
  grants = 0;
  readonly #placement = placement();
  #lingering = 0;

  constructor() {
    super();
    // An extension may bring WebMCP late, and MAIDR saves its settings, without any event.
    const look = () => this.sync();
    for (const type of ["focus", "focusin", "click"])
      window.addEventListener(type, look, { capture: type === "focusin" });
    window.addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith("maidr-webmcp")) reloadSettings();
      this.sync();
    });
    const navigateTo = (target: Record<string, unknown>, { id }: { id?: string } = {}) => {
      const views = this.registry.acting.filter(({ key }) => id === undefined || this.registry.idOf(key) === id);
      return views.length === 1 && views[0].navigateTo({ ...target });
    };
    (window as { maidrLive?: object }).maidrLive ??= { navigateTo };
  }

  /** Shows a chart in `parent` until `signal` aborts. */
  mount(parent: Element, source: Source, signal: AbortSignal): View {
    const namesakes = this.registry.views.filter(({ reader }) => reader.chart.name === source.chart.name);
    const taken = new Set(namesakes.map(({ number }) => number));
    let number = 1;
    while (taken.has(number)) number++;
    const access: Access = {
      get hasKernel() {
        return !!view.kernel;
      },
      state: () => this.#accessOf(view),
      choose: (allowed) => {
        storeChoice(allowed);
        this.grants += Number(allowed);
        this.sync();
      },
    };
    const view: View = new View(source, number, () => this.registry.idOf(view.key), access, signal);
    parent.append(view.element);
    this.registry.add(view);
    view.element.addEventListener("maidr:navigate", () => this.#forgetWaiting(view), { signal });
    signal.addEventListener("abort", () => {
      this.registry.remove(view);
      this.sync();
    });
    this.sync();
    return view;
  }

  /** Turns the view of a stored chart into one of its kernel's. Its element, focus, position and id stay. */
  adopt(view: View, { chart, picture, key, kernel }: Source & { key: string }): View {
    this.registry.rekey(view, key);
    [view.kernel, view.withheld] = [kernel, undefined];
    view.update(chart, picture);
    this.sync();
    return view;
  }

  /** Brings the registration into line with the charts and the switches. */
  sync(): void {
    const { views } = this.registry;
    const permitted = new Set(this.registry.permitted(views));
    for (const view of views) {
      if (!permitted.has(view) && view.reader.waiting?.by === "agent") view.reader.waiting = undefined;
    }
    clearTimeout(this.#lingering);
    if (permitted.size) this.registration.open();
    else if (views.length) this.registration.close();
    else this.#lingering = setTimeout(() => this.registration.close(), LINGER);
    this.dispatchEvent(new Event("change"));
  }

  embedding(kernel?: Kernel, agentTools = true): Embedding {
    const byAuthor = !(agentTools && authorAllows()) && "switched off by the author";
    const switched = byAuthor || (!(readerAllows() && kernel?.allows !== false) && "switched off by the reader");
    const { obstacle } = this.registration;
    const page = switched || obstacle;
    const bridge = switched || this.#bridgeObstacle(kernel, obstacle);
    return { ...this.#placement, routes: { page: !page, bridge: !bridge }, reasons: { page, bridge } };
  }

  #bridgeObstacle(kernel: Kernel | undefined, obstacle: Obstacle | undefined): string | undefined {
    if (!kernel) return "no kernel";
    if (kernel.bridge === "off") return "MAIDR_WEBMCP_BRIDGE is off";
    // In a frame, registration can succeed and still reach no agent.
    return kernel.bridge === "auto" && !obstacle && this.#placement.frame === "top" ? "not needed" : undefined;
  }

  #accessOf({ kernel, reader }: View): { reach: Phrase; allowed?: boolean } {
    const { obstacle } = this.registration;
    const hasRoute = !obstacle || obstacle === "held by another copy" || !this.#bridgeObstacle(kernel, obstacle);
    const allowed = hasRoute && authorAllows() ? readerAllows() && kernel?.allows !== false : undefined;
    const { page, bridge } = this.embedding(kernel, reader.chart.agentTools).routes;
    if (page || bridge) return { reach: page && bridge ? "reachBoth" : page ? "reachPage" : "reachBridge", allowed };
    const byAuthor = !authorAllows() || !reader.chart.agentTools;
    if (!byAuthor && obstacle === "held by another copy") return { reach: "reachHeld", allowed };
    return { reach: byAuthor ? "reachAuthor" : allowed === false ? "reachRefused" : "reachNone", allowed };
  }

  /** Once the reader has moved in one view of a chart, a move that waits in another is out of date. */
  #forgetWaiting(moved: View): void {
    for (const view of this.registry.views)
      if (view.key === moved.key && view !== moved) view.reader.waiting = undefined;
  }
}

/** Every bundle that reads this payload version shares one `Page`. anywidget evaluates ours anew for each chart. */
export function thePage(): Page {
  const shared = globalThis as Record<symbol, Page | undefined>;
  const key = Symbol.for(`maidr-webmcp.page.${VERSION}`);
  shared[key] ??= new Page();
  return shared[key];
}
