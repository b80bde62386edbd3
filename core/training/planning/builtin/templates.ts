// deno-fmt-ignore-file
import type { Role } from "../../block.ts";
import type { Region } from "../work.ts";
import type { LineName } from "./lines.ts";

/** One job in a session. */
export interface Need {
  line: LineName;
  role: Role;
  /** It takes the exercise that the week has for this line already, as practice. */
  again?: boolean;
}

/** The jobs of a session, in the order of doing. What time does not allow is left off the end. */
export interface Template {
  /** It names the day's title and reason. */
  kind: "full" | "upper" | "lower" | "push" | "pull" | "legs" | "arms" | "trunk" | "intervals" | "easy";
  regions: readonly Region[];
  needs: readonly Need[];
}

const REGIONS: Record<Template["kind"], readonly Region[]> = {
  full: ["legs", "push", "pull"],
  upper: ["push", "pull"],
  lower: ["legs"],
  legs: ["legs"],
  push: ["push"],
  pull: ["pull"],
  arms: [],
  trunk: [],
  intervals: [],
  easy: [],
};

type Job = LineName | Need;

const main = (line: LineName): Need => ({ line, role: "main" });
const second = (line: LineName): Need => ({ line, role: "secondary" });
const again = (need: Need): Need => ({ ...need, again: true });
const cardio = (line: LineName): Need => ({ line, role: "conditioning" });

function day(kind: Template["kind"], ...jobs: Job[]): Template {
  const needs = jobs.map((job): Need => typeof job === "string" ? { line: job, role: "accessory" } : job);
  return { kind, regions: REGIONS[kind], needs };
}

/** The sessions that one way of training is made of. */
export type Sessions = Record<
  | "solo"
  | "full1"
  | "full2"
  | "full3"
  | "upper1"
  | "upper2"
  | "lower1"
  | "lower2"
  | "push1"
  | "push2"
  | "pull1"
  | "pull2"
  | "legs1"
  | "legs2"
  | "arms"
  | "trunk"
  | "intervals"
  | "easy",
  Template
>;

/** For muscle and general fitness: every pattern twice a week, from two angles. */
export function buildingSessions(): Sessions {
  return {
    solo: day("full", main("squat"), main("bench"), second("supportedRow"), second("hinge"), second("pulldown"),
      second("overhead"), "brace", "biceps", "rearDelt"),
    full1: day("full", main("squat"), main("bench"), second("supportedRow"), second("hinge"), "lateral", "brace",
      "biceps", "calves", "rearDelt"),
    full2: day("full", main("deadlift"), main("overhead"), second("pulldown"), second("lunge"), second("incline"),
      "abs", "rearDelt", "triceps", "calves"),
    full3: day("full", main("squat2"), main("incline"), second("row"), "legCurl", second("pullUp"), "lateral",
      "sideCore", "triceps", "biceps"),
    upper1: day("upper", main("bench"), main("row"), second("pulldown"), second("overhead"), "triceps", "biceps",
      "fly", "lateral", "rearDelt"),
    upper2: day("upper", main("incline"), main("pullUp"), second("supportedRow"), "fly", "lateral", "biceps",
      "triceps", "rearDelt", second("bench")),
    lower1: day("lower", main("squat"), second("hinge"), second("lunge"), "legCurl", "calves", "abs", "legExtension",
      "adduction"),
    lower2: day("lower", main("deadlift"), second("squat2"), second("bridge"), "legCurl", "legExtension", "calves",
      "sideCore", "abduction"),
    push1: day("push", main("bench"), second("overhead"), second("incline"), "lateral", "triceps", "fly", "abs"),
    push2: day("push", main("incline"), second("bench"), "lateral", "fly", "triceps", "brace"),
    pull1: day("pull", main("pullUp"), second("row"), "rearDelt", "biceps", second("supportedRow"), "abs", "biceps"),
    pull2: day("pull", main("supportedRow"), second("pulldown"), "rearDelt", "biceps", "biceps", "carry", "sideCore"),
    legs1: day("legs", main("squat"), second("hinge"), second("lunge"), "legCurl", "calves", "legExtension", "abs"),
    legs2: day("legs", main("deadlift"), second("squat2"), second("bridge"), "legCurl", "legExtension", "calves",
      "sideCore"),
    arms: day("arms", main("carry"), "biceps", "triceps", "rearDelt", "lateral", "abs", "calves", "sideCore"),
    trunk: day("trunk", main("brace"), "sideCore", "abduction", "rearDelt", "calves", "stretch", "stretch"),
    intervals: day("intervals", main("intervals"), cardio("drill"), cardio("drill"), "brace", "sideCore"),
    easy: day("easy", main("steady"), "stretch", "stretch", "stretch"),
  };
}

/** For strength, and for beginners: fewer lifts, each practised more often. */
export function practisingSessions(): Sessions {
  return {
    ...buildingSessions(),
    full1: day("full", main("squat"), main("bench"), second("supportedRow"), second("hinge"), "brace", "rearDelt",
      "biceps", "calves"),
    full2: day("full", main("deadlift"), main("overhead"), second("pullUp"), second("lunge"), "sideCore",
      second("incline"), "triceps", "carry"),
    full3: day("full", again(main("squat")), again(main("bench")), second("row"), "legCurl", "abs", "rearDelt",
      "biceps", "triceps"),
    upper1: day("upper", main("bench"), second("row"), second("pulldown"), second("incline"), "triceps", "rearDelt",
      "biceps", "lateral"),
    upper2: day("upper", main("overhead"), second("pullUp"), again(second("bench")), second("supportedRow"), "biceps",
      "triceps", "lateral", "rearDelt"),
    lower1: day("lower", main("squat"), second("hinge"), second("lunge"), "abs", "legCurl", "calves", "legExtension"),
    lower2: day("lower", main("deadlift"), again(second("squat")), "legCurl", "sideCore", second("bridge"), "calves",
      "carry"),
    push2: day("push", main("overhead"), again(second("bench")), "triceps", "lateral", "brace"),
  };
}

/** For runners and riders: a little heavy work, one leg at a time, calves, hips and trunk. */
export function supportingSessions(): Sessions {
  return {
    ...buildingSessions(),
    solo: day("full", main("squat"), second("bench"), second("supportedRow"), second("hinge"), "calves", "sideCore",
      second("lunge")),
    full1: day("full", main("squat"), second("bench"), second("supportedRow"), second("hinge"), "calves", "sideCore",
      "abduction"),
    full2: day("full", main("deadlift"), second("lunge"), second("pulldown"), second("overhead"), "calves", "brace",
      "adduction"),
    full3: day("full", main("lunge"), second("incline"), second("row"), second("bridge"), "calves", "sideCore",
      "legCurl"),
    upper1: day("upper", main("bench"), main("supportedRow"), "sideCore", second("pulldown"), second("overhead"),
      "brace", "rearDelt"),
    upper2: day("upper", main("overhead"), main("pullUp"), "brace", second("row"), second("incline"), "sideCore",
      "rearDelt"),
    lower1: day("lower", main("squat"), second("hinge"), second("lunge"), "calves", "sideCore", "abduction", "legCurl"),
    lower2: day("lower", main("deadlift"), second("lunge"), "calves", "legCurl", "brace", "adduction", "abduction"),
  };
}
