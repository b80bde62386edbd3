import { daysBetween, isLocalDate, type LocalDate } from "../../core/calendar.ts";
import type { Localized } from "../../core/language/language.ts";

/** Folded spellings from Monday on, the full name first. */
export const WEEKDAY_WORDS: Localized<readonly string[]> = {
  en: [
    "monday mon",
    "tuesday tue tues",
    "wednesday wed weds",
    "thursday thu thur thurs",
    "friday fri",
    "saturday sat",
    "sunday sun",
  ],
  de: ["montag mo", "dienstag di", "mittwoch mi", "donnerstag do", "freitag fr", "samstag sa sonnabend", "sonntag so"],
  es: ["lunes lun", "martes mar", "miercoles mie mier", "jueves jue", "viernes vie", "sabado sab", "domingo dom"],
};

/** The place, from 1, of the entry that holds a folded word. It is 0 when none does. */
export function placeIn(entries: readonly string[], word: string): number {
  return entries.findIndex((spellings) => spellings.split(" ").includes(word)) + 1;
}

/** A day as people write it, where the month and the year may be left out. */
export interface WrittenDate {
  day: number;
  month?: number;
  year?: number;
}

/** The days that a written date may be: in the months or years around `today`, the nearest first. */
export function datesOf({ day, month, year }: WrittenDate, today: LocalDate): LocalDate[] {
  const [thisYear, thisMonth] = [Number(today.slice(0, 4)), Number(today.slice(5, 7))];
  const two = (value: number) => String(value).padStart(2, "0");
  const dates = (year ? [0] : [0, 1, -1]).map((step) => {
    if (month) return `${year && year < 100 ? 2000 + year : year ?? thisYear + step}-${two(month)}-${two(day)}`;
    const months = 12 * thisYear + thisMonth - 1 + step;
    return `${Math.floor(months / 12)}-${two(months % 12 + 1)}-${two(day)}`;
  });
  const distance = (date: LocalDate) => Math.abs(daysBetween(today, date));
  return dates.filter(isLocalDate).sort((a, b) => distance(a) - distance(b));
}
