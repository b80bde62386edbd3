import { addDays, daysBetween, type LocalDate, mondayOf, nextWeekday } from "../../../../../core/calendar.ts";
import { fold } from "../../../../../core/language/fold.ts";
import { shiftAfterMissed } from "../../../../../core/training/edits.ts";
import { dayOf, titleOf } from "../../../../chat/describe.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { freeDaysFor } from "../../../../chat/offers/edits.ts";
import { comingOf, entriesOf, type Entry, entryOn } from "../../../../chat/plan.ts";
import type { NamedDay } from "../days.ts";
import { has, type Reading } from "../reading.ts";
import { is } from "../tokens.ts";
import { planOn } from "./plan.ts";
import {
  type Answer,
  bullets,
  choice,
  headingOf,
  lines,
  periodHeading,
  type Suggestion,
  textsOf,
  workoutsNamed,
} from "./reply.ts";

/** A weekday that was missed this recently is likelier to be meant than the coming one. */
const FRESH_MISS_DAYS = 2;

const LISTED_DAYS = /^[^,;.?]* (?:or|nor|and|oder|und|noch|o|ni|y) [^,;.?]*\.?$/;

function isOpen(entry: Entry | undefined): entry is Entry {
  return entry !== undefined && entry.standing !== "done";
}

/** The day of the workout that a named day stands for. */
function workoutDate({ past, coming, weekday }: NamedDay, facts: ChatFacts): LocalDate {
  if (entryOn(past, facts)?.standing === "missed" && (!weekday || daysBetween(past, facts.today) <= FRESH_MISS_DAYS)) {
    return past;
  }
  return weekday && entryOn(coming, facts)?.standing === "done" ? addDays(coming, 7) : coming;
}

/** "To Monday" is the Monday just after a Saturday, and the one just before a Thursday if that is still to come. */
function targetDate({ coming, weekday }: NamedDay, from: LocalDate, today: LocalDate): LocalDate {
  if (!weekday || from < today) return coming;
  const later = nextWeekday(addDays(from, 1), weekday);
  const sameWeek = addDays(mondayOf(from), weekday - 1);
  const earlier = daysBetween(from, later) >= 6 ? addDays(later, -7) : sameWeek;
  return daysBetween(from, later) > 3 && earlier >= today && earlier !== from ? earlier : later;
}

function dateMeant(reading: Reading, facts: ChatFacts, day = reading.days[0]): LocalDate | undefined {
  return day ? workoutDate(day, facts) : workoutsNamed(reading, facts)[0]?.date;
}

export function move(reading: Reading, facts: ChatFacts): Answer {
  const { active, today } = facts;
  const texts = textsOf(facts);
  const [source, target] = sourceAndTarget(reading, facts);
  const missed = entriesOf(facts).findLast(({ standing, date }) =>
    standing === "missed" && daysBetween(date, today) <= FRESH_MISS_DAYS
  );
  const coming = comingOf(facts);
  const usual = has(reading, "missed") ? missed : coming.find(({ date }) => date !== target?.coming);
  const isKept = target && !source && !has(reading, "move", "instead", "title", "muscle", "missed") &&
    entryOn(target.coming, facts)?.standing === "planned";
  if (isKept) return planOn(target.coming, facts);
  const date = dateMeant({ ...reading, days: [] }, facts, source) ?? usual?.date;
  const entry = date === undefined ? undefined : entryOn(date, facts);
  if (!active || !isOpen(entry)) return { reply: "", change: { kind: "move", date } };

  const refused = refusesAll(reading) ? reading.days.map(({ coming }) => coming) : [];
  const free = freeDaysFor(entry, { ...facts, active }).filter((day) => !refused.includes(day));
  const [period] = reading.periods;
  const isEarlier = has(reading, "early");
  const to = target
    ? targetDate(target, entry.date, today)
    : period && period.to > entry.date
    ? free.find((day) => day >= period.from && day <= period.to) ?? period.from
    : reading.spanDays
    ? addDays(entry.date, isEarlier ? -reading.spanDays : reading.spanDays)
    : free.find((day) => !isEarlier || day < entry.date);
  const from = dayOf(entry.date, facts);
  const others = free.filter((day) => day !== to).slice(0, target && free.includes(to!) ? 0 : 2)
    .map((day) => choice(texts.say.moveTo(from, dayOf(day, facts)), headingOf(day, facts)));
  return {
    reply: refused.some((day) => day !== date && isOpen(entryOn(day, facts))) ? texts.oneAtATime : "",
    change: { kind: "move", date: entry.date, to },
    choices: others.length > 0 || !to ? [...others, choice(texts.say.skip(from), texts.labels.skip)] : [],
  };
}

/** "Can't do Wednesday or Friday" names no day to move to. */
function refusesAll(reading: Reading): boolean {
  return has(reading, "cannot", "not", "away") && !has(reading, "move", "instead", "can", "want") &&
    reading.days.length > 1 && !is(reading.days.at(-1)!.lead, "to") && LISTED_DAYS.test(fold(reading.text));
}

/** By the words before the days, and where those say nothing, by which day has a workout. */
function sourceAndTarget(reading: Reading, facts: ChatFacts): [NamedDay | undefined, NamedDay | undefined] {
  const [first, second] = reading.days;
  if (!first) return [undefined, undefined];
  const hasWorkout = (day: NamedDay) => isOpen(entryOn(workoutDate(day, facts), facts));
  if (refusesAll(reading)) return [reading.days.find(hasWorkout) ?? first, undefined];
  if (!second) {
    const isRefused = has(reading, "cannot", "not", "away") || is(first.lead, "insteadOf");
    const isWanted =
      is(first.lead, "to") && !(hasWorkout(first) && !has(reading, "it", "title", "muscle", "workout", "lift")) ||
      (!has(reading, "move", "push", "swap", "change", "early") && has(reading, "can", "want", "instead", "missed")) ||
      (has(reading, "title", "muscle") && !hasWorkout(first));
    return isWanted && !isRefused ? [undefined, first] : [first, undefined];
  }
  const last = reading.days.at(-1)!;
  const isReversed = (is(last.lead, "insteadOf", "not") && !is(second.lead, "to")) ||
    (is(first.lead, "to") && !is(last.lead, "to") && hasWorkout(last)) ||
    (!is(last.lead, "to") && !hasWorkout(first) && hasWorkout(last));
  return isReversed ? [last, first] : [first, last];
}

export function skip(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const date = dateMeant(reading, facts);
  const entry = date ? entryOn(date, facts) : comingOf(facts)[0];
  const choices = isOpen(entry) ? [choice(texts.say.move(dayOf(entry.date, facts)), texts.labels.move)] : [];
  const hasMore = reading.days.slice(1).some((day) => is(day.lead, "and") && isOpen(entryOn(day.coming, facts)));
  return { reply: hasMore ? texts.oneAtATime : "", change: { kind: "skip", date }, choices };
}

export function time(reading: Reading, facts: ChatFacts): Answer {
  const date = dateMeant(reading, facts);
  const entry = date ? entryOn(date, facts) : comingOf(facts)[0];
  const wantsMore = has(reading, "more") && !has(reading, "short", "hurry", "only");
  const minutes = reading.minutes ?? (wantsMore ? entry?.workout.variants.extended.minutes : undefined);
  const isOtherDay = !date && entry && entry.date !== facts.today;
  return { reply: isOtherDay ? textsOf(facts).noWorkoutToday : "", change: { kind: "time", date, minutes } };
}

export function shift(reading: Reading, facts: ChatFacts): Answer {
  const { today } = facts;
  const [period] = reading.periods;
  const coming = comingOf(facts);
  const isFree = period && period.to >= today && has(reading, "away") && coming.length > 0 &&
    !coming.some(({ date }) => date >= period.from && date <= period.to);
  if (isFree) return { reply: textsOf(facts).nothingPlanned(periodHeading(period, facts)) };
  const start = period?.from ?? reading.days[0]?.coming;
  const from = start && start > today ? start : undefined;
  const absent = period ? daysBetween(from ?? today, period.to) + 1 : reading.spanDays ?? 7;
  // After time away, whole weeks keep each workout on its weekday.
  const isExact = reading.spanDays !== undefined && has(reading, "move", "push");
  const days = isExact ? reading.spanDays : 7 * Math.max(1, Math.ceil(absent / 7));
  const catchUp = facts.active && !from && shiftAfterMissed({ ...facts, active: facts.active });
  return {
    reply: "",
    change: catchUp && catchUp.days === days ? { kind: "shift" } : { kind: "shift", date: from, days },
  };
}

/** One missed workout moves to a free day before the next. More than one push the block back. */
export function missed(reading: Reading, facts: ChatFacts): Answer {
  const { active } = facts;
  const texts = textsOf(facts);
  const all = entriesOf(facts).filter(({ standing }) => standing === "missed");
  const [day, target] = reading.days;
  if (day && !target && entryOn(day.past, facts)?.standing === "planned") {
    return move({ ...reading, signs: new Set(["move"]) }, facts);
  }
  if (!active || all.length === 0) return { reply: "", change: { kind: "shift" } };
  const named = all.find(({ date }) => date === day?.past);
  const entry = named ?? all.at(-1)!;
  const from = dayOf(entry.date, facts);
  const [free] = freeDaysFor(entry, { ...facts, active });
  const skipIt = choice(texts.say.skip(from), texts.labels.skip);
  const catchUp = shiftAfterMissed({ ...facts, active });
  const wanted = target ?? (day && !named && day.coming >= facts.today && !day.weekday ? day : undefined);
  if (wanted) return { reply: "", change: { kind: "move", date: entry.date, to: wanted.coming }, choices: [skipIt] };

  const isListing = (is(reading.tokens[0], "whether") && has(reading, "whether")) || has(reading, "howMany", "show") ||
    (has(reading, "what") && !has(reading, "date1", "period", "can") && has(reading, "did"));
  const isSingle = named ||
    (!has(reading, "period", "span") && all.filter(({ date }) => date >= (catchUp?.from ?? "")).length === 1);
  const moveIt: Suggestion[] = free ? [choice(texts.say.moveTo(from, dayOf(free, facts)))] : [];
  if (isListing || (!catchUp && !isSingle)) {
    const rows = all.map(({ date, workout }) => `${headingOf(date, facts)}: ${titleOf(workout, facts)}`);
    return {
      reply: lines(texts.missedList, bullets(rows)),
      choices: [...catchUp ? [choice(texts.say.shift)] : [], ...moveIt, skipIt],
    };
  }
  if (isSingle && free) {
    return {
      reply: texts.missed,
      change: { kind: "move", date: entry.date, to: free },
      choices: [skipIt, ...catchUp ? [choice(texts.say.shift)] : []],
    };
  }
  return { reply: texts.missed, change: { kind: "shift" }, choices: [choice(texts.say.today)] };
}
