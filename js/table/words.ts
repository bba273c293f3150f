/** Values as the reader hears them. */
import { phrase } from "../phrases";
import type { Column } from "./column";
import { parsePeriod } from "./dates";
import type { Format } from "./header";

const LOCALE = "en-US";
const formatters = new Map<string, { format(value: number): string }>();

/** Making an Intl formatter takes far longer than using one. */
function intl(kind: "NumberFormat" | "DateTimeFormat", value: number, options: object, locale = LOCALE): string {
  const key = JSON.stringify([kind, locale, options]);
  const formatter = formatters.get(key) ?? new (Intl[kind] as typeof Intl.NumberFormat)(locale, options);
  formatters.set(key, formatter);
  return formatter.format(value);
}

/** Line breaks become spaces, and controls and direction overrides go. Joiners stay. */
export function speakable(text: string): string {
  return text
    .replace(/[\t-\r\u0085\u2028\u2029]+/g, " ")
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\ufeff]/gu, "")
    .trim();
}

/** In full if that is short; else to four digits or two decimals, and more until it differs from its neighbours. */
export function plainNumber(value: number, neighbours: number[] = []): string {
  if (value === 0) return "0";
  const magnitude = Math.floor(Math.log10(Math.abs(value)));
  const round = (number: number, digits: number) => Number(number.toPrecision(digits));
  const extreme = magnitude < -6 || magnitude > 15;
  let digits = round(value, 7) === round(value, 13) ? 7 : 4;
  if (!extreme) digits = Math.min(17, Math.max(digits, magnitude + 3));
  // Values that differ only in float64's last digits are the same value with rounding error.
  const others = neighbours.filter((other) => Math.abs(other - value) > Math.abs(value) * 4 * Number.EPSILON);
  while (digits < 17 && others.some((other) => round(other, digits) === round(value, digits))) digits++;
  const rounded = round(value, digits);
  if (extreme) return rounded.toExponential();
  return String(rounded).replace(/^-?\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

function formatted(value: number, { type, decimals, currency = "USD", locale }: Format): string | undefined {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  if (type === "currency") return intl("NumberFormat", value, { style: "currency", currency, ...digits }, locale);
  if (type === "number") return intl("NumberFormat", value, digits, locale);
  if (type === "percent") return `${(value * 100).toFixed(decimals ?? 1)}%`;
  if (type === "fixed") return value.toFixed(decimals ?? 2);
  if (type === "scientific") return value.toExponential(decimals ?? 2);
  return undefined;
}

function numberWords(value: number, format: Format, neighbours: number[]): string {
  const { scale = 1, prefix = "", suffix = "" } = format;
  const asFormatted = formatted(value, format);
  // A format may round, but it may not turn a value into zero.
  if (asFormatted !== undefined && (value === 0 || /[^\P{Nd}0\u0660\u06f0]/u.test(asFormatted))) return asFormatted;
  if (format.type === "percent") return `${plainNumber(value * 100)}%`;
  const scaled = neighbours.map((other) => other * scale);
  return prefix + plainNumber(value * scale, scaled) + suffix;
}

function dateWords(column: Column, index: number): string {
  const { unit } = column;
  const options = { timeZone: "UTC", year: "numeric", month: unit === "Y" ? undefined : "long" };
  const day = intl("DateTimeFormat", column.wall(index), {
    ...options,
    day: "YM".includes(unit) ? undefined : "numeric",
  });
  const [, time, zone] = /T([\d:.]+)(.*)/.exec(String(column.item(index))) ?? [];
  return time ? `${day} ${time.replace(/:00$/, "")}${zone && ` UTC${zone.replace("+00:00", "")}`}` : day;
}

/** `neighbours` are points from whose values this one should sound different. */
export function words(column: Column, index: number, neighbours: number[] = []): string {
  const item = column.item(index);
  const { format, kind, values } = column;
  if (item === null) return phrase("missing");
  try {
    if (format.type === "date") {
      const time =
        kind === "date" ? column.wall(index) : kind === "number" ? values[index] : parsePeriod(`${item}`)?.start;
      if (time !== undefined && !Number.isNaN(time)) {
        return intl("DateTimeFormat", time, { ...format.dateOptions, timeZone: "UTC" }, format.locale);
      }
    }
    if (typeof item === "number") {
      const others = neighbours.map((at) => values[at]);
      return numberWords(item, format, others);
    }
  } catch (error) {
    // Intl refuses an unknown locale, currency or option. The value is then said as it stands.
    if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
  }
  const asWritten = kind !== "date" || format.type === "iso" || typeof column.shown?.item(index) === "string";
  return asWritten ? speakable(String(item)) : dateWords(column, index);
}
