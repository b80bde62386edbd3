import { type Athlete, whyNot } from "./athlete.ts";
import { allExercises, exerciseById } from "./catalogue/catalogue.ts";
import { type Exercise, takesLoad } from "./catalogue/exercise.ts";

/** The highest skill level that is programmed unasked. */
export const MOST_SKILL = { beginner: 2, intermediate: 2, advanced: 3 } as const;

const MOST_OPTIONS = 8;

/** Exercises that the athlete can do and that serve the same purpose, the closest first. */
export function swapOptions(
  exerciseId: string,
  athlete: Athlete,
  alreadyInWorkout: readonly string[] = [],
): Exercise[] {
  const exercise = exerciseById(exerciseId);
  if (!exercise) return [];
  const candidates = allExercises().filter((other) =>
    !alreadyInWorkout.includes(other.id) && other.skill <= Math.max(exercise.skill, MOST_SKILL[athlete.experience])
  );
  return closestTo(exercise, candidates).filter((other) => !whyNot(other, athlete)).slice(0, MOST_OPTIONS);
}

/** The candidates that share an exercise's pattern, or else its main muscle, the closest first. */
export function closestTo(exercise: Exercise, candidates: readonly Exercise[]): Exercise[] {
  const isLifting = ({ pattern }: Exercise) => !["conditioning", "mobility", "power"].includes(pattern);
  return candidates
    .filter((other) =>
      other !== exercise && (other.pattern === exercise.pattern ||
        (isLifting(exercise) && isLifting(other) && other.primary[0] === exercise.primary[0]))
    )
    .map((other) => ({ other, likeness: likeness(exercise, other) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ other }) => other);
}

function likeness(exercise: Exercise, other: Exercise): number {
  const shared = other.primary.filter((muscle) => exercise.primary.includes(muscle)).length;
  return 8 * Number(other.pattern === exercise.pattern) +
    4 * shared / Math.max(1, exercise.primary.length, other.primary.length) +
    3 * Number(other.measure === exercise.measure) +
    2 * Number(other.compound === exercise.compound) +
    3 * Number(takesLoad(other) === takesLoad(exercise)) +
    Number(other.oneSided === exercise.oneSided) +
    Number(other.id === exercise.easier || other.id === exercise.harder) -
    // No hand holds what a back can squat.
    4 * Number(exercise.implement === "barbell" && other.id.includes("goblet")) -
    1.5 * other.tier - Math.max(0, other.skill - exercise.skill);
}
