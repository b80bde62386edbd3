import { History } from "../../../../../core/history/history.ts";
import { countWorkouts, dateOf, type LoggedSet } from "../../../../../core/history/session.ts";
import { bestsOf, isWorkingSet, loadRoleOf } from "../../../../../core/history/summaries.ts";
import { formatDate, formatList, formatLoad, formatNumber } from "../../../../../core/language/format.ts";
import { inUnit } from "../../../../../core/units.ts";
import { describeBests, describeSets } from "../../../../chat/describe.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { nameOf } from "../../../../chat/lifts.ts";
import { FACT_WORDS } from "../../../../chat/texts/facts.ts";
import { has, loadIn, numberBefore, type Reading } from "../reading.ts";
import { is } from "../tokens.ts";
import { loggedKeys, mainKeys, narrowed, periodsOf } from "./log.ts";
import { type Answer, bullets, choice, lines, periodHeading, sentences, textsOf } from "./reply.ts";

/** The three lifts of powerlifting, each with the variations that a meet allows. */
const TOTAL_LIFTS = [["back_squat"], ["bench_press", "paused_bench_press"], ["deadlift", "sumo_deadlift"]] as const;

/** A load that was converted from the other unit still counts as the round number. */
const ROUNDING = 0.1;

export function best(reading: Reading, given: ChatFacts): Answer {
  const facts = inAskedUnit(reading, given);
  const { history, language } = facts;
  const texts = textsOf(facts);
  const count = (key: string) => history.performances(key).length;
  if (reading.lifts.length === 0) {
    return { reply: bullets(mainKeys(facts).slice(0, 5).map((key) => describeBest(key, reading, facts, 1))) };
  }
  const keys = loggedKeys(reading, facts);
  const others = reading.lifts.flatMap((lift) => lift.keys).filter((key) => !keys.includes(key) && count(key) > 0)
    .sort((a, b) => count(b) - count(a)).slice(0, 3).map((key) => nameOf(key, facts));
  const [{ keys: [named = ""], isFullName }] = reading.lifts as [Reading["lifts"][number]];
  return {
    reply: lines(
      isFullName && !keys.includes(named) && texts.neverLogged(nameOf(named, facts)),
      ...keys.map((key) =>
        sentences(
          describeAtLoad(key, reading, facts),
          describeBest(key, reading, facts),
          describeShare(key, reading, facts),
        )
      ),
      others.length > 0 && texts.keptApart(formatList(others, language)),
    ),
    choices: others.map((name) => choice(texts.say.best(name), name)),
  };
}

function describeBest(key: string, reading: Reading, facts: ChatFacts, most = 3): string {
  const { history, athlete, today } = facts;
  const texts = textsOf(facts);
  const name = nameOf(key, facts);
  const [period] = periodsOf(reading);
  const asked = numberBefore(reading, "reps", "best") ??
    reading.tokens.find(({ number = 0 }, at, all) => number > 1 && number <= 20 && !is(all[at + 1], "kg", "lb"))
      ?.number;
  const reps = asked && asked > 1 && asked <= 30 ? asked : undefined;
  const { from, to } = period ?? { from: "", to: today };
  const source = period || reps
    ? new History(narrowed(history.between(from, to), key, (set) => (set.reps ?? 1) >= (reps ?? 0)))
    : history;
  const bests = describeBests(key, bestsOf(source, key, athlete.unit), facts).slice(0, reps ? 1 : most).join("; ");
  const subject = reps ? texts.forAtLeast(name, reps) : name;
  if (bests) return texts.best(period ? `${periodHeading(period, facts)}, ${subject}` : subject, bests);
  return period ? texts.noneThen(name, periodHeading(period, facts)) : texts.neverLogged(subject);
}

/** When a named load was first and last lifted, and for how many reps at most. */
function describeAtLoad(key: string, reading: Reading, facts: ChatFacts): string | undefined {
  const { history, language, athlete: { unit }, today } = facts;
  const texts = textsOf(facts);
  const value = loadIn(reading);
  if (!value || loadRoleOf(key) === "assistance") return undefined;
  const period = periodsOf(reading)[0];
  const isEnough = (set: LoggedSet) =>
    isWorkingSet(set) && inUnit(set.load ?? { value: 0, unit }, unit) > value - ROUNDING;
  const sessions = narrowed(history.between(period?.from ?? "", period?.to ?? today), key, isEnough);
  const subject = texts.atLeastLoad(nameOf(key, facts), formatLoad({ value, unit }, language));
  const heading = period ? `${periodHeading(period, facts)}, ${subject}` : subject;
  const { mostReps } = bestsOf(new History(sessions), key, unit);
  if (!mostReps) return texts.notLogged(heading);
  const day = (date: string) => formatDate(date, language, "full");
  const most = FACT_WORDS[language].on(describeSets([mostReps.set], facts), day(mostReps.date));
  return texts.reached(
    heading,
    FACT_WORDS[language].workouts(formatNumber(countWorkouts(sessions), language)),
    day(dateOf(sessions[0]!)),
    day(dateOf(sessions.at(-1)!)),
    most,
  );
}

/** "80% of my max", where the max is the best estimate. */
function describeShare(key: string, reading: Reading, facts: ChatFacts): string | undefined {
  const { history, language, athlete: { unit } } = facts;
  const percent = numberBefore(reading, "percent");
  const max = Math.round(bestsOf(history, key, unit).estimatedMax?.value ?? 0);
  if (!percent || !max) return undefined;
  const shown = (value: number) => formatLoad({ value: Math.round(value), unit }, language);
  return textsOf(facts).share(percent, shown(max), shown(max * percent / 100));
}

/** The heaviest squat, bench press and deadlift, and their sum once all three are known. */
export function total(reading: Reading, given: ChatFacts): Answer {
  const facts = inAskedUnit(reading, given);
  const { history, language, athlete: { unit } } = facts;
  const heaviest = (key: string) => bestsOf(history, key, unit).heaviest?.value ?? 0;
  const keys = TOTAL_LIFTS.map((keys) => keys.reduce<string>((a, b) => heaviest(b) > heaviest(a) ? b : a, keys[0]));
  const value = Math.round(10 * keys.reduce((sum, key) => sum + heaviest(key), 0)) / 10;
  const plain = { ...reading, tokens: [], days: [], periods: [] };
  return {
    reply: lines(
      keys.every(heaviest) && textsOf(facts).total(formatLoad({ value, unit }, language)),
      bullets(keys.map((key) => describeBest(key, plain, facts, 1))),
    ),
  };
}

function inAskedUnit(reading: Reading, facts: ChatFacts): ChatFacts {
  const asked = (["kg", "lb"] as const).filter((unit) => has(reading, unit));
  // "How many kilos" is only a way to ask for a load.
  const isAsked = asked.length === 1 && (has(reading, "within") || numberBefore(reading, "kg", "lb"));
  return isAsked ? { ...facts, athlete: { ...facts.athlete, unit: asked[0]! } } : facts;
}
