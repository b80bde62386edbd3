import { formatSeconds, formatSets } from "../../../../../core/history/summaries.ts";
import { formatList, formatLoad, formatNumber } from "../../../../../core/language/format.ts";
import { whyNot } from "../../../../../core/training/athlete.ts";
import type { Slot } from "../../../../../core/training/block.ts";
import { exerciseById } from "../../../../../core/training/catalogue/catalogue.ts";
import type { Exercise, Muscle } from "../../../../../core/training/catalogue/exercise.ts";
import { techniqueOf } from "../../../../../core/training/catalogue/technique.ts";
import { platesFor, type Prescription } from "../../../../../core/training/loads/mod.ts";
import { closestTo } from "../../../../../core/training/swaps.ts";
import { MUSCLE_NAMES } from "../../../../../core/training/texts/muscles.ts";
import { inUnit } from "../../../../../core/units.ts";
import { dayOf, describeSets, describeTarget } from "../../../../chat/describe.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { freeText } from "../../../../chat/free_text.ts";
import { barbellLiftOf, lastPerformances, nameOf, plannedVariation } from "../../../../chat/lifts.ts";
import { obstructed } from "../../../../chat/offers/limits.ts";
import { comingOf, exerciseIdsOf, nextUseOf, prescriptionOf, slotsOn } from "../../../../chat/plan.ts";
import { has, numberBefore, type Reading } from "../reading.ts";
import { is } from "../tokens.ts";
import { aboutWorkout, describeWorkout, whenWorkout } from "./plan.ts";
import {
  type Answer,
  askForLift,
  bullets,
  choice,
  headingOf,
  joined,
  lines,
  MOST_SUBJECTS,
  sentences,
  textsOf,
  workoutMeant,
} from "./reply.ts";

/** The exercises that a message names, each as the variation that the plan has. */
export function plannedKeys({ lifts, days }: Reading, facts: ChatFacts): string[] {
  return [...new Set(lifts.slice(0, MOST_SUBJECTS).map((lift) => plannedVariation(lift, facts, days[0]?.coming)))];
}

export function load(reading: Reading, facts: ChatFacts): Answer {
  const keys = plannedKeys(reading, facts);
  if (keys.length === 0) return aboutWorkout(reading, facts, (entry) => describeWorkout(entry, facts, true));
  return { reply: lines(...keys.map((key) => describeLoad(key, reading, facts))) };
}

export function whenNext(reading: Reading, facts: ChatFacts): Answer {
  return reading.lifts.length > 0 ? load(reading, facts) : whenWorkout(reading, facts);
}

/** The next sets of an exercise and their reason, or else the last ones. */
export function describeLoad(key: string, reading: Reading, facts: ChatFacts): string {
  const texts = textsOf(facts);
  const name = nameOf(key, facts);
  const asked = reading.days[0]?.coming;
  const use = nextUseOf(key, facts, asked ?? reading.periods[0]?.from) ?? nextUseOf(key, facts);
  const reps = has(reading, "why") ? undefined : numberBefore(reading, "reps");
  const isOtherRange = reps && reps <= 30 && exerciseById(key)?.measure === "reps" &&
    !(use && reps >= use.slot.low && reps <= use.slot.high);
  const barrier = limitOn(key, facts);
  if (isOtherRange && !barrier) {
    const slot: Slot = {
      exerciseId: key,
      role: "main",
      sets: 3,
      measure: "reps",
      low: reps,
      high: reps,
      rpe: 8,
      restSeconds: 0,
      loadReason: "",
    };
    const prescription = prescriptionOf(slot, facts.today, facts);
    return sentences(texts.forReps(name, describeTarget(slot, prescription, facts)), prescription.reason);
  }
  if (!use) return barrier ?? sentences(texts.notPlanned(name), describeLast(key, facts));
  const prescription = prescriptionOf(use.slot, use.entry.date, facts);
  return sentences(
    asked && asked !== use.entry.date && texts.notOnDay(name, dayOf(asked, facts)),
    `${headingOf(use.entry.date, facts)}, ${name}: ${describeTarget(use.slot, prescription, facts)}.`,
    prescription.reason,
    barrier,
  );
}

export function describeLast(key: string, facts: ChatFacts): string {
  const texts = textsOf(facts);
  const [last] = lastPerformances(key, 1, facts);
  const name = nameOf(key, facts);
  return last ? texts.lastSets(name, dayOf(last.date, facts), describeSets(last.sets, facts)) : texts.neverLogged(name);
}

/** General advice, and then what it comes to for the exercises named. */
export function advice(topic: "increase" | "tooHeavy" | "tooLight", reading: Reading, facts: ChatFacts): Answer {
  const keys = plannedKeys(reading, facts);
  const [next] = comingOf(facts);
  const example = next && topic === "increase"
    ? slotsOn(next, facts).slice(0, 1).map(({ exerciseId }) => exerciseId)
    : [];
  const shown = facts.foreignState === undefined ? (keys.length > 0 ? keys : example) : [];
  return { reply: lines(textsOf(facts)[topic], ...shown.map((key) => describeLoad(key, reading, facts))) };
}

export function stall(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  if (facts.foreignState !== undefined) return { reply: texts.stallAdvice };
  const isStalled = (key: string) => {
    const use = nextUseOf(key, facts);
    return use && prescriptionOf(use.slot, use.entry.date, facts).rule === "stalled";
  };
  const named = plannedKeys(reading, facts);
  const keys = named.length > 0 ? named : [...new Set(comingOf(facts).flatMap(exerciseIdsOf))].filter(isStalled);
  if (keys.length === 0) {
    return {
      ...askForLift(reading, facts, texts.say.stall),
      reply: sentences(texts.stallAdvice, facts.active && texts.noStall),
    };
  }
  const answers = keys.slice(0, 2).map((key): Answer => {
    const name = nameOf(key, facts);
    const latest = lastPerformances(key, 3, facts).map(({ date, sets }) =>
      `${headingOf(date, facts)}: ${describeSets(sets, facts)}`
    );
    const told = latest.length > 0 ? lines(texts.latest(name), bullets(latest)) : texts.neverLogged(name);
    if (!nextUseOf(key, facts)) return { reply: told };
    const verdict = latest.length > 0 && (isStalled(key) ? texts.stalled(name) : texts.notStalled(name));
    return { reply: lines(told, verdict, describeLoad(key, reading, facts)), choices: [choice(texts.say.swap(name))] };
  });
  return joined([...answers, { reply: texts.stallAdvice }]);
}

export function technique(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const keys = describedKeys(reading, facts);
  if (keys.length === 0) return askForLift(reading, facts, texts.say.technique);
  return joined(
    keys.slice(0, 2).map((key) => {
      const name = nameOf(key, facts);
      const planned = facts.active?.block.exercises[key];
      const known = exerciseById(key) ? techniqueOf(key, facts.language) : planned;
      if (!known) return { reply: texts.noTechnique(name) };
      const own = (text: string) => exerciseById(key) ? text : freeText(text, 200);
      const mistakes = known.commonMistakes.slice(0, 4).map(own).join(" ");
      const video = planned?.explainerUrl && texts.video(planned.explainerUrl);
      const cues = bullets(known.cues.slice(0, 5).map(own));
      return {
        reply: lines(
          `${name}: ${own(known.setup)}`,
          cues,
          mistakes && `${texts.mistakes} ${mistakes}`,
          video,
          limitOn(key, facts),
        ),
      };
    }),
  );
}

export function targets(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const namesOf = (muscles: readonly Muscle[]) =>
    formatList(muscles.map((muscle) => MUSCLE_NAMES[facts.language][muscle]), facts.language);
  const told = describedKeys(reading, facts).map((key) => {
    const exercise = exerciseById(key);
    if (!exercise?.primary.length) return texts.noTechnique(nameOf(key, facts));
    const helpers = exercise.secondary.length > 0 && texts.helpers(namesOf(exercise.secondary));
    return sentences(texts.targets(nameOf(key, facts), namesOf(exercise.primary)), helpers);
  });
  return told.length > 0 ? { reply: lines(...told) } : askForLift(reading, facts, texts.say.targets);
}

export function rest(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const keys = plannedKeys(reading, facts);
  const entry = workoutMeant(reading, facts);
  const entries = keys.length > 0 ? keys.flatMap((key) => nextUseOf(key, facts)?.entry ?? []) : entry ? [entry] : [];
  const items = [...new Set(entries)].flatMap((entry) => {
    const slots = slotsOn(entry, facts);
    return Object.values(entry.workout.variants).flatMap(({ items }) => items).filter((item) =>
      slots.includes(item.slots[0]!)
    );
  }).filter(({ slots, restSeconds }) =>
    restSeconds > 0 && (keys.length === 0 || slots.some(({ exerciseId }) => keys.includes(exerciseId)))
  );
  const rows = items.map(({ slots, restSeconds }) =>
    `${slots.map(({ exerciseId }) => nameOf(exerciseId, facts)).join(" + ")}: ${
      formatSeconds(restSeconds, facts.language)
    }`
  );
  return { reply: rows.length > 0 ? lines(texts.rests, bullets([...new Set(rows)])) : texts.restInGeneral };
}

export function warmup(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const { key, prescription } = liftAtHand(reading, facts);
  const ramp = prescription?.warmups.map((set) => ({ kind: "warmup" as const, ...set })) ?? [];
  const sets = key && prescription?.load && ramp.length > 0 &&
    texts.warmupSets(
      nameOf(key, facts),
      formatSets(ramp, facts.language),
      formatLoad(prescription.load, facts.language),
    );
  return { reply: sentences(texts.warmup, sets || texts.warmupByFeel) };
}

export function plates(reading: Reading, facts: ChatFacts): Answer {
  const { language, athlete } = facts;
  const texts = textsOf(facts);
  const { key, prescription } = liftAtHand(reading, facts);
  const value = reading.tokens.find(({ number = 0 }) => number >= 20)?.number;
  const load = value
    ? { value, unit: has(reading, "lb") ? "lb" : has(reading, "kg") ? "kg" : athlete.unit } as const
    : prescription?.load;
  const implement = value && reading.lifts.length === 0 ? "barbell" : exerciseById(key ?? "")?.implement;
  const built = load && implement && platesFor(load, { ...athlete, unit: load.unit }, implement);
  if (!built) return { reply: texts.noPlates };
  const perSide = built.perSide.map((plate) => formatNumber(plate, language)).join(" + ") || "0";
  const told = texts.plates(formatLoad(load, language), formatLoad(built.bar, language), `${perSide} ${load.unit}`);
  return { reply: value ? told : `${nameOf(key!, facts)}: ${told}` };
}

/** "What's 370 in kg?" */
export function convert({ tokens }: Reading, { language }: ChatFacts): Answer {
  const value = tokens.findLast(({ number }) => number)!.number!;
  const wanted = tokens.findLast((token, at) => is(token, "kg", "lb") && !tokens[at - 1]?.number);
  const [unit, other] = is(wanted, "lb") ? ["kg", "lb"] as const : ["lb", "kg"] as const;
  const converted = { value: Math.round(10 * inUnit({ value, unit }, other)) / 10, unit: other };
  return { reply: `${formatLoad({ value, unit }, language)} = ${formatLoad(converted, language)}.` };
}

/** Whether an exercise is allowed, and how it could get into the plan. */
export function mayDo(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const [key] = describedKeys(reading, facts);
  if (!key) return { reply: texts.whichLift };
  const name = nameOf(key, facts);
  const exercise = exerciseById(key);
  const obstacle = exercise && whyNot(exercise, facts.athlete);
  if (obstacle && obstacle.kind !== "dislike") return { reply: obstructed(obstacle, name, facts).text };
  if (nextUseOf(key, facts)) return { reply: describeLoad(key, reading, facts) };
  const rivals = plannedKin(key, facts).slice(0, 2);
  return {
    reply: sentences(exercise ? texts.mayDo(name) : texts.noTechnique(name), facts.active && texts.howToAdd),
    choices: rivals.map(({ names }) => choice(texts.say.swapFor(names[facts.language], name))),
  };
}

/** The coming exercises that serve the same purpose as another, the closest first. */
export function plannedKin(key: string, facts: ChatFacts): Exercise[] {
  const exercise = exerciseById(key);
  const planned = [...new Set(comingOf(facts).flatMap(exerciseIdsOf))].flatMap((id) => exerciseById(id) ?? []);
  return exercise ? closestTo(exercise, planned) : [];
}

/** Whoever asks about the deadlift by its full name means it, whichever variation they train. */
function describedKeys(reading: Reading, facts: ChatFacts): string[] {
  return reading.lifts.slice(0, MOST_SUBJECTS).map((lift) =>
    barbellLiftOf(lift, facts) ?? plannedVariation(lift, facts)
  );
}

/** The exercise named, or else the first of the workout at hand. */
function liftAtHand(reading: Reading, facts: ChatFacts): { key?: string; prescription?: Prescription } {
  const entry = workoutMeant(reading, facts);
  const key = plannedKeys(reading, facts)[0] ?? (entry && slotsOn(entry, facts)[0]?.exerciseId);
  const use = key === undefined ? undefined : nextUseOf(key, facts, reading.days[0]?.coming);
  return { key, prescription: use && prescriptionOf(use.slot, use.entry.date, facts) };
}

function limitOn(key: string, facts: ChatFacts): string | undefined {
  const exercise = exerciseById(key);
  const obstacle = exercise && whyNot(exercise, facts.athlete);
  return obstacle?.kind === "limit" ? obstructed(obstacle, nameOf(key, facts), facts).text : undefined;
}
