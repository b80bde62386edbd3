import {
  addDays,
  daysBetween,
  isLocalDate,
  type LocalDate,
  mondayOf,
  nextWeekday,
  type Weekday,
} from "../../../../core/calendar.ts";
import { endDateOf } from "../../../../core/training/schedule.ts";
import { datesOf, type WrittenDate } from "../../../chat/day_words.ts";
import type { ChatFacts } from "../../../chat/facts.ts";
import { is, type Token } from "./tokens.ts";

/** A day that a message names. A bare weekday or a date without its year is settled by what is asked about it. */
export interface NamedDay {
  past: LocalDate;
  coming: LocalDate;
  /** Set for a weekday with no "next", "last" or date. */
  weekday?: Weekday;
  /** The token before it, as in "to Friday". */
  lead?: Token;
}

export interface Period {
  from: LocalDate;
  to: LocalDate;
  lead?: Token;
}

export interface Times {
  days: NamedDay[];
  periods: Period[];
  /** A length in days with no place on the calendar, as in "by a week". */
  spanDays?: number;
  /** The tokens that were read, whose numbers are no sets. */
  used: Set<Token>;
}

type Found = [found: Omit<NamedDay, "lead"> | Period, length: number];

const NEAR_DAYS = { today: 0, tomorrow: 1, yesterday: -1, inTwoDays: 2, twoDaysAgo: -2 } as const;
const UNIT_DAYS = { day: 1, week: 7, fortnight: 14, month: 30, year: 365 } as const;
const MOST_DAYS = 36_500;
const MOST_DAYS_AWAY = 120;
const UNTIL = /^(?:to|until|till?|bis|hasta|al?)$/;

/** The days and periods in a message. */
export function readTimes(all: readonly Token[], facts: ChatFacts): Times {
  const tokens = all.filter((token) => !isPadding(token));
  const times: Times = { days: [], periods: [], used: new Set() };
  const isAway = all.some((token) => is(token, "away")) && !all.some((token) => is(token, "move", "instead"));
  // "Haven't trained in ten days" looks back.
  const isLapse = /^(?:havent|not)\b/.test(all.find((token) => is(token, "missed", "not"))?.text ?? "");
  for (let at = 0; at < tokens.length; at++) {
    const rest = tokens.slice(at, at + 10);
    const lead = leadOf(tokens[at]!, all);
    const found = (isAway ? absenceAt(rest, facts) : undefined) ??
      dateAt(rest, facts.today, !all.some(({ lift }) => lift)) ?? weekdayAt(rest, facts) ??
      countedAt(rest, facts.today, isLapse) ?? periodAt(rest, facts, lead);
    if (!found) {
      const days = unitDaysOf(tokens[at]);
      if (days && !is(tokens[at], "perWeek") && (lead?.number || days > 1)) {
        times.spanDays ??= days * (lead?.number ?? 1);
      } else if (days || tokens[at]!.text === "a week") times.spanDays ??= days ?? 7;
      continue;
    }
    const [time, length] = found;
    for (const token of rest.slice(0, length)) times.used.add(token);
    if (is(lead, "since")) times.periods.push({ from: "from" in time ? time.from : time.past, to: facts.today });
    else if ("from" in time) times.periods.push({ ...time, lead });
    else times.days.push({ ...time, lead });
    at += length - 1;
  }
  return times;
}

/** Articles and the like, which may stand anywhere in a date. */
function isPadding({ text, concepts, weekday, number }: Token): boolean {
  return /^(?:of|de|del|,)$/.test(text) || (/^(?:article,)?filler$/.test(concepts.join()) && !weekday && !number);
}

/** The word that governs a token. None reaches over a comma: "not today, tomorrow". */
function leadOf(token: Token, all: readonly Token[]): Token | undefined {
  const lead = all.slice(0, all.indexOf(token)).findLast((other) => other.text === "," || !isPadding(other));
  return lead?.text === "," ? undefined : lead;
}

function on(date: LocalDate): Omit<NamedDay, "lead"> {
  return { past: date, coming: date };
}

function unitDaysOf(token: Token | undefined): number | undefined {
  return Object.entries(UNIT_DAYS).find(([unit]) => is(token, unit as keyof typeof UNIT_DAYS))?.[1];
}

function isYear(token: Token | undefined): boolean {
  return /^(?:19|20)\d\d$/.test(token?.text ?? "");
}

function dateAt(tokens: readonly Token[], today: LocalDate, mayHaveSlash: boolean): Found | undefined {
  const [first, second, third, fourth] = tokens as [Token, ...(Token | undefined)[]];
  const near = Object.entries(NEAR_DAYS).find(([concept]) => is(first, concept as keyof typeof NEAR_DAYS));
  if (near) return [on(addDays(today, near[1])), 1];
  if (isLocalDate(first.text)) return [on(first.text), 1];
  const found = (written: WrittenDate, length: number): Found | undefined => {
    const hasYear = !written.year && written.month && isYear(tokens[length]);
    const dates = datesOf(hasYear ? { ...written, year: tokens[length]!.number } : written, today);
    const [past, coming] = [dates.find((date) => date <= today), dates.find((date) => date >= today)];
    return dates[0]
      ? [{ past: past ?? dates[0], coming: coming ?? dates[0] }, length + Number(Boolean(hasYear))]
      : undefined;
  };
  const dotted = /^(\d+)\.(\d+)\.(\d*)$/.exec(first.text)?.slice(1).map(Number);
  if (dotted) return found({ day: dotted[0]!, month: dotted[1], year: dotted[2] || undefined }, 1);
  const isDay = (token: Token | undefined) => /^\d\d?$/.test(token?.text ?? "") && token!.number! <= 31;
  if (first.month && isDay(second) && third?.text !== "x" && !is(third, "kg", "lb", "reps", "sets", "minute")) {
    return found({ day: second!.number!, month: first.month }, is(third, "ordinal") ? 3 : 2);
  }
  if (!isDay(first)) return undefined;
  const day = first.number!;
  const isOrdinal = is(second, "ordinal") || second?.text === ".";
  if (second?.month) return found({ day, month: second.month }, 2);
  if (isOrdinal && third?.month) return found({ day, month: third.month }, 3);
  if (is(second, "ordinal") && !is(third, "sets", "reps", "week", "workout", "exercise", "day")) {
    return found({ day }, 2);
  }
  if (mayHaveSlash && second?.text === "/" && isDay(third) && fourth?.text !== "/") {
    const readings = [found({ day, month: third!.number }, 3), found({ day: third!.number!, month: day }, 3)];
    const distance = ([time]: Found) =>
      "past" in time
        ? Math.min(...[time.past, time.coming].map((date) => Math.abs(Date.parse(date) - Date.parse(today))))
        : 0;
    return readings.filter((reading) => reading !== undefined).sort((a, b) => distance(a) - distance(b))[0];
  }
}

function weekdayAt(tokens: readonly Token[], facts: ChatFacts): Found | undefined {
  const { today } = facts;
  const weekOf = (from: number) =>
    is(tokens[from], "week") || is(tokens[from + 1], "week") ? periodAt(tokens.slice(from), facts) : undefined;
  const inWeek = (
    [week, length]: Found,
    weekday: number,
  ): Found => [on(addDays((week as Period).from, weekday - 1)), length + 1];
  const weekBefore = weekOf(0);
  const weekdayAfter = weekBefore && weekdayOf(tokens[weekBefore[1]]);
  if (weekdayAfter) return inWeek(weekBefore, weekdayAfter);

  const at = is(tokens[0], "next", "last", "this") ? 1 : 0;
  const weekday = weekdayOf(tokens[at]);
  if (!weekday) return undefined;
  const dated = tokens[at + 1] && !is(tokens[at + 1], "today", "tomorrow", "yesterday") &&
    dateAt(tokens.slice(at + 1), today, true);
  if (dated) return [dated[0], at + 1 + dated[1]];
  const weekAfter = at === 0 && weekOf(1);
  if (weekAfter) return inWeek(weekAfter, weekday);
  const isAfter = at === 0 && is(tokens[1], "next", "last") &&
    !tokens[2]?.concepts.some((it) => it === "workout" || it === "week");
  const sign = tokens[isAfter ? 1 : 0];
  const length = isAfter ? 2 : at + 1;
  if (is(sign, "next")) return [on(nextWeekday(addDays(today, 1), weekday)), length];
  if (is(sign, "last")) return [on(nextWeekday(addDays(today, -7), weekday)), length];
  return [{ past: nextWeekday(addDays(today, -6), weekday), coming: nextWeekday(today, weekday), weekday }, length];
}

/** German "so" is nearly always the word, and seldom Sunday. */
function weekdayOf(token: Token | undefined): Weekday | undefined {
  return token?.text === "so" ? undefined : token?.weekday as Weekday | undefined;
}

/** Time away: "from Wednesday to Sunday", "11. bis 17. Januar", "Jan 11-17", "until Friday". */
function absenceAt(tokens: readonly Token[], facts: ChatFacts): Found | undefined {
  const { today } = facts;
  const dayAt = (at: number, from = today): [date: LocalDate, end: number] | undefined => {
    const rest = tokens.slice(at);
    const [day, length = 0] = rest[0] && (dateAt(rest, today, true) ?? weekdayAt(rest, facts)) || [];
    if (!day || !("coming" in day)) return undefined;
    return [day.weekday ? nextWeekday(from, day.weekday) : day.coming, at + length];
  };
  const numberAt = (at: number) => /^\d\d?$/.test(tokens[at]?.text ?? "") ? tokens[at]!.number : undefined;
  const isUntil = (at: number) => Number(UNTIL.test(tokens[at]?.text ?? ""));
  const span = (from: LocalDate | undefined, to: LocalDate | undefined, end: number): Found | undefined =>
    from && to && from <= to && daysBetween(from, to) <= MOST_DAYS_AWAY ? [{ from, to }, end] : undefined;
  const nearest = (day: number, date: LocalDate, step: number) =>
    Array.from({ length: 31 }, (_, days) => addDays(date, step * days)).find((other) => Number(other.slice(8)) === day);

  if (/^(?:until|till?|bis|hasta)$/.test(tokens[0]!.text)) {
    const [to, end = 0] = dayAt(1) ?? [];
    return span(today, to, end);
  }
  const [from, after = 0] = dayAt(0) ?? [];
  if (from) {
    const at = after + isUntil(after);
    // The hyphen of "Thu-Sun" is no token.
    const [to, end = 0] = isUntil(after) || tokens[at]?.weekday ? dayAt(at, addDays(from, 1)) ?? [] : [];
    const day = unitDaysOf(tokens[at + 1]) ? undefined : numberAt(at);
    return span(from, to, end) ?? (day ? span(from, nearest(day, from, 1), at + 1) : undefined);
  }
  // The first day leaves its month to the second.
  const day = numberAt(0);
  const joint = tokens[1]?.text === "." ? 2 : 1;
  const [to, end = 0] = dayAt(joint + isUntil(joint)) ?? [];
  return day && to ? span(nearest(day, to, -1), to, end) : undefined;
}

/** "3 days ago", "vor 2 Wochen", "in 3 days", "the last 4 weeks". */
function countedAt([first, second, third]: readonly Token[], today: LocalDate, isLapse: boolean): Found | undefined {
  const isTrailing = first?.number !== undefined && is(third, "ago") && third!.text === "ago";
  const [sign, count, unit] = isTrailing ? [third, first, second] : [first, second, third];
  const [unitDays, length] = count?.number
    ? [unitDaysOf(unit), 3]
    : [is(sign, "ago") ? unitDaysOf(count) : undefined, 2];
  const days = unitDays && Math.round(unitDays * (count!.number ?? 1));
  if (!days || days > MOST_DAYS) return undefined;
  if (is(sign, "last", "since") || (isLapse && is(sign, "within"))) {
    return [{ from: addDays(today, 1 - days), to: today }, length];
  }
  if (is(sign, "next")) return [{ from: today, to: addDays(today, days - 1) }, length];
  if (!is(sign, "ago", "within")) return undefined;
  const date = addDays(today, is(sign, "ago") ? -days : days);
  return [unitDays === 7 ? weekAround(date) : unitDays === 30 ? monthAround(date, 0) : on(date), length];
}

function periodAt(tokens: readonly Token[], { today, active }: ChatFacts, lead?: Token): Found | undefined {
  const [first, second] = tokens;
  const thisYear = Number(today.slice(0, 4));
  if (
    first?.month &&
    (first.text.length > 3 || isYear(second) || is(lead, "within", "since", "last") || /^(?:mai|may)$/.test(first.text))
  ) {
    // A month is the last of its name, unless the block reaches into the next.
    const latest = active && endDateOf(active) > today ? endDateOf(active) : today;
    const year = isYear(second)
      ? second!.number
      : Number(latest.slice(0, 4)) - Number(first.month > Number(latest.slice(5, 7)));
    return [monthAround(`${year}-${String(first.month).padStart(2, "0")}-01`, 0), isYear(second) ? 2 : 1];
  }
  if (isYear(first) && !is(second, "kg", "lb")) {
    return [{ from: `${first!.text}-01-01`, to: `${first!.text}-12-31` }, 1];
  }

  const isSign = (token: Token | undefined) => is(token, "next", "last", "this");
  // Spanish has "la semana pasada", where "week next to" in English is no period.
  const [sign, unit] = isSign(first) ? [first, second] : [is(second, "next", "last") ? second : undefined, first];
  const step = is(sign, "next") ? 1 : is(sign, "last") ? -1 : 0;
  const length = sign ? 2 : 1;
  if (is(unit, "weekend")) {
    const { to } = weekAround(addDays(today, step < 0 ? -7 : 0));
    return [{ from: addDays(to, -1), to }, length];
  }
  if (!sign) return undefined;
  if (is(unit, "week")) return [weekAround(addDays(today, 7 * step)), length];
  if (is(unit, "fortnight")) {
    return [step > 0 ? { from: today, to: addDays(today, 13) } : { from: addDays(today, -13), to: today }, length];
  }
  if (is(unit, "day") && step > 0 && /s$|tage/.test(unit!.text)) {
    return [{ from: today, to: addDays(today, 6) }, length];
  }
  if (is(unit, "month")) return [monthAround(today, step), length];
  if (is(unit, "year")) return [{ from: `${thisYear + step}-01-01`, to: `${thisYear + step}-12-31` }, length];
  if (is(unit, "block") && step === 0 && active) return [{ from: active.startDate, to: endDateOf(active) }, length];
}

export function weekAround(date: LocalDate): Period {
  return { from: mondayOf(date), to: addDays(mondayOf(date), 6) };
}

export function monthAround(date: LocalDate, step: number): Period {
  const firstOf = (months: number) =>
    new Date(Date.UTC(Number(date.slice(0, 4)), Number(date.slice(5, 7)) - 1 + months)).toISOString().slice(0, 10);
  return { from: firstOf(step), to: addDays(firstOf(step + 1), -1) };
}
