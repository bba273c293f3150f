/** The keys that move the reader. */
import { type Phrase, phrase } from "../phrases";
import type { Cell, Layer } from "../table/layer";
import { counterpart, type Direction, extreme, firstCell, isLevel, nextSubplot, pathFrom } from "./cursor";
import { AFTER_FOCUS, type Reader } from "./reader";
import { edgeSound } from "./sound";

function edge(reader: Reader, message: Phrase, direction?: Direction): void {
  if (reader.modes.text !== "off") reader.voice.say(phrase(message));
  reader.sound(edgeSound(direction === "left" ? -1 : direction === "right" ? 1 : 0));
}

/** Runs `act` from the reader's cell, or from the layer's first if they have not moved yet. */
function fromCell(reader: Reader, act: (layer: Layer, cell: Cell) => void): void {
  const cell = reader.cell ?? (reader.layer && firstCell(reader.layer));
  if (reader.layer && cell) act(reader.layer, cell);
  else if (!reader.layer && reader.hasOverview) saySubplot(reader);
  else reader.voice.say(phrase("noPoints"));
}

export function step(reader: Reader, direction: Direction, toEdge: boolean): void {
  if (!reader.layer && reader.hasOverview) {
    stepSubplot(reader, direction, toEdge);
    return;
  }
  fromCell(reader, (layer, cell) => {
    const anchor = isLevel(direction) ? undefined : (reader.anchor ?? cell);
    const path = pathFrom(layer, cell, direction, anchor, toEdge ? undefined : 1);
    if (toEdge ? !path.length : !reader.cell) reader.arrive(layer, cell);
    else if (path.length) reader.arrive(layer, path.at(toEdge ? path.length - 1 : 0));
    else edge(reader, "edge", direction);
    reader.anchor = anchor;
  });
}

export function autoplay(reader: Reader, direction: Direction): void {
  fromCell(reader, (layer, cell) => {
    const ahead = pathFrom(layer, cell, direction);
    const path = reader.cell ? ahead : { length: ahead.length + 1, at: (n: number) => (n ? ahead.at(n - 1) : cell) };
    if (!path.length) return edge(reader, "edge", direction);
    reader.autoplay.start(layer, path, (at, seconds, isLast) =>
      reader.arrive(layer, at, isLast ? {} : { passing: seconds }),
    );
  });
}

export function toExtreme(reader: Reader, sign: 1 | -1): void {
  fromCell(reader, (layer, cell) => {
    const found = extreme(layer, cell, sign);
    const which = phrase(sign > 0 ? "maximum" : "minimum");
    if (found) reader.arrive(layer, found, { around: (point) => point && `${point}, ${which}` });
    else reader.voice.say(phrase("noValues"));
  });
}

export function layerName({ header }: Layer): string {
  return header.seriesCount === 1 ? `${header.name}, ${header.series[0].name}` : header.name;
}

export function layerPlace({ chart }: Reader, layer: Layer): string {
  const { layers } = chart.subplots[layer.subplot];
  return phrase("layer", { number: layers.indexOf(layer) + 1, count: layers.length, name: layerName(layer) });
}

export function changeLayer(reader: Reader, by: 1 | -1): void {
  const { layer, cell } = reader;
  const layers = layer ? reader.chart.subplots[layer.subplot].layers : [];
  const next = layer && layers[layers.indexOf(layer) + by];
  if (!next) {
    edge(reader, "noLayer");
    return;
  }
  const first = firstCell(next);
  const there = first && cell ? counterpart(layer, cell, next, first.row, true) : first;
  const place = layerPlace(reader, next);
  if (there)
    reader.arrive(next, there, { around: (point) => (point ? phrase("layerAt", { layer: place, point }) : place) });
  else settle(reader, next, `${place}. ${phrase("noPoints")}`);
}

/** Puts the reader in a layer, or with none in the overview, but on no point. */
function settle(reader: Reader, layer: Layer | undefined, words: string): void {
  reader.autoplay.stop();
  [reader.layer, reader.cell] = [layer, undefined];
  reader.refresh();
  reader.voice.say(words);
}

export function subplotPhrase({ chart, subplot = 0 }: Reader, key: Phrase): string {
  const { name, kind } = chart.subplots[subplot];
  return phrase(key, { number: subplot + 1, count: chart.subplots.length, name: name || phrase("untitled"), kind });
}

function withUnread(reader: Reader, key: Phrase): string {
  const { unread } = reader.chart.subplots[reader.subplot ?? 0];
  return `${subplotPhrase(reader, key)} ${unread.length ? phrase("hintUnread", { parts: unread.join("; ") }) : ""}`;
}

export function saySubplot(reader: Reader): void {
  reader.subplot ??= 0;
  const { layers, unread, notes } = reader.chart.subplots[reader.subplot];
  const key = layers.length ? "subplot" : unread.length || notes.length ? "subplotUnread" : "subplotEmpty";
  settle(reader, undefined, withUnread(reader, key) + (layers.length ? "" : ` ${notes.join(" ")}`));
}

function stepSubplot(reader: Reader, direction: Direction, toEdge: boolean): void {
  const { chart, subplot: from } = reader;
  let to = from === undefined ? 0 : nextSubplot(chart, from, direction);
  if (to === undefined) {
    edge(reader, "noSubplot", direction);
    return;
  }
  for (let next: number | undefined = to; toEdge && next !== undefined; next = nextSubplot(chart, next, direction))
    to = next;
  reader.subplot = to;
  saySubplot(reader);
}

export function enterSubplot(reader: Reader): void {
  if (reader.layer || !reader.hasOverview) return;
  reader.subplot ??= 0;
  const { layers } = reader.chart.subplots[reader.subplot];
  const hint = layers.length > 1 ? ` ${phrase("hintLayers", { count: layers.length })}` : "";
  if (layers.length) settle(reader, layers[0], subplotPhrase(reader, "entered") + hint);
  else saySubplot(reader);
}

export function goOut(reader: Reader): void {
  if (reader.layer && reader.hasOverview) settle(reader, undefined, subplotPhrase(reader, "returned"));
  else {
    reader.stage.leave();
    reader.voice.say(phrase("left"), AFTER_FOCUS);
  }
}
