import { inUnit } from "../../../units.ts";
import { type Athlete, effortCap } from "../../athlete.ts";
import type { Role, Slot } from "../../block.ts";
import { type Exercise, takesLoad } from "../../catalogue/exercise.ts";
import { scaleOf } from "../../loads/scale.ts";
import type { OutlineExercise } from "../outline_schema.ts";
import { isNearSoreJoint, regionOf } from "../work.ts";
import type { Need } from "./templates.ts";

type Scheme = Required<Pick<OutlineExercise, "sets" | "reps">> & { rpe: number; rest: number };
type Reps = readonly [number, number];

/** The rep ranges that a main lift moves through, one block after another. */
const WAVES = {
  strength: [[4, 6], [3, 5], [5, 7]],
  muscle: [[6, 10], [8, 12], [5, 8]],
} as const satisfies Record<string, readonly Reps[]>;

/** With no more than this in one hand, a big lift needs high reps to be hard. */
const LIGHT_KG = { legs: 20, upper: 12 } as const;

export interface SchemeContext {
  athlete: Athlete;
  /** The same exercise in the last block, if that block was trained enough to move on from. */
  before?: Slot;
  /** The week has this exercise already, as a main lift. */
  isRepeat: boolean;
}

/** Sets, reps, peak effort and rest for an exercise in its role. */
export function schemeOf(exercise: Exercise, need: Need, context: SchemeContext): Scheme {
  const { athlete } = context;
  const { experience, goal } = athlete;
  if (exercise.pattern === "mobility") {
    return { sets: 2, reps: exercise.measure === "reps" ? [8] : [30], rpe: 4, rest: 0 };
  }
  if (need.line === "steady" && exercise.measure === "seconds") {
    const minutes = Math.min(30, athlete.minutes * (need.role === "main" ? 0.6 : 0.25));
    return { sets: 1, reps: [60 * Math.max(5, 5 * Math.floor(minutes / 5))], rpe: 4, rest: 0 };
  }
  if (need.line === "intervals" || need.line === "drill" || exercise.pattern === "conditioning") {
    return intervalScheme(exercise, need, athlete);
  }

  const { role } = need;
  const reps = repsOf(exercise, role, context);
  const isHeavy = exercise.measure === "reps" && reps[0] <= 6 && takesLoad(exercise);
  const isHeavyPull = exercise.pattern === "hinge" && exercise.implement === "barbell";
  const lifter = experience !== "beginner" && (goal === "strength" || goal === "muscle");
  const sets = role === "main"
    ? lifter && !isHeavyPull && !context.isRepeat ? 4 : 3
    : role === "secondary"
    ? goal === "endurance" || (experience === "beginner" && goal !== "strength" && goal !== "muscle") ? 2 : 3
    : lifter
    ? 3
    : 2;
  const rest = role === "main"
    ? isHeavy && reps[0] <= 5 ? 180 : goal === "conditioning" ? 60 : lifter && takesLoad(exercise) ? 150 : 90
    : role === "secondary"
    ? goal === "conditioning" ? 60 : lifter && takesLoad(exercise) ? 120 : 90
    : goal === "conditioning"
    ? 45
    : 60;
  const peak = peakRpeOf(exercise, role, athlete);
  return { sets, reps: [...reps], rpe: exercise.pattern === "power" ? 7 : context.isRepeat ? peak - 0.5 : peak, rest };
}

/** The effort of the block's hardest week. */
function peakRpeOf(exercise: Exercise, role: Role, athlete: Athlete): number {
  const { goal, experience, age = 30, limits } = athlete;
  if (isNearSoreJoint(exercise, athlete) || (age >= 65 && experience === "beginner")) return 7.5;
  if (experience === "beginner" || limits.joints.length > 0 || (goal !== "strength" && goal !== "muscle")) return 8;
  return goal === "muscle" && role === "accessory" ? 9 : 8.5;
}

function intervalScheme(
  { measure, implement, equipment }: Exercise,
  { line, role }: Need,
  { experience }: Athlete,
): Scheme {
  const isBeginner = experience === "beginner";
  const rpe = isBeginner ? 7 : 8;
  if (line === "drill") {
    const amount = measure === "reps"
      ? implement === "kettlebell" ? 15 : 10
      : measure === "meters"
      ? 20
      : isBeginner
      ? 30
      : 40;
    return { sets: isBeginner ? 3 : 4, reps: [amount], rpe, rest: 60 };
  }
  if (measure !== "seconds") return { sets: 5, reps: [measure === "reps" ? 10 : 20], rpe, rest: 60 };
  const isMachine = equipment.includes("fullGym");
  if (role === "main" && isMachine && !isBeginner) return { sets: 6, reps: [120], rpe, rest: 60 };
  return {
    sets: role === "main" ? 8 : 6,
    reps: [isMachine && !isBeginner ? 45 : 30],
    rpe,
    rest: isBeginner ? 60 : isMachine ? 45 : 30,
  };
}

function repsOf(exercise: Exercise, role: Role, context: SchemeContext): Reps {
  const { athlete } = context;
  const { id, measure, pattern, implement, compound, oneSided } = exercise;
  const isBeginner = athlete.experience === "beginner";
  if (measure === "meters") return [30, 40];
  if (measure === "seconds") return oneSided ? isBeginner ? [15, 30] : [25, 40] : isBeginner ? [20, 40] : [30, 60];
  if (pattern === "power") {
    return takesLoad(exercise) ? implement === "barbell" ? [2, 3] : [5, 6] : id === "pogo_hop" ? [15, 20] : [4, 6];
  }
  if (id === "kettlebell_swing") return [12, 20];
  if (/negative|nordic|muscle_up|handstand|get_up/.test(id)) return [3, 5];
  if (pattern === "verticalPull" && exercise.demands.includes("hanging")) {
    return implement === "bodyweight" && athlete.experience !== "advanced" ? [4, 8] : [6, 10];
  }
  if (pattern.startsWith("core")) return oneSided ? [8, 12] : [10, 15];
  if (!takesLoad(exercise) || isLightlyLoaded(exercise, athlete)) {
    if (exercise.skill === 3 || /pistol|pike/.test(id)) return [5, 10];
    if (athlete.minutes < 15) return [10, 12];
    return !compound || implement === "band"
      ? [12, 20]
      : oneSided && isBeginner
      ? [8, 12]
      : takesLoad(exercise) || pattern === "squat" || pattern === "bridge"
      ? [10, 20]
      : [8, 15];
  }
  if (!compound) {
    return ["calfRaise", "shoulderRaise", "rearDelt", "hipAbduction"].includes(pattern) ? [12, 20] : [10, 15];
  }
  return bigLiftReps(exercise, role, context);
}

function bigLiftReps(
  exercise: Exercise,
  role: Role,
  { athlete, before, isRepeat }: SchemeContext,
): Reps {
  const { implement, pattern, id } = exercise;
  const { goal, experience, age = 30 } = athlete;
  const isBarbell = implement === "barbell";
  const isFloorPull = isBarbell && pattern === "hinge" && !/romanian|stiff|morning/.test(id);
  const isGentle = effortCap(athlete) <= 7 || age < 16 || (age >= 65 && experience === "beginner");
  if (isGentle || isNearSoreJoint(exercise, athlete)) return isFloorPull ? [6, 8] : [8, 12];
  // Fewer reps leave room for legs, a push and a pull.
  if (athlete.minutes < 15 && !isBarbell) return [6, 10];
  if (role !== "main") {
    return isFloorPull ? [5, 6] : isBarbell && (goal === "strength" || goal === "endurance") ? [6, 8] : [8, 12];
  }

  const isMaxLift = isBarbell && (isFloorPull || pattern === "squat" || pattern.endsWith("Push"));
  // Fixed reps make the load climb every session, which is what a beginner can do.
  if (experience === "beginner") return goal === "strength" && isMaxLift ? [5, 5] : isFloorPull ? [5, 8] : [8, 12];
  if ((goal === "strength" || goal === "endurance") && isMaxLift) {
    if (isRepeat) return [6, 8];
    return goal === "endurance"
      ? [4, 6]
      : nextInWave(WAVES.strength, before, isFloorPull || experience === "advanced" ? 1 : 0);
  }
  if (isFloorPull) return [5, 6];
  if (goal === "conditioning") return [10, 15];
  return goal === "muscle" ? nextInWave(WAVES.muscle, before, isBarbell ? 0 : 1) : [6, 10];
}

function nextInWave(wave: readonly Reps[], before: Slot | undefined, start: number): Reps {
  const index = wave.findIndex(([low, high]) => low === before?.low && high === before.high);
  return wave[index < 0 ? start : (index + 1) % wave.length]!;
}

function isLightlyLoaded(exercise: Exercise, athlete: Athlete): boolean {
  if (!exercise.compound || exercise.implement === "assisted") return false;
  const heaviestKg = inUnit({ value: scaleOf(exercise, athlete).atMost(2000), unit: athlete.unit }, "kg");
  const light = LIGHT_KG[
    regionOf(exercise) === "legs" && !exercise.oneSided && /goblet|sumo|kettlebell|thrust/.test(exercise.id)
      ? "legs"
      : "upper"
  ];
  return heaviestKg <= light * { beginner: 0.6, intermediate: 1.2, advanced: 1.6 }[athlete.experience];
}
