import type { Localized } from "../../language/language.ts";
import type { EquipmentId } from "../../protocol/equipment.ts";

export const PATTERNS = [
  "squat",
  "lunge",
  "hinge",
  "bridge",
  "horizontalPush",
  "verticalPush",
  "horizontalPull",
  "verticalPull",
  "kneeExtension",
  "kneeFlexion",
  "hipAbduction",
  "hipAdduction",
  "calfRaise",
  "chestFly",
  "shoulderRaise",
  "rearDelt",
  "shrug",
  "elbowFlexion",
  "elbowExtension",
  "grip",
  "coreBrace",
  "coreFlexion",
  "coreRotation",
  "backExtension",
  "carry",
  "power",
  "conditioning",
  "mobility",
] as const;
export type Pattern = typeof PATTERNS[number];

export const MUSCLES = [
  "chest",
  "back",
  "shoulders",
  "biceps",
  "triceps",
  "forearms",
  "core",
  "lowerBack",
  "glutes",
  "quads",
  "hamstrings",
  "adductors",
  "calves",
] as const;
export type Muscle = typeof MUSCLES[number];

export const JOINTS = ["neck", "shoulder", "elbow", "wrist", "lowerBack", "hip", "knee", "ankle"] as const;
export type Joint = typeof JOINTS[number];

/** What athletes rule out by name, beyond a pattern: "nothing overhead", "no floor work". */
export const DEMANDS = [
  "overhead",
  "jumping",
  "running",
  "floor",
  "kneeling",
  "hanging",
  "spinalLoad",
  "balance",
] as const;
export type Demand = typeof DEMANDS[number];

/** What carries the load, which decides the loads that can be built. `bodyweight` may take added load; `none` takes none. */
export type Implement =
  | "barbell"
  | "curlBar"
  | "dumbbell"
  | "kettlebell"
  | "machine"
  | "cable"
  | "assisted"
  | "band"
  | "bodyweight"
  | "none";

export interface Exercise {
  /** snake_case, and never changed: logs and plans store it. */
  id: string;
  names: Localized;
  /** All of these are needed. Empty means a floor, a wall and household furniture. `fullGym` marks what only a gym has. */
  equipment: readonly EquipmentId[];
  implement: Implement;
  pattern: Pattern;
  primary: readonly Muscle[];
  secondary: readonly Muscle[];
  /** Joints that it stresses enough to be left out when that joint hurts. */
  joints: readonly Joint[];
  demands: readonly Demand[];
  impact: "none" | "low" | "high";
  /** 1 suits a first day, 2 needs some months, 3 needs years or coaching. */
  skill: 1 | 2 | 3;
  /** How gladly a coach picks it within its pattern: 1 is a staple, 3 is for variety or lack of equipment. */
  tier: 1 | 2 | 3;
  compound: boolean;
  measure: "reps" | "seconds" | "meters";
  oneSided: boolean;
  /** Ids of the next steps down and up. */
  easier?: string;
  harder?: string;
}

/** How to do an exercise, in one language. */
export interface Technique {
  setup: string;
  cues: readonly string[];
  commonMistakes: readonly string[];
}

/** Whether the load is a number that can be raised. */
export function takesLoad({ implement }: Pick<Exercise, "implement">): boolean {
  return implement !== "band" && implement !== "bodyweight" && implement !== "none";
}
