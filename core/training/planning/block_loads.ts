import { formatLoad } from "../../language/format.ts";
import { type Slot, slotsOf, type Workout } from "../block.ts";
import { takesLoad } from "../catalogue/exercise.ts";
import { formatAmount, prescribe, type Prescription } from "../loads/mod.ts";
import { BIGGEST_JUMP } from "../loads/next_step.ts";
import { scaleOf } from "../loads/scale.ts";
import { PLAN_TEXTS } from "../texts/plan.ts";
import { isInScope } from "./plan_text.ts";
import type { Situation } from "./situation.ts";
import { exerciseOf, isLifting } from "./work.ts";

/** A step this small can come every week, where the reps are fixed. */
const WEEKLY_JUMP = 1.05;

/** Gives every slot its load and reason. Week 1 follows the log; later weeks show the steps that meeting it would earn. */
export function addLoads(workouts: readonly Workout[], situation: Situation): void {
  const { athlete, history, today, language } = situation;
  const rangeOf = ({ low, high }: Slot) => `${low}-${high}`;
  const firstWeek = workouts.filter(({ week }) => week === 1).flatMap(({ variants }) => slotsOf(variants.extended));
  const ranges = Map.groupBy(firstWeek.filter((slot) => isLifting(exerciseOf(slot))), ({ exerciseId }) => exerciseId);
  const known = new Map<string, Prescription>();

  for (const { week, day, variants } of workouts) {
    // The standard variant goes first, so that all three get its load.
    for (const slot of [variants.standard, variants.short, variants.extended].flatMap(slotsOf)) {
      if (ranges.get(slot.exerciseId)?.some((other) => rangeOf(other) !== rangeOf(slot))) slot.day = day;
      const key = `${slot.exerciseId} ${rangeOf(slot)} ${day} ${slot.light}`;
      const first = known.get(key) ?? prescribe(slot, { athlete, history, date: today, language });
      known.set(key, first);
      const { load, reason } = first.load
        ? projected(slot, first, week, situation)
        : first.rule === "noHistory" && week > 1
        ? {
          load: undefined,
          reason: slot.light ? PLAN_TEXTS[language].lightByEffort : PLAN_TEXTS[language].beatLastWeek,
        }
        : first;
      Object.assign(slot, load && { load }, { loadReason: isInScope(reason) ? reason : PLAN_TEXTS[language].fromLog });
    }
  }
}

function projected(
  slot: Slot,
  first: Prescription,
  week: number,
  { athlete, language }: Situation,
): Pick<Prescription, "load" | "reason"> {
  const exercise = exerciseOf(slot);
  const start = first.load!;
  if (week === 1 || slot.light || first.rule === "steady") return first;
  const texts = PLAN_TEXTS[language];
  const scale = scaleOf(exercise, athlete, start);
  const next = takesLoad(exercise) && exercise.implement !== "assisted" ? scale.above(start.value) : undefined;
  const isWeekly = slot.low === slot.high && next !== undefined && next <= start.value * WEEKLY_JUMP;
  const steps = isWeekly ? week - 1 : Number(week >= 3 && next !== undefined && next <= start.value * BIGGEST_JUMP);
  let { value } = start;
  for (let step = 0; step < steps; step++) value = scale.above(value) ?? value;
  if (value === start.value) return { load: start, reason: texts.sameLoad };
  const top = formatAmount(slot.high, slot.measure, language);
  return { load: { value, unit: start.unit }, reason: texts.plannedStep(formatLoad(start, language), top) };
}
