import { countMuscleSets } from "../../history/volume.ts";
import type { Athlete } from "../athlete.ts";
import { type Item, type Slot, slotsOf } from "../block.ts";
import { exerciseById } from "../catalogue/catalogue.ts";
import type { Exercise, Joint, Muscle, Pattern } from "../catalogue/exercise.ts";

/** Parts of the body that recover together. */
export type Region = "legs" | "push" | "pull";

const REGIONS: Partial<Record<Pattern, Region>> = {
  squat: "legs",
  lunge: "legs",
  hinge: "legs",
  bridge: "legs",
  kneeExtension: "legs",
  kneeFlexion: "legs",
  horizontalPush: "push",
  verticalPush: "push",
  chestFly: "push",
  horizontalPull: "pull",
  verticalPull: "pull",
};

/** Cardio from this length on is one steady effort, and no interval. */
export const STEADY_SECONDS = 180;

/** Planning only handles slots whose ids it has checked. */
export function exerciseOf(slot: Pick<Slot, "exerciseId">): Exercise {
  return exerciseById(slot.exerciseId)!;
}

export function regionOf({ pattern, primary }: Exercise): Region | undefined {
  return pattern === "power" && !primary.includes("core") ? "legs" : REGIONS[pattern];
}

const WORKING_JOINTS: Partial<Record<Pattern, readonly Joint[]>> = {
  horizontalPush: ["shoulder", "elbow", "wrist"],
  verticalPush: ["elbow", "neck", "lowerBack"],
  squat: ["lowerBack", "hip", "ankle"],
  lunge: ["knee", "hip", "ankle"],
  hinge: ["lowerBack", "hip", "knee"],
};

/** An exercise that a sore joint allows may still move it, and is then no place for heavy sets. */
export function isNearSoreJoint({ pattern }: Exercise, { limits }: Athlete): boolean {
  return limits.joints.some(({ value }) => WORKING_JOINTS[pattern]?.includes(value));
}

export function isLifting({ pattern }: Exercise): boolean {
  return pattern !== "conditioning" && pattern !== "mobility";
}

export function isSteady(slot: Slot): boolean {
  return slot.measure === "seconds" && slot.low >= STEADY_SECONDS;
}

/** The work sets of some items in one region, at more than an easy effort. */
export function hardSetsIn(items: Item[], region: Region): number {
  return slotsOf({ items }).filter((slot) =>
    slot.rpe > 6 && exerciseById(slot.exerciseId) && regionOf(exerciseOf(slot)) === region
  )
    .reduce((sum, { sets }) => sum + sets, 0);
}

/** The sets of pushing and of pulling. Rear-shoulder work counts as a pull. */
export function pushAndPull(slots: readonly Pick<Slot, "exerciseId" | "sets">[]): { push: number; pull: number } {
  const count = (side: Region) =>
    slots.filter((slot) => sideOf(exerciseOf(slot)) === side).reduce((sum, { sets }) => sum + sets, 0);
  return { push: count("push"), pull: count("pull") };
}

export function sideOf(exercise: Exercise): Region | undefined {
  return exercise.pattern === "rearDelt" ? "pull" : regionOf(exercise);
}

/** The limit is ours. */
export function isPushHeavy({ push, pull }: { push: number; pull: number }): boolean {
  return push > 1.5 * pull + 1;
}

export function copyOf(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item, slots: item.slots.map((slot) => ({ ...slot })) }));
}

export function setsOf(item: Item): number {
  return item.slots[0]!.sets;
}

export function setSets(item: Item, sets: number): void {
  for (const slot of item.slots) slot.sets = sets;
}

/** Front, side and rear of the shoulder share one count, and nearly every leg lift counts in full for the glutes. */
const ALLOWANCES: Partial<Record<Muscle, number>> = { shoulders: 1.35, glutes: 1.2 };

/** Counts a week's sets for each muscle while they are added and taken away. */
export class WeeklySets {
  readonly #sets = new Map<Muscle, number>();

  /** `most` is the ceiling that added sets must stay under. */
  constructor(readonly most: number, days: readonly Item[][] = []) {
    for (const items of days) for (const slot of slotsOf({ items })) this.add(exerciseOf(slot), slot.sets);
  }

  add(exercise: Exercise, sets: number): void {
    const { byMuscle } = countMuscleSets([{ exerciseId: exercise.id, sets: 1 }]);
    for (const muscle in byMuscle) {
      this.#sets.set(muscle as Muscle, this.of(muscle as Muscle) + sets * byMuscle[muscle as Muscle]!);
    }
  }

  of(muscle: Muscle): number {
    return this.#sets.get(muscle) ?? 0;
  }

  isOver(muscles: readonly Muscle[]): boolean {
    return muscles.some((muscle) => this.of(muscle) > this.most * (ALLOWANCES[muscle] ?? 1));
  }

  /** Adds the sets if every muscle that they work stays under the ceiling. */
  tryAdd(exercises: readonly Exercise[], sets: number): boolean {
    for (const exercise of exercises) this.add(exercise, sets);
    const fits = !exercises.some((exercise) =>
      isLifting(exercise) && this.isOver([...exercise.primary, ...exercise.secondary])
    );
    if (!fits) { for (const exercise of exercises) this.add(exercise, -sets); }
    return fits;
  }
}
