import type { Column } from "../../table/column";
import type { Json } from "../../table/header";

export const PERIODS = ["year", "quarter", "month", "day", "weekday", "hour"] as const;
export type Period = (typeof PERIODS)[number];

const DAY = 86_400_000;
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export interface Groups {
  /** The group of each point. Groups are numbered as they first appear. */
  member: Int32Array;
  /** What makes each group one: its value or its period, as a number. */
  codes: number[];
  key(group: number): Json;
}

export function group(points: Int32Array, column?: Column, period?: Period): Groups {
  const member = new Int32Array(points.length);
  if (!column) return { member, codes: [0], key: () => null };
  const codeOf = period ? periodCoder(column, period) : (point: number) => column.values[point];
  const numbers = new Map<number, number>();
  const firsts: number[] = [];
  let [lastCode, lastGroup] = [Number.POSITIVE_INFINITY, 0];
  for (let i = 0; i < points.length; i++) {
    const code = codeOf(points[i]);
    if (!Object.is(code, lastCode)) {
      lastCode = code;
      lastGroup = numbers.get(code) ?? firsts.length;
      if (lastGroup === firsts.length) {
        numbers.set(code, lastGroup);
        firsts.push(points[i]);
      }
    }
    member[i] = lastGroup;
  }
  const codes = [...numbers.keys()];
  return { member, codes, key: (at) => (period ? periodKey(codes[at], period) : column.item(firsts[at])) };
}

function periodCoder(column: Column, period: Period): (point: number) => number {
  const cyclic = (value: number, length: number) => value - Math.floor(value / length) * length;
  const dayOf = (point: number) => Math.floor(column.wall(point) / DAY);
  if (period === "hour") return (point) => cyclic(Math.floor(column.wall(point) / 3_600_000), 24);
  if (period === "weekday") return (point) => cyclic(dayOf(point) + 3, 7);
  if (period === "day") return dayOf;
  const months = { year: 12, quarter: 3, month: 1 }[period];
  const date = new Date(0);
  let [lastDay, lastCode] = [Number.NaN, Number.NaN];
  return (point) => {
    const day = dayOf(point);
    if (day !== lastDay) {
      date.setTime(day * DAY);
      lastDay = day;
      lastCode = Math.floor((date.getUTCFullYear() * 12 + date.getUTCMonth()) / months);
    }
    return lastCode;
  };
}

function periodKey(code: number, period: Period): Json {
  if (Number.isNaN(code)) return null;
  if (period === "weekday") return WEEKDAYS[code];
  if (period === "hour") return code;
  if (period === "day") return new Date(code * DAY).toISOString().slice(0, -14);
  const parts = { year: 1, quarter: 4, month: 12 }[period];
  const [year, part] = [String(Math.floor(code / parts)).padStart(4, "0"), String((code % parts) + 1)];
  return period === "year" ? year : `${year}-${period === "quarter" ? `Q${part}` : part.padStart(2, "0")}`;
}
