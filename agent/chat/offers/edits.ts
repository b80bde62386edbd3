import { addDays, type LocalDate, type Weekday, weekdayOf } from "../../../core/calendar.ts";
import { type ActiveBlock, type Edit, VARIANT_IDS } from "../../../core/training/block.ts";
import {
  checkEdit,
  describeEditProblem,
  type EditProblem,
  shiftAfterMissed,
  swapOptions,
} from "../../../core/training/edits.ts";
import { enduranceWeek } from "../../../core/training/planning/endurance.ts";
import { sportWeekOf } from "../../../core/training/planning/situation.ts";
import { hardSetsIn } from "../../../core/training/planning/work.ts";
import { endDateOf } from "../../../core/training/schedule.ts";
import { chooseVariant } from "../../../core/training/variant.ts";
import type { Change } from "../change_schema.ts";
import { dayOf, TITLE_CHARACTERS, titleOf } from "../describe.ts";
import type { ChatFacts } from "../facts.ts";
import { freeText } from "../free_text.ts";
import { liftOfName, nameOf, plannedVariation } from "../lifts.ts";
import { comingOf, entriesOf, type Entry, entryOn, exerciseIdsOf, readinessOf, variantOf } from "../plan.ts";
import { OFFER_TEXTS } from "../texts/offers.ts";
import { declined, LIMIT_CHARACTERS, obstructed } from "./limits.ts";
import { proposed, type Resolution } from "./resolution.ts";

/** The facts of an athlete who has a block. */
export type BlockFacts = ChatFacts & { active: ActiveBlock };

/** Later days first, since a workout that has to move can seldom come sooner. */
const NEAR_DAYS = [1, 2, -1, 3, -2, 4, 5, 6, 7, -3];

/** Checks a change to the accepted block. */
export function resolveEdit(change: Change, facts: BlockFacts): Resolution {
  const texts = OFFER_TEXTS[facts.language];
  if (change.kind === "shift") return resolveShift(change, facts);
  const [next] = comingOf(facts);
  const entry = change.date ? entryOn(change.date, facts) : next;
  if (!entry) {
    if (!change.date || !next) return { text: texts.blockOver };
    const upNext = texts.nextIs(titleOf(next.workout, facts), dayOf(next.date, facts));
    return { text: `${texts.noWorkoutOn(dayOf(change.date, facts))} ${upNext}` };
  }
  if (entry.standing === "done") return refused({ kind: "alreadyDone" }, facts);
  if (change.kind === "swap") return resolveSwap(change, entry, facts);
  if (change.kind === "move") return resolveMove(change.to, entry, facts);
  if (change.kind === "time") return resolveTime(change.minutes, entry, facts);
  const what = texts.skip(titleOf(entry.workout, facts), dayOf(entry.date, facts));
  return checked({ kind: "skip", workoutId: entry.workout.id }, facts, what);
}

/** The days that a workout may move to, the most fitting first. */
export function freeDaysFor(entry: Entry, facts: BlockFacts): LocalDate[] {
  const from = entry.date < facts.today ? addDays(facts.today, -1) : entry.date;
  const tiring = tiringDaysOf(entry, facts);
  const isTiring = (date: LocalDate) => Number(tiring.includes(weekdayOf(date)));
  return NEAR_DAYS.map((days) => addDays(from, days))
    .filter((to) => !checkEdit({ kind: "move", workoutId: entry.workout.id, to }, facts))
    .sort((a, b) => isTiring(a) - isTiring(b));
}

/** The weekdays on which a workout would tire the legs for a long or hard endurance session. */
function tiringDaysOf({ workout }: Entry, { athlete, intervals, today }: ChatFacts): Weekday[] {
  if (hardSetsIn(workout.variants.standard.items, "legs") === 0) return [];
  return sportWeekOf(athlete, intervals && enduranceWeek(intervals, today)).freshLegDays;
}

/** What may take an exercise's place, the closest first: in one workout, or without one for the rest of the block. */
export function replacementsFor(
  from: string,
  facts: BlockFacts,
  workoutId?: string,
  unwanted: readonly string[] = [],
): string[] {
  const close = swapOptions(from, facts.athlete, unwanted).map(({ id }) => id);
  return [...new Set([...close, ...facts.active.block.exercises[from]?.swaps ?? []])]
    .filter((to) => !unwanted.includes(to) && !checkEdit({ kind: "swap", from, to, workoutId }, facts));
}

function resolveSwap({ exercise, to, date }: Change, entry: Entry, facts: BlockFacts): Resolution {
  const texts = OFFER_TEXTS[facts.language];
  const lift = exercise === undefined ? undefined : liftOfName(exercise, facts);
  if (!lift) return { text: texts.whichExercise };
  const from = plannedVariation(lift, facts, date);
  const first = (date ? [entry] : comingOf(facts)).find((other) => exerciseIdsOf(other).includes(from));
  const name = nameOf(from, facts);
  if (!first) return { text: date ? texts.notOnDay(name, dayOf(date, facts)) : texts.notPlanned(name) };

  const scope = date ? { workoutId: entry.workout.id } : {};
  const wanted = to ? liftOfName(to, facts)?.keys : replacementsFor(from, facts, scope.workoutId);
  if (!wanted) return refused({ kind: "unknownExercise" }, facts);
  if (wanted.length === 0) return { text: texts.noSwap(name) };
  const edits = wanted.map((id) => ({ kind: "swap", from, to: id, ...scope } as const));
  // Of a family, another member may stand in for one that lacks equipment, but never for one that a limit rules out.
  const edit = edits.find((edit) => {
    const problem = checkEdit(edit, facts);
    return !problem || (problem.kind === "notAllowed" && problem.obstacle.kind === "limit");
  }) ?? edits[0]!;
  const say = date ? texts.swapOnce : texts.swapForGood;
  return checked(edit, facts, say(name, nameOf(edit.to, facts), dayOf(first.date, facts)));
}

function resolveMove(wanted: string | undefined, entry: Entry, facts: BlockFacts): Resolution {
  const texts = OFFER_TEXTS[facts.language];

  const [free] = freeDaysFor(entry, facts);
  const to = wanted || free;
  if (!to) return { text: texts.noFreeDay };
  const what = texts.move(titleOf(entry.workout, facts), dayOf(entry.date, facts), dayOf(to, facts));
  const isTiring = tiringDaysOf(entry, facts).includes(weekdayOf(to));
  const result = checked({ kind: "move", workoutId: entry.workout.id, to }, facts, what, isTiring && texts.tiresLegs);
  return result.offer || !free
    ? result
    : { ...result, text: `${result.text} ${texts.nearestFree(dayOf(free, facts))}` };
}

function resolveTime(minutes: number | undefined, entry: Entry, facts: BlockFacts): Resolution {
  const texts = OFFER_TEXTS[facts.language];
  const { workout, date } = entry;
  const readiness = date === facts.today ? readinessOf(facts) : undefined;
  // Whoever names the time for the extended version asks for it.
  const { variant } = chooseVariant(workout, { minutes: minutes ?? 0, check: { energy: "good" }, readiness });
  const takes = workout.variants[variant].minutes;
  const parts = [texts.variants[variant], titleOf(workout, facts), dayOf(date, facts), takes] as const;
  const isOver = minutes !== undefined && minutes > 0 && takes > minutes;
  const current = variantOf(entry, facts);
  const isNoLonger = VARIANT_IDS.indexOf(variant) > VARIANT_IDS.indexOf(current) &&
    takes === workout.variants[current].minutes;
  if ((variant === current || isNoLonger) && !isOver) return { text: texts.fitsAlready(...parts) };
  const edit = { kind: "variant", workoutId: workout.id, variant } as const;
  return checked(edit, facts, texts.variant(...parts), isOver && texts.stopOnTime(Math.round(minutes)));
}

function resolveShift({ days, date }: Change, facts: BlockFacts): Resolution {
  const texts = OFFER_TEXTS[facts.language];
  const entries = entriesOf(facts);
  const from = date ?? facts.today;
  const except = entries.filter(({ standing }) => standing === "done").map(({ workout }) => workout.id);
  const edit = days === undefined ? shiftAfterMissed(facts) : { kind: "shift", from, days, except } as const;
  if (!edit) return { text: texts.nothingMissed };
  if (!Number.isInteger(edit.days) || edit.days < 1) return { text: texts.onlyLater };
  const first = entries.find(({ date, standing }) =>
    date >= edit.from && standing !== "done" && standing !== "skipped"
  );
  if (!first) return { text: texts.blockOver };
  const problem = checkEdit(edit, facts);
  if (problem) return refused(problem, facts);
  const end = endDateOf({ ...facts.active, edits: [...facts.active.edits, { ...edit, id: "" }] });
  const day = dayOf(addDays(first.date, edit.days), facts);
  return checked(edit, facts, texts.shift(edit.days, titleOf(first.workout, facts), day, dayOf(end, facts)));
}

function checked(edit: Edit, facts: BlockFacts, ...clauses: (string | false)[]): Resolution {
  const problem = checkEdit(edit, facts);
  return problem ? refused(problem, facts) : proposed({ ...edit, blockId: facts.active.block.id }, facts, ...clauses);
}

function refused(problem: EditProblem, facts: ChatFacts): Resolution {
  const describe = (shown: EditProblem) => describeEditProblem(shown, facts.language);
  switch (problem.kind) {
    case "notAllowed":
      return obstructed(problem.obstacle, nameOf(problem.exerciseId, facts), facts);
    case "barredWeekday":
      return declined(describe({ ...problem, text: freeText(problem.text, LIMIT_CHARACTERS) }), problem.text, facts);
    case "dayTaken":
      return { text: describe({ ...problem, title: freeText(problem.title, TITLE_CHARACTERS) }) };
    default:
      return { text: describe(problem) };
  }
}
