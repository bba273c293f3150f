import type { ColumnHeader, DateUnit, Format, Ref } from "./header";

export type Numbers = Uint8Array | Int16Array | Int32Array | Float32Array | Float64Array;
export type Arrays = (ref: Ref) => Numbers;

/** How much to cut from the end of "2024-03-05T10:20:30.123456". */
const CUT: Record<DateUnit, number> = { Y: 22, M: 19, D: 16, s: 7, ms: 3, us: 0 };

const pad = (number: number, digits = 2) => String(number).padStart(digits, "0");

/** One field of every point. Values are numbers, milliseconds since 1970, or places in `labels`; NaN is missing. */
export class Column {
  readonly kind: ColumnHeader["kind"];
  readonly label: string;
  readonly labels: string[];
  readonly format: Format;
  readonly unit: DateUnit;
  readonly values: Numbers;
  readonly offsets?: Numbers;
  readonly shown?: Column;

  constructor(header: ColumnHeader, arrays: Arrays) {
    this.kind = header.kind;
    this.label = header.label;
    this.labels = header.labels ?? [];
    this.format = header.format ?? {};
    this.unit = header.unit ?? "D";
    this.values = arrays(header.values);
    this.offsets = header.offsets && arrays(header.offsets);
    this.shown = header.shown && new Column(header.shown, arrays);
  }

  /** A date as the clocks of its own time zone show it. */
  wall(index: number): number {
    return this.values[index] + (this.offsets ? this.offsets[index] * 60_000 : 0);
  }

  /** One value as plain JSON. A date is an ISO 8601 string. */
  item(index: number): string | number | null {
    const value = this.values[index];
    const shown = this.shown?.item(index) ?? null;
    if (shown !== null || Number.isNaN(value)) return shown;
    if (this.kind === "number") return value;
    if (this.kind === "text") return this.labels[value];
    const wall = this.wall(index);
    const whole = Math.floor(wall + 0.0005);
    const full = new Date(whole).toISOString().slice(0, -1) + pad(Math.max(0, Math.round((wall - whole) * 1000)), 3);
    const text = full.slice(0, full.length - CUT[this.unit]);
    if (!this.offsets || !text.includes("T")) return text;
    const minutes = Math.abs(this.offsets[index]);
    return `${text}${this.offsets[index] < 0 ? "-" : "+"}${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;
  }
}
