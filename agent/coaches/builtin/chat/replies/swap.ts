import { fold } from "../../../../../core/language/fold.ts";
import { whyNot } from "../../../../../core/training/athlete.ts";
import { exerciseById } from "../../../../../core/training/catalogue/catalogue.ts";
import type { Exercise } from "../../../../../core/training/catalogue/exercise.ts";
import { readEquipment } from "../../../../../core/training/limits/mod.ts";
import { swapOptions } from "../../../../../core/training/swaps.ts";
import { dayOf } from "../../../../chat/describe.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { type NamedLift, nameOf, plannedVariation, twinsOf } from "../../../../chat/lifts.ts";
import { replacementsFor } from "../../../../chat/offers/edits.ts";
import { meaningsOf } from "../../../../chat/offers/limits.ts";
import { comingOf, exerciseIdsOf, slotsOn } from "../../../../chat/plan.ts";
import { has, type Reading } from "../reading.ts";
import { is } from "../tokens.ts";
import { mayDo, plannedKin } from "./lifts.ts";
import { type Answer, askForLift, bullets, choice, lines, textsOf, workoutMeant } from "./reply.ts";

const ORDINALS = [/^(?:first|erste|primer|main)/, /^(?:second|zweite|segund)/, /^(?:third|dritte|tercer)/];
const DIRECTED = /\b(?:replace\b.* with|durch|gegen|por)\b/;

/** Replaces an exercise: for good, unless the message names a day or a passing reason. `suits` narrows code's own pick. */
export function swap(reading: Reading, facts: ChatFacts, suits: (exercise: Exercise) => boolean = () => true): Answer {
  const { active, language } = facts;
  const texts = textsOf(facts);
  if (!active || comingOf(facts).length === 0) return { reply: "", change: { kind: "swap" } };
  const day = reading.days[0]?.coming;
  const firstWith = (key: string) =>
    comingOf(facts).find((entry) => entry.date >= (day ?? "") && exerciseIdsOf(entry).includes(key));
  const isPlanned = (lift: NamedLift) => firstWith(plannedVariation(lift, facts, day)) !== undefined;
  const [first, second] = reading.lifts;
  // "Sub A for B" may go either way, but "replace A with B" does not.
  const isDirected = has(reading, "swap", "change") && DIRECTED.test(fold(reading.text));
  const isReversed = second && !is(first?.lead, "insteadOf") &&
    (is(second.lead, "insteadOf", "than", "hate", "not") || (!isDirected && !isPlanned(first!) && isPlanned(second)));
  const [source, target] = isReversed ? [second, first] : [first, second];

  const gear = has(reading, "taken", "not") ? readEquipment(reading.text) : undefined;
  const blocked = gear ? [...gear.has, ...gear.lacks].filter((id) => id !== "fullGym" && id !== "bodyweight") : [];
  const needsBlocked = (key: string) =>
    exerciseById(key)?.equipment.some((id) => blocked.some((other) => other === id));
  const named = source && plannedVariation(source, facts, day);
  // "The pulldown machine is taken" names the thing, which may be another variation's name.
  const stood = named && !firstWith(named) && has(reading, "taken") ? plannedKin(named, facts)[0]?.id : undefined;
  const from = stood ?? named ?? pointedAt(reading, facts, needsBlocked);
  if (!from) {
    const say = (name: string) =>
      day ? texts.say.onlyOn(texts.say.swap(name), dayOf(day, facts)) : texts.say.swap(name);
    return askForLift(reading, facts, say);
  }
  const name = nameOf(from, facts);
  const entry = firstWith(from);
  if (!entry && !target) {
    if (has(reading, "instead") || is(source?.lead, "to", "for", "at")) return mayDo(reading, facts);
    if (has(reading, "hate", "never") && meaningsOf(reading.text).size > 0) {
      return { reply: texts.notPlanned(name), change: { kind: "setup", addLimit: reading.text } };
    }
    const others = has(reading, "hate")
      ? []
      : swapOptions(from, facts.athlete).slice(0, 3).map(({ names }) => names[language]);
    return { reply: lines(texts.notPlanned(name), others.length > 0 && texts.alternatives, bullets(others)) };
  }

  const isOnce = !has(reading, "habit", "never", "block") &&
    (has(reading, "taken", "pain", "skip", "only") || day !== undefined);
  const date = isOnce ? day ?? entry?.date : undefined;
  const optionsBesides = (unwanted: string[]) =>
    replacementsFor(from, { ...facts, active }, date && entry?.workout.id, unwanted)
      .filter((id) => !needsBlocked(id) && suits(exerciseById(id)!));
  // Whoever hates lunges wants no other lunge.
  const unlike = source && (has(reading, "hate", "remove", "never") || (has(reading, "like") && has(reading, "not")))
    ? optionsBesides([...source.keys, ...twinsOf(from)])
    : [];
  const options = unlike.length > 0 ? unlike : optionsBesides([]);
  const wanted = target && targetOf(target, from, facts);
  const to = wanted ?? options[0];
  const request = (id: string, isOnce: boolean) => {
    const said = texts.say.swapFor(name, nameOf(id, facts));
    return isOnce && entry ? texts.say.onlyOn(said, dayOf(entry.date, facts)) : said;
  };
  const isAllowed = to !== undefined && exerciseById(to) !== undefined && !whyNot(exerciseById(to)!, facts.athlete);
  const others = wanted && isAllowed ? [] : options.filter((id) => id !== to).slice(0, 3);
  const otherScope = isAllowed && entry
    ? [choice(request(to, !isOnce), isOnce ? texts.labels.forGood : texts.labels.once)]
    : [];
  return {
    reply: "",
    change: { kind: "swap", exercise: from, to, date },
    choices: [...others.map((id) => choice(request(id, isOnce), nameOf(id, facts))), ...otherScope],
  };
}

/** Of a family, the usual member unless it is the one to go or its equipment is missing. */
function targetOf({ keys, isFullName }: NamedLift, from: string, { athlete }: ChatFacts): string {
  const isPossible = (key: string) => {
    const exercise = exerciseById(key);
    return key !== from && exercise && whyNot(exercise, athlete)?.kind !== "equipment";
  };
  return (isFullName ? undefined : keys.find(isPossible)) ?? keys[0]!;
}

/** "The first exercise", or the one that needs the rack that is taken. */
function pointedAt(
  reading: Reading,
  facts: ChatFacts,
  needsBlocked: (key: string) => boolean | undefined,
): string | undefined {
  const entry = workoutMeant(reading, facts);
  const keys = entry ? slotsOn(entry, facts).map(({ exerciseId }) => exerciseId) : [];
  const place = ORDINALS.findIndex((ordinal) => reading.tokens.some(({ text }) => ordinal.test(text)));
  return has(reading, "last") ? keys.at(-1) : keys[place] ?? keys.find(needsBlocked);
}
