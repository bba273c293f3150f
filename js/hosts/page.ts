/** The runtime of a page without a kernel. Each chart is a picture beside a script element that holds its payload. */
import { mountStored } from "./stored";

const mounted = new Map<Element, AbortController>();

function scan(): void {
  for (const [holder, controller] of mounted) {
    if (!holder.isConnected) {
      controller.abort();
      mounted.delete(holder);
    }
  }
  for (const script of document.querySelectorAll('script[type="application/x-maidr-webmcp"]')) {
    const holder = script.parentElement as Element;
    const image = holder.querySelector("img");
    const controller = new AbortController();
    mounted.set(holder, controller);
    script.remove();
    if (image) mountStored(image, script.textContent, controller.signal);
  }
}

function start(): void {
  scan();
  const isElement = (node: Node) => node instanceof Element;
  new MutationObserver((records) => {
    if (records.some(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes].some(isElement))) scan();
  }).observe(document.documentElement, { childList: true, subtree: true });
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
