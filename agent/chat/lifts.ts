import { addDays, type LocalDate } from "../../core/calendar.ts";
import type { Performance } from "../../core/history/history.ts";
import { exerciseKey } from "../../core/history/session.ts";
import { isWorkingSet } from "../../core/history/summaries.ts";
import { fold, wordsOf } from "../../core/language/fold.ts";
import { allExercises, exerciseById } from "../../core/training/catalogue/catalogue.ts";
import { isAvailable } from "../../core/training/catalogue/equipment.ts";
import { findExercises, matchExercise } from "../../core/training/catalogue/match.ts";
import type { ChatFacts } from "./facts.ts";
import { freeText } from "./free_text.ts";
import { comingOf, exerciseIdsOf } from "./plan.ts";

/** Words that name an exercise or a family. */
export interface NamedLift {
  /** The history keys that they may mean, the usual one first. */
  keys: string[];
  /** They are the first key's own full name, as "deadlift" is and "squat" is not. */
  isFullName: boolean;
  /** Offsets into the folded text. */
  start: number;
  end: number;
}

const NAME_CHARACTERS = 50;
const MOST_FAMILIAR_NAMES = 200;
const OWN_PREFIX = exerciseKey({ name: "" });

/** Lifts that are daily words too. The catalogue wants a sign of training beside them; here the athlete's log is one. */
const DAILY_LIFT_WORD =
  /\b(?<!\b(?:a|to|un|una|die|eine|keine) )(?:row|press|clean|dip|swing|fly|flies|jerk|snatch(?:ed)?|curl|bank|dl|reissen|umsetzen|stossen|arranque|cargada|pullover)\b(?! (?:up|the|my|reps?|form)\b)/g;

const RARE_SHARE = 1 / 4;

const IMPLEMENT_WORD =
  /barbell|d\w{3,5}bell|kettle|\b(?:bb|db|kb|lh|kh|ez|sz)\b|hantel|stange|barra|mancuerna|band|cable|kabel|polea|ma(?:s?ch|qu)in|smith/;
const IMPLEMENT_PREFIX = /^(?:barbell|dumbbell|kettlebell|band|cable|machine|smith machine|ez-bar) /;

/** The exercises that a text names, in its order: those of the catalogue, of the plan, and the athlete's own. */
export function findLifts(text: string, facts: ChatFacts): NamedLift[] {
  const folded = fold(text);
  const named = (keys: string[], start: number, end: number): NamedLift => {
    const words = folded.slice(start, end);
    const twins = IMPLEMENT_WORD.test(words) ? [] : plannedTwinsOf(keys[0]!, facts);
    return { keys: [...new Set([...keys, ...twins])], start, end, isFullName: isNameOf(words, keys[0]!) };
  };
  const found = findExercises(folded).map(({ candidates, start, end }) => named(idsOf(candidates), start, end));
  for (const { 0: word, index } of folded.matchAll(DAILY_LIFT_WORD)) {
    const keys = idsOf(findExercises(word)[0]?.candidates ?? []);
    if (keys.some((key) => isKnownLift(key, facts))) found.push(named(keys, index, index + word.length));
  }
  for (const { key, name } of familiarNames(facts)) {
    const words = wordsOf(name.replace(/\(.*/s, ""));
    if (words.join("").length < 4 || !folded.includes(words[0]!)) continue;
    const match = new RegExp(`\\b${words.join("\\W{0,3}")}s?\\b`).exec(folded);
    if (match) found.push(named([key], match.index, match.index + match[0].length));
  }
  // In "Technique: Superman" the name stands alone, as the catalogue wants it to.
  const tail = /: ([^:?]{1,60})\??$/.exec(folded.slice(-64))?.[1] ?? "";
  const alone = findExercises(tail)[0]?.candidates ?? [];
  if (alone.length > 0 && isNameOf(tail, alone[0]!.id)) {
    found.push(named(idsOf(alone), folded.lastIndexOf(tail), folded.lastIndexOf(tail) + tail.length));
  }
  const kept: NamedLift[] = [];
  for (const lift of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (lift.start >= (kept.at(-1)?.end ?? 0)) kept.push(lift);
  }
  return kept;
}

/** What an id or a whole name may mean. */
export function liftOfName(name: string, facts: ChatFacts): Pick<NamedLift, "keys" | "isFullName"> | undefined {
  const isKey = exerciseById(name) || facts.history.performances(name).length > 0 ||
    Object.hasOwn(facts.active?.block.exercises ?? {}, name);
  if (isKey) return { keys: [name], isFullName: true };
  const words = name.slice(0, 200).replaceAll("_", " ").trim();
  const ownKey = exerciseKey({ name: words });
  if (facts.history.performances(ownKey).length > 0) return { keys: [ownKey], isFullName: true };
  const [lift] = findLifts(words, facts);
  if (lift && lift.end - lift.start === fold(words).length) return lift;
  const exercise = matchExercise(words);
  return exercise && { keys: [exercise.id], isFullName: true };
}

/** The variations that move like the usual one. Whoever does back squats does not call split squats "squats". */
export function closestOf(keys: readonly string[]): string[] {
  const pattern = exerciseById(keys[0]!)?.pattern;
  return keys.filter((key) => (exerciseById(key)?.pattern ?? pattern) === pattern);
}

/** For the log's questions: the variation named in full if it was ever done, or the usual one unless it is rare. Else the one that is logged most. */
export function loggedVariation(
  { keys, isFullName }: Pick<NamedLift, "keys" | "isFullName">,
  facts: ChatFacts,
): string {
  const count = (key: string) => facts.history.performances(key).length;
  const closest = closestOf(keys).filter(count);
  const most = (closest.length > 0 ? closest : keys).reduce((a, b) => count(b) > count(a) ? b : a);
  if (count(keys[0]!) > (isFullName ? 0 : count(most) * RARE_SHARE)) return keys[0]!;
  if (count(most) > 0) return most;
  return firstPlanned(keys, facts) ?? keys.find((key) => {
    const exercise = exerciseById(key);
    return isFullName || !exercise || isAvailable(exercise, facts.athlete.equipment);
  }) ?? keys[0]!;
}

/** For the plan's questions: the variation that comes up, on `date` if it does there. */
export function plannedVariation(
  lift: Pick<NamedLift, "keys" | "isFullName">,
  facts: ChatFacts,
  date?: LocalDate,
): string {
  const usual = loggedVariation(lift, facts);
  const preferred = lift.isFullName ? [lift.keys[0]!, usual] : [usual];
  const onDay = comingOf(facts).filter((entry) => entry.date === date).flatMap(exerciseIdsOf);
  return [...preferred, ...lift.keys].find((key) => onDay.includes(key)) ??
    preferred.find((key) => firstPlanned([key], facts)) ??
    firstPlanned(lift.keys, facts) ?? usual;
}

/**
 * The barbell lift that is named in full, since nobody calls another lift by its name. But whoever trains it with
 * dumbbells, and never with a bar, means that.
 */
export function barbellLiftOf(
  { keys, isFullName }: Pick<NamedLift, "keys" | "isFullName">,
  facts: ChatFacts,
): string | undefined {
  const key = keys[0]!;
  if (!isFullName || exerciseById(key)?.implement !== "barbell") return undefined;
  return isKnownLift(key, facts) ? key : plannedTwinsOf(key, facts).find((twin) => keys.includes(twin)) ?? key;
}

/** An exercise's name in the answer's language, or as the plan or the athlete wrote it. */
export function nameOf(key: string, { language, active, history }: ChatFacts): string {
  const known = exerciseById(key)?.names[language];
  if (known) return known;
  const last = history.performances(key).at(-1);
  const logged = last && history.session(last.sessionId)?.exercises.find((exercise) => exerciseKey(exercise) === key);
  const planned = active && Object.hasOwn(active.block.exercises, key) ? active.block.exercises[key] : undefined;
  return freeText(planned?.name ?? logged?.name ?? key.replace(OWN_PREFIX, ""), NAME_CHARACTERS) || "?";
}

/** Up to `count` sessions' working sets of an exercise, newest first, up to and including `until`. */
export function lastPerformances(key: string, count: number, facts: ChatFacts, until = facts.today): Performance[] {
  const performances = facts.history.performances(key);
  const found: Performance[] = [];
  const end = addDays(until, 1);
  for (let at = performances.length - 1; at >= 0 && found.length < count; at--) {
    const performance = performances[at]!;
    const sets = performance.date < end ? performance.sets.filter(isWorkingSet) : [];
    if (sets.length > 0) found.push({ ...performance, sets });
  }
  return found;
}

/** Whether the log or the block has an exercise. */
export function isKnownLift(key: string, facts: ChatFacts): boolean {
  return facts.history.performances(key).length > 0 || Object.hasOwn(facts.active?.block.exercises ?? {}, key);
}

function firstPlanned(keys: readonly string[], facts: ChatFacts): string | undefined {
  return comingOf(facts).flatMap(exerciseIdsOf).find((id) => keys.includes(id));
}

/** The exercises, of these or of the catalogue, that are the same lift with another implement. */
export function twinsOf(key: string, among: readonly string[] = idsOf(allExercises())): string[] {
  const liftOf = (id: string) => exerciseById(id)?.names.en.toLowerCase().replace(IMPLEMENT_PREFIX, "");
  const lift = liftOf(key);
  return among.filter((id) => lift && id !== key && liftOf(id) === lift);
}

function plannedTwinsOf(key: string, { active }: ChatFacts): string[] {
  const swappedIn = active?.edits.flatMap((edit) => edit.kind === "swap" ? edit.to : []) ?? [];
  return twinsOf(key, [...swappedIn, ...Object.keys(active?.block.exercises ?? {})]);
}

function idsOf(exercises: readonly { id: string }[]): string[] {
  return exercises.map(({ id }) => id);
}

function isNameOf(words: string, key: string): boolean {
  const bare = (text: string) =>
    wordsOf(text).map((word) =>
      word.replace(/^(?:deads|dls?)$/, "deadlift").replace(/(?:e?s|n|ed|ing)$/, "").replace(/e$/, "")
    ).join("");
  const exercise = exerciseById(key);
  const typed = bare(words);
  // The catalogue has forgiven any slip by now, so the start and the length tell the name from a part of it.
  const isSame = (name: string) => name[0] === typed[0] && Math.abs(name.length - typed.length) <= 1;
  return !exercise || Object.values(exercise.names).map(bare).some(isSame);
}

/** Names that count wherever they stand: all of the block's, and those of the athlete's own exercises. */
function familiarNames({ history, active, language }: ChatFacts): { key: string; name: string }[] {
  const planned = Object.entries(active?.block.exercises ?? {})
    .map(([key, { name }]) => ({ key, name: exerciseById(key)?.names[language] ?? name }));
  return [...planned, ...history.exerciseKeys().filter(({ exerciseId }) => !exerciseId)].slice(0, MOST_FAMILIAR_NAMES);
}
