import { daysBetween, type LocalDate } from "../../../core/calendar.ts";
import type { LoggedExercise } from "../../../core/history/session.ts";
import { formatDate, formatNumber } from "../../../core/language/format.ts";
import { exerciseById } from "../../../core/training/catalogue/catalogue.ts";
import { today } from "../runtime.ts";
import { language } from "./texts.ts";

export function number(value: number): string {
  return formatNumber(value, language);
}

export function day(date: LocalDate, style: Parameters<typeof formatDate>[2] = "weekdayAndDay"): string {
  return formatDate(date, language, style);
}

/** "Mon 4 Jan", which stays on one line. */
export function shortDay(date: LocalDate): string {
  return `${day(date, "shortWeekday")} ${day(date, "shortDay")}`.replaceAll(" ", "\u00a0");
}

/** A day of the log. One that could be mistaken for this year's has its year. */
export function pastDay(date: LocalDate): string {
  return daysBetween(date, today.value) > 180 ? day(date, "full") : shortDay(date);
}

/** "1:05" or "1:02:05". */
export function clock(seconds: number): string {
  return new Date(Math.max(0, seconds) * 1000).toISOString().slice(11, 19).replace(/^(00:0|00:|0)/, "");
}

/** The catalogue's name in the app's language, or else the name as it was logged. */
export function nameOf({ exerciseId = "", name }: Pick<LoggedExercise, "exerciseId" | "name">): string {
  return exerciseById(exerciseId)?.names[language] ?? name;
}

/** The parts that there are, in one line. */
export function dotted(...parts: (string | false | undefined | 0)[]): string {
  return parts.filter(Boolean).join(" · ");
}
