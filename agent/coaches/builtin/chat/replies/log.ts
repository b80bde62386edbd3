import { addDays } from "../../../../../core/calendar.ts";
import {
  countWorkouts,
  dateOf,
  exerciseKey,
  type LoggedSet,
  type Session,
} from "../../../../../core/history/session.ts";
import {
  type Best,
  bestsOf,
  estimatedMaxSeries,
  isWorkingSet,
  setsPerMuscle,
  volumeOf,
} from "../../../../../core/history/summaries.ts";
import { formatDate, formatList, formatLoad, formatNumber } from "../../../../../core/language/format.ts";
import { exerciseById } from "../../../../../core/training/catalogue/catalogue.ts";
import { MUSCLE_NAMES } from "../../../../../core/training/texts/muscles.ts";
import {
  describeBests,
  describeChecks,
  describeMuscleSets,
  describeSets,
  describeVolume,
} from "../../../../chat/describe.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { freeText } from "../../../../chat/free_text.ts";
import { lastPerformances, loggedVariation, nameOf } from "../../../../chat/lifts.ts";
import { comingOf } from "../../../../chat/plan.ts";
import { FACT_WORDS } from "../../../../chat/texts/facts.ts";
import { monthAround, type Period, weekAround } from "../days.ts";
import { has, numberBefore, type Reading } from "../reading.ts";
import { describeLast, describeLoad, plannedKeys } from "./lifts.ts";
import { describeAdherence, describeSession, planOn } from "./plan.ts";
import {
  type Answer,
  bullets,
  choice,
  headingOf,
  joined,
  lines,
  MOST_SUBJECTS,
  periodHeading,
  sentences,
  textsOf,
} from "./reply.ts";

const TREND_DAYS = 84;
const TREND_END_SESSIONS = 8;
const SESSIONS_SEARCHED = 60;

export function loggedKeys({ lifts }: Reading, facts: ChatFacts): string[] {
  return [...new Set(lifts.slice(0, MOST_SUBJECTS).map((lift) => loggedVariation(lift, facts)))];
}

/** The logged exercises: barbell lifts first, and of each kind the most trained. */
export function mainKeys({ history }: ChatFacts): string[] {
  const count = (key: string) => history.performances(key).length;
  const keys = history.exerciseKeys().map(({ key }) => key).sort((a, b) => count(b) - count(a));
  return [...new Set([...keys.filter((key) => exerciseById(key)?.implement === "barbell"), ...keys])];
}

/** The days and periods that a question about the log names. */
export function periodsOf({ days, periods }: Reading): Period[] {
  return [...days.map(({ past }) => ({ from: past, to: past })), ...periods].slice(0, MOST_SUBJECTS);
}

/** The sessions that hold an exercise, with nothing but its sets that pass `test`. */
export function narrowed(
  sessions: readonly Session[],
  key: string,
  test: (set: LoggedSet) => boolean = isWorkingSet,
): Session[] {
  return sessions.map((session) => ({
    ...session,
    exercises: session.exercises.filter((exercise) => exerciseKey(exercise) === key)
      .map((exercise) => ({ ...exercise, sets: exercise.sets.filter(test) })).filter(({ sets }) => sets.length > 0),
  })).filter(({ exercises }) => exercises.length > 0);
}

export function volume(reading: Reading, facts: ChatFacts): Answer {
  const { today, history, athlete, language } = facts;
  const texts = textsOf(facts);
  const keys = loggedKeys(reading, facts);
  const periods = countedPeriods(reading, facts, [{ from: addDays(today, -6), to: today }, {
    from: addDays(today, -27),
    to: today,
  }]);
  const rows = periods.flatMap((period) => {
    const heading = periodHeading(period, facts);
    const sessions = history.between(period.from, period.to);
    if (keys.length === 0 && reading.muscles.length > 0) {
      return `${heading}: ${describeMuscles(reading, period, facts)}.`;
    }
    const describe = (sessions: Session[]) => {
      const reps = sessions.flatMap(({ exercises }) => exercises).flatMap(({ sets }) => sets).filter(isWorkingSet)
        .reduce((sum, set) => sum + (set.reps ?? 0), 0);
      const more = reps > 0 && has(reading, "reps", "lift") ? `, ${texts.totalReps(formatNumber(reps, language))}` : "";
      return describeVolume(volumeOf(sessions, athlete.unit), facts) + more;
    };
    if (keys.length === 0) return `${heading}: ${describe(sessions)}.`;
    return keys.map((key) => `${heading}, ${nameOf(key, facts)}: ${describe(narrowed(sessions, key))}.`);
  });
  const [{ from, to }] = periods as [Period];
  const isByMuscle = keys.length === 0 && reading.muscles.length > 0;
  const muscles = keys.length === 0 && !isByMuscle && (periods.length === 1 || has(reading, "targets")) &&
    describeMuscleSets(from, to, facts);
  const unknown = isByMuscle ? setsPerMuscle(history, from, to).unknownSets : 0;
  return {
    reply: lines(
      ...rows,
      muscles && texts.muscleSets(muscles),
      sentences(isByMuscle && texts.halfSets, unknown > 0 && texts.unknownMuscles(unknown)),
    ),
  };
}

function describeMuscles({ muscles }: Reading, { from, to }: Period, facts: ChatFacts): string {
  const { language } = facts;
  const { byMuscle } = setsPerMuscle(facts.history, from, to);
  const trained = muscles.filter((muscle) => byMuscle[muscle])
    .map((muscle) =>
      `${MUSCLE_NAMES[language][muscle]} ${FACT_WORDS[language].sets(formatNumber(byMuscle[muscle]!, language))}`
    );
  return trained.join("; ") ||
    textsOf(facts).noMuscleSets(formatList(muscles.map((muscle) => MUSCLE_NAMES[language][muscle]), language));
}

/** The periods named, or what "weekly", "this month" without its "this", and "ever" mean. */
function countedPeriods(reading: Reading, facts: ChatFacts, usual: Period[]): Period[] {
  const { today, history } = facts;
  const named = periodsOf(reading);
  if (named.length > 0) return named;
  if (has(reading, "week", "perWeek")) return [weekAround(today), weekAround(addDays(today, -7))];
  if (has(reading, "month")) return [monthAround(today, 0)];
  const first = has(reading, "ever") && history.all()[0];
  return first ? [{ from: dateOf(first), to: today }] : usual;
}

export function count(reading: Reading, facts: ChatFacts): Answer {
  const { history, today, language } = facts;
  const texts = textsOf(facts);
  const words = FACT_WORDS[language];
  const [key] = loggedKeys(reading, facts);
  const subject = key ? `, ${nameOf(key, facts)}` : "";
  const counted = (sessions: Session[]) => {
    const workouts = countWorkouts(key ? narrowed(sessions, key) : sessions);
    return workouts > 0 ? words.workouts(formatNumber(workouts, language)) : words.nothing;
  };
  const periods = countedPeriods(reading, facts, [{ from: addDays(today, -27), to: today }]);
  const rows = periods.map((period) => {
    const planned = key ? 0 : comingOf(facts).filter(({ date }) => date >= period.from && date <= period.to).length;
    const done = `${periodHeading(period, facts)}${subject}: ${counted(history.between(period.from, period.to))}.`;
    return sentences(done, planned > 0 && period.to > today && texts.stillPlanned(planned));
  });
  const all = periodsOf(reading).length > 0 || has(reading, "ever", "week", "month") ? [] : history.all();
  const total = all[0] && `${texts.inAll(formatDate(dateOf(all[0]), language, "full"))}${subject}: ${counted(all)}.`;
  return { reply: lines(...rows, total) };
}

export function lastTime(reading: Reading, facts: ChatFacts): Answer {
  const { history, today } = facts;
  const texts = textsOf(facts);
  const keys = loggedKeys(reading, facts);
  const [period] = periodsOf(reading);
  if (keys.length > 0) {
    return joined(keys.map((key) => {
      const wantsMany = reading.tokens.some(({ text }) => /^(?:histor|verlauf)/.test(text)) ||
        has(reading, "number", "lately");
      const found = lastPerformances(key, period ? 8 : wantsMany ? 5 : 0, facts, period?.to).filter(({ date }) =>
        date >= (period?.from ?? "")
      );
      const name = nameOf(key, facts);
      const rows = found.map(({ date, sets }) => `${headingOf(date, facts)}: ${describeSets(sets, facts)}`);
      if (rows.length > 0) return { reply: lines(`${name}:`, bullets(rows)) };
      return {
        reply: sentences(period && texts.noneThen(name, periodHeading(period, facts)), describeLast(key, facts)),
      };
    }));
  }
  if (reading.days[0]) return planOn(reading.days[0].past, facts);
  const trains = ({ exercises, title }: Session) =>
    title === reading.title ||
    exercises.some(({ exerciseId = "" }) => reading.muscles.includes(exerciseById(exerciseId)?.primary[0]!));
  const sessions = history.latest(SESSIONS_SEARCHED, addDays(today, 1));
  const fitting = has(reading, "muscle", "title") ? sessions.filter(trains) : sessions;
  const shown = fitting.slice(0, Math.min(MOST_SUBJECTS, numberBefore(reading, "workout") ?? 1));
  if (shown.length > 0) return joined(shown.map((session) => ({ reply: describeSession(session, facts) })));
  return {
    reply: texts.notLogged(periodHeading({ from: sessions[0] ? dateOf(sessions.at(-1)!) : today, to: today }, facts)),
  };
}

export function trend(reading: Reading, facts: ChatFacts): Answer {
  const { history, language, athlete: { unit }, today } = facts;
  const texts = textsOf(facts);
  const keys = reading.lifts.length === 0 && reading.periods[0]
    ? mainKeys(facts).slice(0, 3)
    : loggedKeys(reading, facts);
  const told = keys.map((key) => {
    const series = estimatedMaxSeries(history, key, unit);
    const { from, to } = reading.periods[0] ?? { from: addDays(series.at(-1)?.date ?? today, -TREND_DAYS), to: today };
    const within = series.filter(({ date }) => date >= from && (date <= to || has(reading, "than")));
    if (within.length < 2) return sentences(describeLast(key, facts), bestEver(key, facts));
    // One light day at either end would pass for a trend, so each end is told by the best of several.
    const half = within.length >> 1;
    const [first, last] = [
      within.slice(0, Math.min(half, TREND_END_SESSIONS)),
      within.slice(half).slice(-TREND_END_SESSIONS),
    ]
      .map((end) => end.reduce((a, b) => b.value >= a.value ? b : a)) as [Best, Best];
    const shown = (value: number) => formatLoad({ value: Math.round(value), unit }, language);
    const point = ({ value, date }: Best) => FACT_WORDS[language].on(shown(value), formatDate(date, language, "full"));
    const gain = Math.round(last.value) - Math.round(first.value);
    const verdict = gain === 0 ? texts.trends.level : texts.trends[gain > 0 ? "up" : "down"](shown(Math.abs(gain)));
    return sentences(texts.trend(nameOf(key, facts), point(first), point(last)), verdict, describeLast(key, facts));
  });
  return told.length > 0 ? { reply: lines(...told) } : mission(reading, facts);
}

/** For an exercise's name with no question: what is next, what was last, and the best. */
export function overview(reading: Reading, facts: ChatFacts): Answer {
  const keys = plannedKeys(reading, facts);
  const choices = keys.map((key) => choice(textsOf(facts).say.technique(nameOf(key, facts))));
  return {
    reply: keys.map((key) =>
      lines(
        describeLoad(key, reading, facts),
        bestEver(key, facts),
      )
    ).join("\n\n"),
    choices,
  };
}

function bestEver(key: string, facts: ChatFacts): string | undefined {
  const [best] = describeBests(key, bestsOf(facts.history, key, facts.athlete.unit), facts);
  return best && textsOf(facts).best(nameOf(key, facts), best);
}

export function mission(_: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const aim = freeText(facts.setup.mission || facts.setup.goal, 200);
  return {
    reply: lines(aim && texts.mission(aim), bullets(describeChecks(facts)) || texts.noChecks, describeAdherence(facts)),
  };
}
