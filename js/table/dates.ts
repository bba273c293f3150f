const ISO =
  /^(\d{4})(?:-Q([1-4])|-(\d\d)(?:-(\d\d)(?:[T ](\d\d)(?::(\d\d)(?::(\d\d)(\.\d+)?)?)?(Z|[+-]\d\d(?::?\d\d)?)?)?)?)?$/i;

/** From `start` up to `end`, in wall-clock milliseconds. `offset` is in minutes, if the text names a zone. */
export interface Period {
  start: number;
  end: number;
  offset?: number;
}

/** The stretch of time that an ISO 8601 text names: "2024" is all of that year, and a time of day is an instant. */
export function parsePeriod(text: string): Period | undefined {
  const match = ISO.exec(text.trim());
  if (!match) return undefined;
  const [, year, quarter, month, day, hour, minute = 0, second = 0, fraction = 0, zone] = match;
  const firstMonth = quarter ? (Number(quarter) - 1) * 3 : Number(month ?? 1) - 1;
  const at = (months: number, days = 0) =>
    new Date(0).setUTCFullYear(Number(year), firstMonth + months, Number(day ?? 1) + days);
  if (new Date(at(0)).getUTCMonth() !== firstMonth) return undefined;
  if (!hour) return { start: at(0), end: day ? at(0, 1) : at(month ? 1 : quarter ? 3 : 12) };
  if (Number(hour) > 23 || Number(minute) > 59 || Number(second) > 59) return undefined;
  const time = ((Number(hour) * 60 + Number(minute)) * 60 + Number(second) + Number(fraction)) * 1000;
  const digits = zone?.replace(/\D/g, "");
  const offset = zone
    ? (zone[0] === "-" ? -1 : 1) * (Number(digits.slice(0, 2)) * 60 + Number(digits.slice(2)))
    : undefined;
  return { start: at(0) + time, end: at(0) + time + 0.0005, offset };
}
