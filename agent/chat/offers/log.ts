import type { LocalDate } from "../../../core/calendar.ts";
import { exerciseKey, type LoggedExercise, type LoggedSet, type Session } from "../../../core/history/session.ts";
import { sessionSchema } from "../../../core/history/session_schema.ts";
import { type Best, bestsOf, formatSet, formatSets, loadRoleOf } from "../../../core/history/summaries.ts";
import { slotsOf } from "../../../core/training/block.ts";
import { inUnit, type Load, type Unit } from "../../../core/units.ts";
import type { Change, ChangeSet } from "../change_schema.ts";
import { dayOf, titleOf } from "../describe.ts";
import type { ChatFacts } from "../facts.ts";
import { freeText } from "../free_text.ts";
import { barbellLiftOf, closestOf, liftOfName, loggedVariation, type NamedLift, nameOf } from "../lifts.ts";
import { type Entry, entryOn, exerciseIdsOf, variantOf } from "../plan.ts";
import { OFFER_TEXTS } from "../texts/offers.ts";
import { proposed, type Resolution } from "./resolution.ts";

/** All of these are ours, and only catch slips of the thumb. */
const MOST = { sets: 60, loadKg: 700, reps: 500 } as const;
const OVER_BEST = { share: 1.3, kg: 10 } as const;

/** Turns sets into a session for the log. What was done is not checked against limits. */
export function resolveLog({ sets = [], unit, date }: Change, facts: ChatFacts, seq: number): Resolution {
  const { today, clock, language, history } = facts;
  const texts = OFFER_TEXTS[language];
  date ??= today;
  const day = dayOf(date, facts);
  if (date > today) return { text: texts.futureSets(day) };
  if (sets.length > MOST.sets) return { text: texts.oddSets };
  const exercises = exercisesOf(sets, unit ?? facts.athlete.unit, date, facts);
  if (!exercises) return { text: texts.whichSets };

  const entry = fulfilledBy(exercises, date, facts);
  const session: Session = {
    id: `chat-${clock}-${seq}`,
    startedAt: date === today ? clock : `${date}T12:00:00`,
    title: (entry?.workout.title ?? exercises.map(({ name }) => name).join(", ")).slice(0, 80).toWellFormed(),
    source: "chat",
    ...entry && {
      planned: { blockId: facts.active!.block.id, workoutId: entry.workout.id, variant: variantOf(entry, facts) },
    },
    exercises,
  };
  const isOdd = ({ load, reps = 0 }: LoggedSet) =>
    reps > MOST.reps || (load !== undefined && (load.value < 0 || inUnit(load, "kg") > MOST.loadKg));
  if (!sessionSchema.safeParse(session).success || exercises.some(({ sets }) => sets.some(isOdd))) {
    return { text: texts.oddSets };
  }
  const line = (exercise: LoggedExercise) =>
    `${nameOf(exerciseKey(exercise), facts)} ${formatSets(exercise.sets, language)}`;
  const logged = history.between(date, date).flatMap((other) => other.exercises).map(line);
  const lines = exercises.map(line);
  // One more set like the last is common, so only several sets count as sent twice.
  if (sets.length > 1 && lines.every((text) => logged.includes(text))) return { text: texts.alreadyInLog(day) };

  const [best] = exercises.flatMap((exercise) =>
    exercise.sets.flatMap(({ load }) => (load && bestFarBelow(load, exerciseKey(exercise), facts)) ?? [])
  );
  return proposed(
    { kind: "log", session },
    facts,
    texts.log(day, lines.join(" · ")),
    entry && texts.countsAs(titleOf(entry.workout, facts)),
    best && texts.overBest(formatSet(best.set, language)),
  );
}

/** The athlete's heaviest set, when a load is so far above it that it is more likely a slip than a record. */
export function bestFarBelow(load: Load, key: string, { history }: ChatFacts): Best | undefined {
  const best = loadRoleOf(key) === "lifted" ? bestsOf(history, key, "kg").heaviest : undefined;
  return best && inUnit(load, "kg") > best.value * OVER_BEST.share + OVER_BEST.kg ? best : undefined;
}

/** The exercise that sets go to: "deadlift" is the deadlift itself, and "squats" are that day's, or the usual ones. */
export function variationToLog(
  lift: Pick<NamedLift, "keys" | "isFullName">,
  date: LocalDate,
  facts: ChatFacts,
): string {
  const entry = entryOn(date, facts);
  const planned = entry && closestOf(lift.keys).find((key) => exerciseIdsOf(entry).includes(key));
  // A "curl" or a "lunge" with a load may be any of its kind.
  return barbellLiftOf(lift, facts) ?? planned ?? loggedVariation(lift, facts);
}

function exercisesOf(
  sets: readonly ChangeSet[],
  unit: Unit,
  date: LocalDate,
  facts: ChatFacts,
): LoggedExercise[] | undefined {
  const exercises: LoggedExercise[] = [];
  for (const [words, group] of Map.groupBy(sets, ({ exercise }) => exercise)) {
    const lift = liftOfName(words, facts);
    const key = lift && variationToLog(lift, date, facts);
    const name = key ? nameOf(key, facts) : freeText(words, 60);
    if (!name || !group.every(amountOf)) return undefined;
    const isOwn = key === undefined || key.startsWith(exerciseKey({ name: "" }));
    exercises.push({ ...!isOwn && { exerciseId: key }, name, sets: group.map((set) => loggedSet(set, unit)) });
  }
  return exercises.length > 0 ? exercises : undefined;
}

/** A set's reps, seconds or metres. */
export function amountOf({ reps, seconds, meters }: Omit<ChangeSet, "exercise">): number | undefined {
  return reps || seconds || meters;
}

function loggedSet({ load, reps, seconds, meters, rpe }: ChangeSet, unit: Unit): LoggedSet {
  return {
    kind: "work",
    ...load ? { load: { value: load, unit } } : {},
    ...reps ? { reps } : {},
    ...seconds ? { seconds } : {},
    ...meters ? { meters } : {},
    ...rpe ? { rpe } : {},
  };
}

/** The day's workout counts as done only with most of its short version, so that one lift does not close it. */
function fulfilledBy(exercises: readonly LoggedExercise[], date: LocalDate, facts: ChatFacts): Entry | undefined {
  const entry = entryOn(date, facts);
  if (!entry || entry.standing === "done") return undefined;
  const slots = slotsOf(entry.workout.variants.short);
  const told = facts.history.between(date, date).flatMap((other) => other.source === "chat" ? other.exercises : []);
  const done = slots.filter((slot) => [...told, ...exercises].some(({ exerciseId }) => exerciseId === slot.exerciseId));
  return done.length > slots.length / 2 ? entry : undefined;
}
