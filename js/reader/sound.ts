import type { Cell, Layer } from "../table/layer";
import { settings } from "./settings";

const TIMBRES: OscillatorType[] = ["sine", "triangle", "square", "sawtooth"];
const LOUDNESS: Record<string, number> = { sine: 1, triangle: 1, square: 0.4, sawtooth: 0.5 };
/** Later series add a partial at one of these multiples of the pitch. */
const PARTIALS = [0, 2, 3, 4, 6];
const LATE = 200;

/** A sound is a few notes, each with its start and length as fractions of the whole. */
interface Note {
  hertz: number;
  timbre: OscillatorType;
  level: number;
  start?: number;
  length?: number;
}

export interface Sound {
  notes: Note[];
  pan: number;
}

/** A knock, below any usual pitch. */
export const edgeSound = (pan: number): Sound => ({
  notes: [{ hertz: 90, timbre: "square", level: 1, length: 0.3 }],
  pan,
});

export function pointSound(layer: Layer, cell: Cell): Sound {
  const { pitch, vertical, roles } = layer.header;
  const { lowPitch, highPitch } = settings();
  const [point, value] = [layer.pointAt(cell), layer.measureAt(cell)];
  const pan =
    2 * (vertical === "order" ? across(layer, point) : share(cell.col, 0, layer.rows[cell.row].length - 1)) - 1;
  if (Number.isNaN(value)) {
    return { pan, notes: [0, 0.5].map((start) => ({ hertz: 130, timbre: "sawtooth", level: 1, start, length: 0.25 })) };
  }
  const scale = pitch.log ? Math.log : Number;
  const hertz = lowPitch + (highPitch - lowPitch) * share(scale(value), scale(pitch.low), scale(pitch.high));
  const named = roles.series !== null && !layer.header.entryLabels.length && layer.column(roles.series);
  const series = (named && named.kind === "text" && named.values[point]) || 0;
  const notes: Note[] = [{ hertz, timbre: TIMBRES[series % TIMBRES.length], level: 1 }];
  const partial = PARTIALS[Math.floor(series / TIMBRES.length) % PARTIALS.length];
  if (partial) notes.push({ hertz: hertz * partial, timbre: "sine", level: 0.4 });
  // Zero keeps its pitch, and gains a high tick.
  if (value === 0) notes.push({ hertz: 3000, timbre: "sine", level: 0.6, length: 0.2 });
  return { notes, pan };
}

const share = (value: number, low: number, high: number) => (high > low ? (value - low) / (high - low) : 0.5);

/** How far along the x axis a scattered point lies. Row 0 is in order of x. */
function across(layer: Layer, point: number): number {
  const { column: key } = layer.rows[0].reading.say[0];
  const { values, labels } = layer.column(key);
  const { min, max } = layer.header.fields.find((field) => field.key === key) ?? {};
  const [low, high] = min === undefined || max === undefined ? [0, labels.length - 1] : [values[min], values[max]];
  return Number.isNaN(values[point]) ? 0.5 : share(values[point], low, high);
}

let context: AudioContext | undefined;
let playing: GainNode | undefined;

/** Plays at once or not at all. A browser keeps sound off until the first gesture, and a late tone would mislead. */
export function play(sound: Sound, seconds = 0.25): void {
  if (context?.state === "running") {
    schedule(context, sound, seconds);
    return;
  }
  if (!navigator.userActivation?.hasBeenActive) return;
  const asked = performance.now();
  // Starting the audio device is slow, and the words must not wait for it.
  setTimeout(async () => {
    context ??= new AudioContext();
    const started = performance.now();
    await context.resume();
    if (performance.now() - started < LATE && started - asked < 2 * LATE) schedule(context, sound, seconds);
  });
}

function schedule(audio: AudioContext, { notes, pan }: Sound, seconds: number): void {
  const now = audio.currentTime;
  playing?.gain.setTargetAtTime(0, now, 0.005);
  playing = new GainNode(audio, { gain: settings().volume / 200 });
  playing.connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
  for (const { hertz, timbre, level, start = 0, length = 1 } of notes) {
    const [from, to] = [now + start * seconds, now + (start + length) * seconds];
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(level * LOUDNESS[timbre], from + Math.min(0.005, (to - from) / 4));
    envelope.gain.linearRampToValueAtTime(0, to);
    const oscillator = new OscillatorNode(audio, { type: timbre, frequency: hertz });
    oscillator.connect(envelope).connect(playing);
    oscillator.start(from);
    oscillator.stop(to);
  }
}
