/** The reader's and the author's switches. The reader's is stored where MAIDR stores it, so one choice holds in both. */
import { load, store } from "../storage";

const KEY = "maidr-settings";

/** The choice that could not be stored, which holds until the page closes. */
let unstored: boolean | undefined;

export function readerAllows(): boolean {
  return unstored ?? (load(KEY).general as { agentTools?: unknown } | undefined)?.agentTools !== false;
}

export function storeChoice(agentTools: boolean): void {
  const stored = load(KEY);
  unstored = store(KEY, { ...stored, general: { ...(stored.general as object), agentTools } }) ? undefined : agentTools;
}

export function authorAllows(): boolean {
  const tags = document.querySelectorAll<HTMLMetaElement>('meta[name="maidr-webmcp" i]');
  return ![...tags].some(({ content }) => content.trim().toLowerCase() === "off");
}
