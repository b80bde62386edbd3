import { exerciseById } from "../../../core/training/catalogue/catalogue.ts";
import { type Implement, takesLoad } from "../../../core/training/catalogue/exercise.ts";
import type { RunningWorkout, WorkoutExercise, WorkoutSet } from "../../client/workout.ts";

/** What the parts of the workout screen can do to it. */
export interface Controls {
  /** False while a past session is being corrected. */
  isLive: boolean;
  change(work: (workout: RunningWorkout) => RunningWorkout): Promise<void>;
  /** Puts a set in the dock. Without one, the dock follows the workout's order again. */
  select(setId?: string): void;
  log(setId: string): Promise<void>;
}

export const LOAD_FIELD_ID = "load";

/** Undefined for an exercise outside the catalogue. */
export function implementOf({ exerciseId = "" }: WorkoutExercise): Implement | undefined {
  return exerciseById(exerciseId)?.implement;
}

/** What must still be entered before a set says anything. A load of 0 is an answer. */
export function missingField(exercise: WorkoutExercise, { values }: WorkoutSet): string | undefined {
  const known = exerciseById(exercise.exerciseId ?? "");
  if (known && takesLoad(known) && known.pattern !== "conditioning" && !values.load) return LOAD_FIELD_ID;
  return (values.reps ?? values.seconds ?? values.meters) === undefined ? exercise.measure : undefined;
}

/** Where a set stands among its exercise's warm-ups, or among its other sets. */
export function positionOf({ sets }: WorkoutExercise, set: WorkoutSet): { index: number; count: number } {
  const alike = sets.filter(({ values }) => (values.kind === "warmup") === (set.values.kind === "warmup"));
  return { index: alike.indexOf(set), count: alike.length };
}
