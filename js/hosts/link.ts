/** This frame's line to one kernel. It reports charts and consent, and runs the calls that the kernel relays. */
import type { AnyModel } from "@anywidget/types";
import { thePage } from "../page/page";
import { isInFront } from "../page/registry";
import type { Kernel, View } from "../page/view";
import { openSubshell, type Sender } from "./subshell";

/** Requests from maidr_webmcp/bridge/relay.py. Every tab receives each one. */
export type Request =
  | { kind: "roll"; ticket: string }
  | {
      kind: "call";
      ticket: string;
      frame: string;
      tool: string;
      input: unknown;
      names: Record<string, string>;
      elsewhere: boolean;
      /** The report by which the call was routed, unless the kernel has only just asked for one. */
      basis: number | null;
    }
  | { kind: "cancel"; ticket: string };

/** A model that has a view here. */
export interface Member {
  model: AnyModel;
  kernel: Kernel;
  revision: number;
}

const SETTLE = 30;

export class Link {
  readonly members = new Map<string, Member>();
  readonly #page = thePage();
  readonly #frame = Math.random().toString(36).slice(2);
  #subshell?: Sender;
  #sequence = 0;
  #reported = "";
  #reportedAt = 0;
  #consent = "";
  #timer = 0;
  #lastRoll = "";
  /** Where a message goes once the last view has gone. */
  #lastModel: AnyModel;
  #lastMove?: { ticket: string; waiting: unknown };

  constructor(
    readonly token: string,
    model: AnyModel,
  ) {
    this.#lastModel = model;
    this.#page.addEventListener("change", () => this.changed());
    window.addEventListener("pagehide", () => this.#send({ kind: "gone" }));
    openSubshell(model).then((sender) => {
      this.#subshell = sender;
      if (sender) this.#report();
    });
  }

  static for(token: string, model: AnyModel): Link {
    const shared = globalThis as Record<symbol, Link | undefined>;
    const key = Symbol.for(`maidr-webmcp.link.${token}`);
    shared[key] ??= new Link(token, model);
    return shared[key];
  }

  join(key: string, member: Member): void {
    this.members.set(key, member);
    this.#lastModel = member.model;
  }

  /** A change of consent goes at once. Others are gathered, as a notebook mounts many charts in a row. */
  changed(): void {
    clearTimeout(this.#timer);
    const tellIfNew = () => this.#hasNews && this.#report();
    if (this.#consent === this.#consentNow()) this.#timer = setTimeout(tellIfNew, SETTLE);
    else this.#report();
  }

  tellPosition(key: string, position: object | null, moved: boolean): void {
    this.#send({ kind: "position", sequence: ++this.#sequence, key, position, moved });
  }

  receive(request: Request): void {
    if (request.kind === "roll") {
      if (request.ticket !== this.#lastRoll) this.#report(request.ticket);
      this.#lastRoll = request.ticket;
    } else if (request.kind === "cancel") {
      for (const { reader } of this.#views) {
        if (request.ticket === this.#lastMove?.ticket && reader.waiting === this.#lastMove.waiting)
          reader.waiting = undefined;
      }
    } else if (request.frame === this.#frame) {
      if (request.basis !== null && (request.basis !== this.#reportedAt || this.#hasNews)) {
        this.#send({ kind: "result", ticket: request.ticket, result: { ok: false, error: "outdated" } });
        return;
      }
      const listed = new Map(this.#listed().map((chart) => [chart.view.key, chart]));
      const charts = Object.entries(request.names).flatMap(([key, id]) => {
        const chart = listed.get(key);
        return chart ? [{ ...chart, id }] : [];
      });
      const result = this.#page.call(request.tool, { charts, elsewhere: request.elsewhere }, request.input);
      if (result.applied === "on-next-focus")
        this.#lastMove = { ticket: request.ticket, waiting: charts[0].view.reader.waiting };
      this.#send({ kind: "result", ticket: request.ticket, result });
    }
  }

  get #hasNews(): boolean {
    return JSON.stringify(this.#presence()) !== this.#reported;
  }

  get #views(): View[] {
    return this.#page.registry.views.filter(({ kernel }) => kernel?.token === this.token);
  }

  #listed() {
    return this.#page.registry.listed().filter(({ view }) => view.kernel?.token === this.token);
  }

  #consentNow(): string {
    return `${this.#page.readerAllows()} ${this.#page.grants}`;
  }

  #presence(): object {
    const views = new Map(this.#views.map((view) => [view.key, view]));
    const context = (this.#lastModel.widget_manager as { context?: { path?: string } } | undefined)?.context;
    // Finding an embedding searches the document, and most charts have the same.
    const embeddings = new Map<string, object>();
    const embedding = (kernel: Kernel, agentTools?: boolean) => {
      const alike = `${kernel.allows} ${agentTools}`;
      if (!embeddings.has(alike)) embeddings.set(alike, this.#page.embedding(kernel, agentTools));
      return embeddings.get(alike);
    };
    return {
      refused: !this.#page.readerAllows(),
      grants: this.#page.grants,
      notebook: context?.path,
      shown: [...this.members].map(([key, { revision, kernel }]) => ({
        key,
        revision,
        embedding: embedding(kernel, views.get(key)?.reader.chart.agentTools),
      })),
      listed: this.#listed().map(({ id, view }) => ({
        id,
        key: view.key,
        inside: view.reader.isInside,
        listening: view.reader.isListening,
        front: isInFront(view) && !document.hidden,
        visited: view.visited,
      })),
    };
  }

  #report(roll?: string): void {
    const presence = this.#presence();
    [this.#reported, this.#consent] = [JSON.stringify(presence), this.#consentNow()];
    this.#reportedAt = ++this.#sequence;
    this.#send({
      kind: "presence",
      roll,
      sequence: this.#reportedAt,
      counts: this.#page.registration.counts,
      ...presence,
    });
  }

  #send(message: object): void {
    const sent = JSON.parse(JSON.stringify({ frame: this.#frame, ...message }));
    const [member] = this.members.values();
    sendQuietly(() => (this.#subshell ? this.#subshell(sent) : (member?.model ?? this.#lastModel).send(sent)));
  }
}

/** After a kernel restart the views remain, and sending throws. The chart still works without its kernel. */
export function sendQuietly(send: () => void): void {
  try {
    send();
  } catch {
    // There is nobody to tell.
  }
}
