import { fold } from "../../language/fold.ts";
import { isWallClock } from "../bounds.ts";
import { monthOf } from "./month_names.ts";

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = typeof DATE_ORDERS[number];

/** A wall-clock time as it reads with the day first and with the month first. Mostly the two are the same. */
export interface DateReadings extends Record<DateOrder, string> {
  /** Set when only one order gives a real day, as in 31/01/2024. That tells the order of the file's other dates. */
  proves?: DateOrder;
}

const MOST_CHARACTERS = 80;

/** Day 0 of spreadsheets' serial numbers. */
const SERIAL_EPOCH = "1899-12-30";

/** A time as the apps or a spreadsheet in any locale write it. A zone is ignored: the clock is kept as it stands. */
export function parseDate(cell: string): DateReadings | undefined {
  if (cell.length > MOST_CHARACTERS) return undefined;
  if (/^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d$/.test(cell)) return certain(cell.replace(" ", "T"));
  const text = fold(cell);
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text)) {
    const seconds = Math.round(Number(text.replace(",", ".")) * 86_400);
    return certain(new Date(Date.parse(SERIAL_EPOCH) + seconds * 1000).toISOString().slice(0, 19));
  }

  const { day, time } = splitOffTime(text);
  const numbers = day.match(/\d+/g) ?? [];
  const [first = "", second = "", third = ""] = numbers;
  const at = (year: string, month: string | number, dayOfMonth: string) =>
    `${year.length === 2 ? "20" : ""}${year}-${twoDigits(month)}-${twoDigits(dayOfMonth)}T${time}`;

  if (numbers.length === 2) {
    // A weekday may look like a month, as Spanish "mar." does, but it comes first.
    const month = day.match(/\p{L}+/gu)?.map(monthOf).findLast(Boolean);
    if (!month) return undefined;
    return certain(first.length === 4 ? at(first, month, second) : at(second, month, first));
  }
  if (numbers.length !== 3) return undefined;
  if (first.length === 4) return certain(at(first, second, third));
  const dmy = at(third, second, first);
  // No locale that writes dots, or a character for "month" after the second number, puts the month first.
  if (/\d\. ?\d+\. ?\d|\d \d+[月월]/.test(day.normalize("NFC"))) return certain(dmy);
  const mdy = at(third, first, second);
  if (isWallClock(dmy)) return isWallClock(mdy) ? { dmy, mdy } : { dmy, mdy: dmy, proves: "dmy" };
  return isWallClock(mdy) ? { dmy: mdy, mdy, proves: "mdy" } : undefined;
}

function certain(wallClock: string): DateReadings | undefined {
  return isWallClock(wallClock) ? { dmy: wallClock, mdy: wallClock } : undefined;
}

function splitOffTime(text: string): { day: string; time: string } {
  const clock = /(\d\d?)(?::| ?h ?)(\d\d)(?::(\d\d))?/.exec(text) ??
    /(?<=\d{4},? (?:kl[o.] )?)(\d\d?)\.(\d\d)(?:\.(\d\d))?$/.exec(text);
  if (!clock) return { day: text, time: "00:00:00" };
  const [, hour = "", minute, second = "00"] = clock;
  const composed = text.normalize("NFC");
  const afternoon = /(?<!\p{L})p\.? ?m(?!\p{L})|午後|下午|오후/u.test(composed);
  const morning = /\d ?a\.? ?m(?!\p{L})|午前|上午|오전/u.test(composed);
  const hours = (afternoon || morning) && Number(hour) <= 12 ? Number(hour) % 12 + (afternoon ? 12 : 0) : hour;
  return { day: text.slice(0, clock.index), time: `${twoDigits(hours)}:${minute}:${second}` };
}

function twoDigits(value: string | number): string {
  return String(value).padStart(2, "0");
}
