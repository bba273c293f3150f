/** What each key does. */
import { type Phrase, phrase } from "../phrases";
import type { Direction } from "./cursor";
import { showDescription } from "./dialogs/description";
import { showGoTo } from "./dialogs/go-to";
import { showHelp } from "./dialogs/help";
import { type Access, showSettings } from "./dialogs/settings";
import { focusedNear } from "./dom";
import * as moves from "./moves";
import { AFTER_FOCUS, type Reader } from "./reader";
import { pointSound } from "./sound";

const NEXT_TEXT_MODE = { verbose: "terse", terse: "off", off: "verbose" } as const;

function report(reader: Reader, what: Phrase, value: boolean | string, delay = 0): void {
  const words = typeof value === "string" ? value : phrase(value ? "on" : "off");
  reader.voice.say(phrase("is", { label: phrase(what), value: words }), delay);
}

function repeat(reader: Reader): void {
  const { layer, cell } = reader;
  if (layer && cell) {
    reader.voice.say(layer.text(cell, reader.modes.text === "terse"));
    reader.sound(pointSound(layer, cell));
  } else if (!layer && reader.hasOverview) moves.saySubplot(reader);
  else reader.voice.say(phrase("noPosition"));
}

function sayPosition(reader: Reader): void {
  const { layer, cell } = reader;
  if (!layer || !cell) {
    repeat(reader);
    return;
  }
  const { rows, header } = layer;
  const parts = [
    phrase("position", { number: cell.col + 1, count: rows[cell.row].length }),
    rows.length > 1 &&
      header.vertical !== "order" &&
      phrase("positionRow", { number: cell.row + 1, count: rows.length }),
    reader.chart.subplots[layer.subplot].layers.length > 1 && moves.layerPlace(reader, layer),
    reader.hasOverview && moves.subplotPhrase(reader, "inSubplot"),
  ];
  reader.voice.say(parts.filter(Boolean).join(", "));
}

export function sayLabel(reader: Reader, key: string): void {
  const { chart } = reader;
  const layer = reader.layer ?? chart.subplots[reader.subplot ?? 0]?.layers[0];
  const third = layer?.columns.get("z") ?? layer?.columns.get(layer.header.roles.series ?? "");
  const labels = new Map<string, [Phrase, string | undefined]>([
    ["x", ["labelX", layer?.header.xLabel]],
    ["y", ["labelY", layer?.header.yLabel]],
    ["z", ["labelZ", third?.label]],
    [
      "t",
      ["labelT", (reader.layer && reader.hasOverview && layer?.header.title) || chart.title || layer?.header.title],
    ],
    ["s", ["labelS", chart.subtitle]],
    ["c", ["labelC", chart.caption]],
  ]);
  const label = labels.get(key);
  if (label) report(reader, label[0], label[1] || phrase("noLabel"));
  else reader.voice.say(phrase("labelKeys"));
}

function toggleBraille(reader: Reader): void {
  const { braille, stage } = reader;
  const on = !braille.isOn;
  if (!on) stage.focusable.focus({ preventScroll: true });
  braille.field.hidden = !on;
  reader.refresh();
  // The field announces itself, and a message would cover its cells.
  if (on) braille.field.focus({ preventScroll: true });
  else if (reader.voice.isIdle) report(reader, "braille", false, AFTER_FOCUS);
}

function toggleReview({ review, voice, braille, stage }: Reader): void {
  if (!review.hidden) {
    (braille.isOn ? braille.field : stage.focusable).focus({ preventScroll: true });
    return;
  }
  Object.assign(review, { hidden: false, value: voice.last });
  review.focus({ preventScroll: true });
  review.setSelectionRange(0, 0);
}

function goBack(reader: Reader): void {
  const focused = focusedNear(reader.stage.root);
  if (focused === reader.review) toggleReview(reader);
  else if (focused === reader.braille.field) toggleBraille(reader);
  else moves.goOut(reader);
}

export function commandsFor(reader: Reader, access: Access): Map<string, () => void> {
  const { modes } = reader;
  const toggle = (mode: "sound" | "monitor") => {
    modes[mode] = !modes[mode];
    report(reader, mode, modes[mode]);
  };
  const speed = (by: number) => () => {
    const value = reader.autoplay.changeSpeed(by);
    if (!reader.autoplay.isPlaying) report(reader, "speed", phrase("speedValue", { value }));
  };
  const commands = new Map<string, () => void>([
    ["Home", () => moves.step(reader, "left", true)],
    ["End", () => moves.step(reader, "right", true)],
    ["PageUp", () => moves.changeLayer(reader, 1)],
    ["PageDown", () => moves.changeLayer(reader, -1)],
    ["Enter", () => moves.enterSubplot(reader)],
    ["Escape", () => goBack(reader)],
    ["[", () => moves.toExtreme(reader, -1)],
    ["]", () => moves.toExtreme(reader, 1)],
    [".", speed(1)],
    [",", speed(-1)],
    ["/", speed(0)],
    [" ", () => repeat(reader)],
    ["p", () => sayPosition(reader)],
    ["g", () => showGoTo(reader)],
    ["d", () => showDescription(reader)],
    ["b", () => toggleBraille(reader)],
    ["r", () => toggleReview(reader)],
    ["s", () => toggle("sound")],
    ["m", () => (reader.chart.live || access.hasKernel ? toggle("monitor") : reader.voice.say(phrase("notLive")))],
    ["c", () => report(reader, "contrast", reader.stage.root.classList.toggle("mw-contrast"))],
    ["Ctrl+/", () => showHelp(reader)],
    ["Ctrl+,", () => showSettings(reader, access)],
  ]);
  commands.set("t", () => {
    modes.text = NEXT_TEXT_MODE[modes.text];
    report(reader, "text", phrase(modes.text));
  });
  for (const arrow of ["Left", "Right", "Up", "Down"]) {
    const direction = arrow.toLowerCase() as Direction;
    commands.set(`Arrow${arrow}`, () => moves.step(reader, direction, false));
    commands.set(`Ctrl+Arrow${arrow}`, () => moves.step(reader, direction, true));
    commands.set(`Ctrl+Shift+Arrow${arrow}`, () => moves.autoplay(reader, direction));
  }
  return commands;
}
