import { loadRoleOf } from "../../../../../core/history/summaries.ts";
import { formatLoad } from "../../../../../core/language/format.ts";
import { exerciseById } from "../../../../../core/training/catalogue/catalogue.ts";
import { BARS } from "../../../../../core/training/loads/scale.ts";
import { inUnit, type Unit } from "../../../../../core/units.ts";
import { dayOf } from "../../../../chat/describe.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { lastPerformances, nameOf } from "../../../../chat/lifts.ts";
import { amountOf, bestFarBelow, variationToLog } from "../../../../chat/offers/log.ts";
import { nextUseOf, prescriptionOf } from "../../../../chat/plan.ts";
import { type Lifted, type Notation, readNotation, type WrittenSet } from "../notation.ts";
import { has, type Reading } from "../reading.ts";
import { is, type Token } from "../tokens.ts";
import { type Answer, askForLift, choice, type Suggestion, textsOf } from "./reply.ts";

interface Written extends Notation {
  key: string;
  lifted: Lifted;
}

const UNKNOWN_LIFT: Lifted = { takesLoad: true, measure: "reps" };

/** Sets that the athlete tells. It asks where a part is missing or has two readings. */
export function log(reading: Reading, facts: ChatFacts): Answer {
  const { language, athlete } = facts;
  const texts = textsOf(facts);
  if (facts.foreignState !== undefined) return { reply: "", change: { kind: "log" } };
  const date = reading.days[0]?.past ?? facts.today;
  const day = dayOf(date, facts);
  const unit = has(reading, "lb") ? "lb" : has(reading, "kg") ? "kg" : athlete.unit;
  if (reading.lifts.length === 0) {
    const { sets } = readNotation(reading.tokens, UNKNOWN_LIFT);
    if (sets.length === 0 || !sets.every(amountOf)) return { reply: texts.whichSets(nameOf("back_squat", facts)) };
    return askForLift({ ...reading, days: [] }, facts, (name) => texts.say.log(day, `${name} ${spelt(sets, unit)}`));
  }
  const runs = runsOf(reading.tokens, reading.lifts.length);
  const written = runs.map((tokens, at): Written => {
    const key = variationToLog(reading.lifts[at]!, date, facts);
    const lifted = liftedOf(key, unit, facts);
    return { key, lifted, ...readNotation(tokens, lifted) };
  }).filter(({ sets }, _, all) => sets.length > 0 || all.every(({ sets }) => sets.length === 0));

  const retold = (changed: Written, sets: WrittenSet[]) =>
    texts.say.log(
      day,
      written.map((other) =>
        `${nameOf(other.key, facts)} ${spelt(other === changed ? sets : other.sets, other.unit ?? unit)}`
      ).join("; "),
    );
  for (const exercise of written) {
    const { key, sets, otherwise, lifted } = exercise;
    const name = nameOf(key, facts);
    const own = exercise.unit ?? unit;
    if (sets.length === 0 || !sets.every(amountOf)) {
      return { reply: texts.whichSets(name) };
    }
    if (otherwise) {
      return {
        reply: texts.whichReading,
        choices: [sets, otherwise].map((sets) =>
          choice(retold(exercise, sets), texts.setsOf(sets.length, sets[0]!.reps ?? 0))
        ),
      };
    }
    if (lifted.takesLoad && sets.some(({ load }) => !load)) {
      const loads = [...new Set([plannedLoad(key, own, facts), lifted.usualLoad])].filter((load) => load !== undefined);
      const choices = loads.map((load) =>
        choice(
          retold(exercise, sets.map((set) => ({ load, ...set }))),
          formatLoad({ value: load, unit: own }, language),
        )
      );
      return { reply: texts.whichLoad(name), choices };
    }
  }
  const sets = written.flatMap(({ key, sets, unit: own = unit }) =>
    sets.map(({ load, ...set }) => ({
      exercise: key,
      ...load && { load: Math.round(100 * inUnit({ value: load, unit: own }, unit)) / 100 },
      ...set,
    }))
  );
  const [only, ...others] = written;
  const choices = only && others.length === 0 && (only.unit ?? unit) === "kg" ? inPounds(only, day, facts) : [];
  return { reply: "", change: { kind: "log", date, unit, sets }, choices };
}

/** The same sets in pounds, where that would explain kilos far above the athlete's best. */
function inPounds({ key, sets }: Written, day: string, facts: ChatFacts): Suggestion[] {
  const pounds = { value: Math.max(...sets.map(({ load = 0 }) => load)), unit: "lb" } as const;
  const best = bestFarBelow({ ...pounds, unit: "kg" }, key, facts);
  if (!best || bestFarBelow(pounds, key, facts) || inUnit(pounds, "kg") <= best.value / 2) return [];
  const message = textsOf(facts).say.log(day, `${nameOf(key, facts)} ${spelt(sets, "lb")}`);
  return [choice(message, formatLoad(pounds, facts.language))];
}

/** The tokens that belong to each exercise. Numbers may follow their exercise, lead it, or stand on both sides. */
function runsOf(tokens: readonly Token[], count: number): Token[][] {
  const gaps: Token[][] = [[]];
  for (const token of tokens) token.lift ? gaps.push([]) : gaps.at(-1)!.push(token);
  if (count === 1 || gaps.length !== count + 1) return [gaps.flat()];
  const hasNumber = (gap: Token[]) => gap.some(({ text }) => /^\d/.test(text));
  const [isLed, isFollowed] = [hasNumber(gaps[0]!), hasNumber(gaps.at(-1)!)];
  const cuts = gaps.map((gap, at) => {
    if (at === 0 || (isLed && !isFollowed && at < count)) return 0;
    if (at === count || (isFollowed && !isLed)) return gap.length;
    const strong = gap.findLastIndex((token) => is(token, "and") || /^[;\n.]$/.test(token.text));
    const cut = strong >= 0 ? strong : gap.findLastIndex(({ text }) => text === ",");
    return cut >= 0 ? cut : gap.length;
  });
  return gaps.slice(1).map((after, at) => [...gaps[at]!.slice(cuts[at]), ...after.slice(0, cuts[at + 1])]);
}

function liftedOf(key: string, unit: Unit, facts: ChatFacts): Lifted {
  const exercise = exerciseById(key);
  const sets = lastPerformances(key, 1, facts)[0]?.sets ?? [];
  const loads = sets.flatMap(({ load }) => load?.value ? Math.round(10 * inUnit(load, unit)) / 10 : []);
  return {
    takesLoad: exercise
      ? loadRoleOf(key) !== "added" && exercise.implement !== "band" && exercise.pattern !== "conditioning"
      : loads.length > 0,
    measure: exercise?.measure ?? "reps",
    plateLoad: exercise?.implement === "barbell" ? BARS.barbell?.[unit] : undefined,
    usualLoad: loads.length > 0 ? Math.max(...loads) : undefined,
  };
}

function plannedLoad(key: string, unit: Unit, facts: ChatFacts): number | undefined {
  const use = nextUseOf(key, facts);
  const load = use && prescriptionOf(use.slot, use.entry.date, facts).load;
  return load?.unit === unit ? load.value : undefined;
}

/** Sets in the one notation that has a single reading: "100 kg x 5, 5, 4". */
function spelt(sets: readonly WrittenSet[], unit: Unit): string {
  return sets.map(({ load, reps, seconds, meters }, at) => {
    const amount = seconds ? `${seconds} s` : meters ? `${meters} m` : `${reps}`;
    return load && load !== sets[at - 1]?.load ? `${load} ${unit} x ${amount}` : amount;
  }).join(", ");
}
