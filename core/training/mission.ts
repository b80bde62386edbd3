import { WEEKDAYS } from "../calendar.ts";
import type { Language } from "../language/language.ts";
import type { Setup } from "../state/setup.ts";
import { type Athlete, whyNot, whyNotOn } from "./athlete.ts";
import { exerciseById } from "./catalogue/catalogue.ts";
import type { Exercise } from "./catalogue/exercise.ts";
import { readAthlete } from "./limits/read_athlete.ts";
import { NEEDS_STRENGTH } from "./catalogue/needs_strength.ts";
import { MOST_SKILL } from "./swaps.ts";
import { MISSION_TEXTS } from "./texts/setup.ts";

/** What is known when the mission is proposed. */
export type MissionFacts = Pick<Setup, "goal" | "trainingDays"> & Partial<Omit<Setup, "mission" | "checks">>;

/** Exercises that are worth measuring, the best first within each line. A check names its exercise, so the block features it. */
const YARDSTICKS = {
  legs: [
    "back_squat",
    "goblet_squat",
    "leg_press",
    "kettlebell_goblet_squat",
    "band_squat",
    "bodyweight_squat",
    "hip_thrust",
    "dumbbell_hip_thrust",
    "glute_bridge",
  ],
  push: ["bench_press", "dumbbell_bench_press", "machine_chest_press", "dumbbell_floor_press", "push_up"],
  pull: ["seated_cable_row", "dumbbell_row", "barbell_row", "kettlebell_row", "machine_row", "band_row"],
  glutes: ["hip_thrust", "dumbbell_hip_thrust", "machine_hip_thrust", "glute_bridge"],
  toPullUp: ["pull_up", "assisted_pull_up", "band_assisted_pull_up", "negative_pull_up"],
  oneLeg: ["dumbbell_reverse_lunge", "kettlebell_reverse_lunge", "split_squat", "single_leg_glute_bridge"],
} as const;

const YARDSTICK_ORDER = {
  strength: ["legs", "push", "pull"],
  muscle: ["push", "pull", "legs"],
  general: ["legs", "pull", "push"],
  conditioning: ["push", "legs", "pull"],
  endurance: ["oneLeg", "legs", "pull"],
} as const;

/** A mission for four weeks and its checks, which `missionProgress` can read. Each `variation` gives another. */
export function proposeMission(
  facts: MissionFacts,
  language: Language,
  variation = 0,
): { mission: string; checks: string[] } {
  const athlete = athleteOf(facts);
  const texts = MISSION_TEXTS[language];
  const pick = <T>(options: readonly T[]) => options[Math.abs(variation) % options.length];

  const freeDays = WEEKDAYS.filter((day) => whyNotOn(day, athlete) === undefined).length;
  const planned = 4 * Math.max(1, Math.min(athlete.days, freeDays));
  const checks = [texts.finish(Math.round(planned * pick([0.83, 0.75, 0.92])!), planned)];
  const lift = pick(yardsticksOf(athlete));
  if (lift) checks.push(texts.addReps(pick([2, 3])!, lift.names[language]));
  if (athlete.days > 1 || !lift) checks.push(texts.everyWeek(4));
  return { mission: pick(texts.missions[athlete.goal])!, checks };
}

function athleteOf(facts: MissionFacts): Athlete {
  const stated = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as MissionFacts;
  return readAthlete({
    sessionMinutes: 45,
    coachingStyle: "Straight",
    unit: "kg",
    experience: "beginner",
    weekdays: [],
    equipment: [],
    constraints: [],
    hardLimits: [],
    preferences: [],
    ...stated,
    mission: "",
    checks: [],
  });
}

function yardsticksOf(athlete: Athlete): Exercise[] {
  const suits = (exercise: Exercise | undefined): exercise is Exercise =>
    exercise !== undefined && exercise.measure === "reps" && !whyNot(exercise, athlete) &&
    exercise.skill <= (athlete.experience === "beginner" ? 1 : MOST_SKILL[athlete.experience]);
  // A first month is better measured on a lift that needs no coaching.
  const needsBar = athlete.goal === "strength" || (athlete.goal === "muscle" && athlete.experience !== "beginner");
  const { likes, emphasis } = athlete.limits;
  const wished = [
    ...likes.some(({ value }) => value === "pull_up" || value === "chin_up") ? ["toPullUp"] as const : [],
    ...emphasis.some(({ value }) => value === "glutes") ? ["glutes"] as const : [],
  ];
  const usual = [...wished, ...YARDSTICK_ORDER[athlete.goal]].flatMap((line) => {
    const options = YARDSTICKS[line].map(exerciseById).filter(suits);
    return options.find(({ implement }) => needsBar || implement !== "barbell") ?? options[0] ?? [];
  });
  const named = likes.map(({ value }) => exerciseById(value)).filter(suits)
    .filter(({ pattern }) => pattern !== "conditioning" && pattern !== "power");
  // A beginner's block has the step before a push-up, so that is the one to measure.
  const firstStepOf = (exercise: Exercise) =>
    athlete.experience === "beginner" && exercise.id in NEEDS_STRENGTH ? exerciseById(exercise.easier ?? "") : exercise;
  return [...new Set([...named, ...usual].map(firstStepOf).filter(suits))];
}
