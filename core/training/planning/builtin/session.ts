import type { Athlete } from "../../athlete.ts";
import { type Item, ROLES } from "../../block.ts";
import { type Exercise, takesLoad } from "../../catalogue/exercise.ts";
import { itemsOf } from "../day_items.ts";
import { VOLUME_CEILINGS } from "../fill.ts";
import type { OutlineExercise } from "../outline_schema.ts";
import { minutesOf, standardWindow } from "../time.ts";
import { trimmed } from "../trim.ts";
import { isLifting, regionOf } from "../work.ts";
import type { Template } from "./templates.ts";
import type { Job } from "./wishes.ts";

/** An exercise with its numbers. */
export interface Pick {
  exercise: Exercise;
  entry: OutlineExercise;
  job: Job;
}

/** Week 1 takes about this share of the minutes, which leaves room for the sets that later weeks add. */
const FIRST_WEEK_SHARE = 0.94;

/** Up to these minutes a session is one circuit; has all but its main lifts in pairs; has its small exercises in pairs. */
export const GROUPING_MINUTES = { circuit: 20, pairs: 45, smallPairs: 75 } as const;

const MOST_EXERCISES = { beginner: 7, intermediate: 8, advanced: 9 } as const;

/** As many of a day's picks as its time holds, grouped where time is short. The next two become extras. */
export function sessionOf(
  picks: readonly Pick[],
  finisher: Pick | undefined,
  template: Template,
  athlete: Athlete,
): Pick[] {
  const { most } = standardWindow(athlete.minutes);
  const budget = athlete.minutes <= 30 || athlete.goal === "strength" || athlete.goal === "endurance"
    ? most
    : Math.floor(most * FIRST_WEEK_SHARE);
  const arranged = (count: number, lessSets: boolean) => {
    const chosen = picks.slice(0, count).map((pick) => ({ ...pick, entry: { ...pick.entry } }))
      .sort((a, b) => template.regions.length > 0 ? ROLES.indexOf(a.entry.role) - ROLES.indexOf(b.entry.role) : 0);
    for (const { entry } of lessSets ? chosen : []) {
      entry.sets = Math.min(
        entry.sets,
        entry.role === "main" ? Math.max(3, entry.sets - 1) : entry.role === "secondary" ? 3 : 2,
      );
    }
    return [...grouped(chosen, template, athlete), ...finisher ? [finisher] : []];
  };
  const fits = (session: Pick[]) =>
    minutesOf(itemsOf(session.map(({ entry }) => entry), athlete), athlete.minutes) <= budget &&
    session.reduce((sum, { exercise, entry }) => sum + Number(isLifting(exercise)) * entry.sets, 0) <=
      VOLUME_CEILINGS[athlete.experience].session;

  // Legs, a push and a pull make a session. Fewer sets of them beat leaving one out.
  const covering = template.regions.map((region) =>
    picks.findIndex(({ exercise }) => regionOf(exercise) === region) + 1
  );
  const fewest = Math.min(picks.length, 4, Math.max(athlete.minutes < 15 ? 2 : 3, ...covering));
  let count = Math.min(picks.length, MOST_EXERCISES[athlete.experience]);
  while (count > fewest && !fits(arranged(count, true))) count--;
  const session = [arranged(count, false)].find(fits) ?? arranged(count, true);
  // For a conditioning goal the intervals are the point, so the lifts give way to them.
  if (athlete.goal === "conditioning" && finisher && !fits(session)) {
    for (const { exercise, entry } of session) if (isLifting(exercise)) entry.sets = Math.min(entry.sets, 2);
  }
  const extras = picks.slice(count, count + 2).map((pick) => ({
    ...pick,
    entry: { ...pick.entry, sets: 2, extra: true },
  }));
  return [...session, ...extras];
}

/** What is left of a session once it is cut to the athlete's time. */
export function fittedItems(picks: readonly Pick[], athlete: Athlete): Item[] {
  const planned = picks.filter(({ entry }) => !entry.extra).map(({ entry }) => entry);
  return trimmed(itemsOf(planned, athlete), standardWindow(athlete.minutes).most, athlete.minutes, "mustFit");
}

function grouped(picks: Pick[], { kind }: Template, { minutes, goal }: Athlete): Pick[] {
  if (kind === "easy") return picks;
  if (kind === "intervals") return [picks[0]!, ...asGroup(picks.slice(1), "A")];
  const isHeavy = ({ exercise, entry }: Pick) => entry.role === "main" && takesLoad(exercise) && entry.reps[0]! <= 6;
  if (minutes <= GROUPING_MINUTES.circuit) {
    // The first round has to do as the warm-up.
    for (const { entry } of minutes < 15 ? picks.slice(1) : []) entry.role = "accessory";
    const alone = picks.slice(
      0,
      Number(picks[0] !== undefined && picks[0].exercise.implement === "barbell" && minutes >= 20),
    );
    return [...alone, ...asGroup(picks.slice(alone.length), "A", minutes < 20 ? 30 : 60)];
  }
  const canPair = (pick: Pick) =>
    isLifting(pick.exercise) &&
    (goal === "conditioning" || minutes <= 30
      ? !(isHeavy(pick) && pick.exercise.implement === "barbell")
      : minutes <= GROUPING_MINUTES.pairs
      ? pick.entry.role !== "main" || !takesLoad(pick.exercise)
      : minutes <= GROUPING_MINUTES.smallPairs && pick.entry.role === "accessory");

  const session: Pick[] = [];
  const left = [...picks];
  for (let pick = left.shift(); pick; pick = left.shift()) {
    const first = pick;
    const index = canPair(first)
      ? left.slice(0, 3).findIndex((other) => canPair(other) && goTogether(first.exercise, other.exercise))
      : -1;
    const letter = String.fromCharCode(65 + session.filter(({ entry }) => entry.group).length / 2);
    session.push(...index < 0 ? [first] : asGroup([first, ...left.splice(index, 1)], letter));
  }
  return session;
}

/** A pair must rest one exercise's muscles during the other, and not need two bars. */
function goTogether(a: Exercise, b: Exercise): boolean {
  const works = (one: Exercise, other: Exercise) =>
    one.primary.some((muscle) =>
      other.primary.includes(muscle) || (muscle !== "shoulders" && other.secondary.includes(muscle))
    );
  const both = (test: (exercise: Exercise) => boolean) => test(a) && test(b);
  return !works(a, b) && !works(b, a) && !both(({ implement }) => implement === "barbell") &&
    !both(({ demands }) => demands.includes("spinalLoad")) &&
    !both((exercise) => regionOf(exercise) === "legs" && exercise.compound);
}

function asGroup(picks: Pick[], group: string, rest?: number): Pick[] {
  if (picks.length < 2) return picks;
  // Each muscle also rests while the others work.
  const shared = rest ?? Math.max(45, Math.max(...picks.map(({ entry }) => entry.rest ?? 0)) - 30);
  const sets = Math.max(...picks.map(({ entry }) => entry.sets));
  for (const { entry } of picks) Object.assign(entry, { group, sets, rest: shared });
  return picks;
}
