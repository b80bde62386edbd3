import { formatList } from "../../../language/format.ts";
import { adherence } from "../../adherence.ts";
import { effortCap } from "../../athlete.ts";
import { slotsOf } from "../../block.ts";
import type { Exercise, Joint } from "../../catalogue/exercise.ts";
import { DAY_TEXTS } from "../../texts/days.ts";
import { PLAN_TEXTS } from "../../texts/plan.ts";
import { unusableEasyWork } from "../fill.ts";
import type { Outline, OutlineDay } from "../outline_schema.ts";
import { type PlanningInput, type Situation, situationOf } from "../situation.ts";
import { isLifting } from "../work.ts";
import { Chooser } from "./chooser.ts";
import { type PickedDay, pickWeek } from "./picks.ts";
import { fittedItems, type Pick } from "./session.ts";
import { layOutWeek } from "./week.ts";
import { jobsOfWeek } from "./wishes.ts";

/** `reason` is for the athlete, in their language. */
export type BuiltinResult = { ok: true; outline: Outline } | { ok: false; reason: string };

/** A block of which this share was done has been trained, and the next one moves on from it. */
const TRAINED_SHARE = 0.6;

/** Writes an outline by rules. It always builds, and fails only when no weekday or no exercise is left. */
export function builtinOutline(
  input: PlanningInput,
  { usable: isUsable = () => true }: { usable?: (id: string) => boolean } = {},
): BuiltinResult {
  const situation = situationOf(input);
  const { athlete, language, previous, history, today } = situation;
  const texts = PLAN_TEXTS[language];
  const possible = [...situation.allowed.values()].filter(({ id }) => isUsable(id));
  const cautious = possible.filter((exercise) => !isUnwise(exercise, situation));
  const usable = cautious.length > 0 ? cautious : possible;
  if (situation.dayCount === 0) return { ok: false, reason: texts.noDays };
  if (usable.length === 0) return { ok: false, reason: texts.noExercises };

  const chooser = new Chooser(situation, usable);
  const wasTrained = previous !== undefined &&
    adherence(previous, history, today).done >= TRAINED_SHARE * previous.block.workouts.length;
  const week = jobsOfWeek(layOutWeek(situation, usable), situation, usable, chooser);
  const days = pickWeek(week, { situation, usable, chooser, wasTrained });

  const hadDeload = previous?.block.workouts.some(({ variants }) =>
    slotsOf(variants.standard).some(({ light }) => light)
  );
  // Lifters deload about every five to eight weeks (Rogerson 2024). A beginner, or a very small week, needs none.
  const isDemanding = athlete.days >= 3 && athlete.minutes >= 40 && effortCap(athlete) > 7;
  return {
    ok: true,
    outline: {
      title: texts.titles[athlete.goal],
      progression: athlete.goal === "conditioning"
        ? "density"
        : athlete.goal === "muscle" || athlete.goal === "general"
        ? "volume"
        : "load",
      deload: isDemanding &&
        (athlete.experience === "advanced" || (athlete.experience === "intermediate" && wasTrained && !hadDeload)),
      days: days.map((day) => outlineDay(day, days, situation, chooser)),
      unusable: unusableEasyWork(isUsable),
    },
  };
}

/** What is allowed, and still nothing that this coach would pick unasked. */
function isUnwise({ id, pattern, impact, demands, implement }: Exercise, { athlete }: Situation): boolean {
  const { limits, experience, age = 0 } = athlete;
  if ([...limits.cleared, ...limits.likes].some(({ value }) => value === id)) return false;
  const hurts = (joint: Joint) => limits.joints.some(({ value }) => value === joint);
  const isOlder = age >= 55;
  // The catalogue lets the gentlest forms of a movement through a joint limit.
  return (pattern === "squat" && hurts("knee")) || (id.includes("deadlift") && hurts("lowerBack")) ||
    (age >= 65 && experience === "beginner" && demands.includes("balance") && implement !== "bodyweight") ||
    (impact === "high" && (experience === "beginner" || isOlder)) ||
    (pattern === "conditioning" && demands.includes("floor") && (isOlder || hurts("knee") || hurts("lowerBack")));
}

function outlineDay(
  { day, template, picks }: PickedDay,
  week: readonly PickedDay[],
  situation: Situation,
  chooser: Chooser,
): OutlineDay {
  const { athlete, language, freshLegDays } = situation;
  const texts = DAY_TEXTS[language];
  // What fitting would cut is left out here, so that the reason speaks only of what is there.
  const items = fittedItems(picks, athlete);
  const exercises = items.flatMap(({ slots, restSeconds }) =>
    slots.map(({ exerciseId, sets, low, high }) => ({
      ...picks.find(({ entry }) => entry.id === exerciseId)!.entry,
      sets,
      reps: [low, high],
      rest: restSeconds,
    }))
  );
  const kept = picks.filter(({ exercise }) => exercises.some(({ id }) => id === exercise.id));
  const names = (test: (pick: Pick) => boolean) =>
    formatList(kept.filter(test).map(({ exercise }) => exercise.names[language]), language);

  const [wished, stalled, carried] = [
    names(({ job }) => job.wished !== undefined),
    names(({ exercise }) => chooser.stalled.has(exercise.id)),
    names(({ exercise, entry }) =>
      entry.role === "main" && isLifting(exercise) && chooser.previous.get(exercise.id)?.role === "main" &&
      situation.history.performances(exercise.id).length > 0
    ),
  ];
  const lead = template.regions.length > 0 ? names(({ entry }) => entry.role === "main") : "";
  const reason = [
    athlete.goal === "endurance" && template.regions.includes("legs") ? texts.support : texts.purposes[template.kind],
    wished ? texts.wished(wished) : carried && !stalled ? texts.carried(carried) : lead && texts.lead(lead),
    stalled && texts.stalled(stalled),
    freshLegDays.includes(day)
      ? texts.freshLegs
      : athlete.minutes <= 45 && items.some(({ slots }) => slots.length > 1) && template.kind !== "intervals" &&
        texts.grouped,
  ].filter(Boolean).join(" ");

  const sameKind = week.filter((other) => other.template.kind === template.kind).map((other) => other.day);
  const letter = sameKind.length > 1 ? ` ${"ABCDEFG".charAt(sameKind.indexOf(day))}` : "";
  const extras = picks.filter(({ entry }) => entry.extra).map(({ entry }) => entry);
  return { day, title: texts.titles[template.kind] + letter, reason, exercises: [...exercises, ...extras] };
}
