/** Connects the keyboard, the pointer and focus to a reader. */
import { commandsFor, sayLabel } from "./commands";
import type { Access } from "./dialogs/settings";
import { focusedNear, onKeyWithin } from "./dom";
import { keyName } from "./keys";
import { markAt } from "./pointer";
import { AFTER_FOCUS, type Reader } from "./reader";

export function listen(reader: Reader, access: Access, signal: AbortSignal): void {
  listenToKeys(reader, access, signal);
  listenToPointer(reader, signal);
  const { frame } = reader.stage;
  const resume = () => reader.resume(AFTER_FOCUS);
  const showHint = () =>
    reader.voice.line.textContent || reader.voice.show(reader.stage.focusable.ariaDescription ?? "");
  frame.addEventListener("focusin", showHint, { signal });
  frame.addEventListener("focusin", resume, { signal });
  window.addEventListener("focus", resume, { signal });
  document.addEventListener("visibilitychange", resume, { signal });
  frame.addEventListener("focusout", () => reader.quieten(), { signal });
  reader.review.addEventListener("beforeinput", (event) => event.preventDefault(), { signal });
  reader.review.addEventListener("blur", () => document.hasFocus() && reader.review.setAttribute("hidden", ""), {
    signal,
  });
}

function listenToKeys(reader: Reader, access: Access, signal: AbortSignal): void {
  let commands: Map<string, () => void> | undefined;
  let wantsLabel = false;
  const onKey = (event: KeyboardEvent) => {
    const name = keyName(event);
    const stops = event.key === "Control" || event.key === "Meta" || name === "Escape";
    const stopped = stops && !event.repeat && reader.autoplay.isPlaying;
    if (stopped && reader.layer && reader.cell) reader.arrive(reader.layer, reader.cell);
    if (name === undefined) return;
    // Otherwise the key would run a notebook command, or turn a slide.
    event.stopPropagation();
    if (focusedNear(reader.review) === reader.review && name !== "r" && name !== "Escape") return;
    event.preventDefault();
    if (name.includes("Arrow")) reader.autoplay.stop();
    commands ??= commandsFor(reader, access);
    if (wantsLabel && name.length === 1) sayLabel(reader, name);
    else if (!stopped) commands.get(name)?.();
    wantsLabel = !wantsLabel && name === "l";
  };
  onKeyWithin(reader.stage.frame, onKey, signal);
  // A Quarto site opens its search when F, S or Slash comes up.
  reader.stage.root.addEventListener("keyup", (event) => event.key.length === 1 && event.stopPropagation(), { signal });
}

/** Inside the chart the pointer moves the reader. Outside it only shows a point, so that it cannot interrupt. */
function listenToPointer(reader: Reader, signal: AbortSignal): void {
  const { focusable, image } = reader.stage;
  const follow = ({ clientX, clientY }: MouseEvent) => {
    const { left, top, width, height } = image.getBoundingClientRect();
    const hit = markAt(reader.chart, (clientX - left) / width, (clientY - top) / height);
    if (!hit) return;
    const [layer, cell] = hit;
    if (!reader.isListening) {
      reader.highlight.point(layer, cell, reader.chart.subplots[layer.subplot].box);
      reader.voice.show(layer.text(cell));
    } else if (layer !== reader.layer || cell.row !== reader.cell?.row || cell.col !== reader.cell.col) {
      reader.arrive(layer, cell);
    }
  };
  const restore = () => {
    if (reader.isListening) return;
    reader.refresh();
    reader.voice.show(reader.text ?? "");
  };
  focusable.addEventListener("pointermove", follow, { signal });
  focusable.addEventListener("click", (event) => event.detail && follow(event), { signal });
  focusable.addEventListener("pointerleave", restore, { signal });
}
