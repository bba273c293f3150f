/** The runtime of a page without a kernel. Each chart is a picture beside a script element that holds its payload. */
import { inFigure, unfold } from "./figure";
import { mountStored } from "./stored";

const TYPE = "application/x-maidr-webmcp";
const PARTS = `img[data-maidr-webmcp], .maidr-webmcp > img, script[type="${TYPE}"]`;
/** Shared, so that a page that loads the runtime twice mounts each chart once. */
const CLAIMED = Symbol.for("maidr-webmcp.claimed");
type Data = Element & { [CLAIMED]?: boolean };

const mounted = new Map<Data, () => void>();

function mount(data: Data): void {
  const holder = data.parentElement as Element;
  const image = holder.querySelector("img");
  if (!image || data[CLAIMED]) return;
  // The holder may be a copy of one that was already a chart, as in the preview of a Quarto cross-reference.
  image.closest(".mw-chart")?.replaceWith(image);
  if (holder.closest(".tippy-box")) return;
  const controller = new AbortController();
  data[CLAIMED] = true;
  // The holder is left as it was found, since the page may put it back.
  mounted.set(data, () => {
    controller.abort();
    data[CLAIMED] = false;
    holder.replaceChildren(image, data);
  });
  mountStored(image, data.textContent, controller.signal, (source) => inFigure(source, image));
}

function scan(): void {
  for (const [data, unmount] of mounted) {
    if (!data.isConnected) {
      unmount();
      mounted.delete(data);
    }
  }
  for (const image of document.querySelectorAll<HTMLImageElement>("img[data-maidr-webmcp]")) unfold(image, TYPE);
  for (const data of document.querySelectorAll(`script[type="${TYPE}"]`)) mount(data);
}

function start(): void {
  scan();
  // A scan visits every chart, so one after each of the page's changes would be quadratic.
  const isOurs = (node: Node) => node instanceof Element && (node.matches(PARTS) || node.querySelector(PARTS));
  new MutationObserver((records) => {
    if (records.some(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes].some(isOurs))) scan();
  }).observe(document.documentElement, { childList: true, subtree: true });
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
