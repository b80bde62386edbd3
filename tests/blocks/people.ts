import * as fc from "fast-check";
import { addDays, type Weekday, WEEKDAYS } from "../../core/calendar.ts";
import { History } from "../../core/history/history.ts";
import type { Session } from "../../core/history/session.ts";
import { LANGUAGES } from "../../core/language/language.ts";
import { EQUIPMENT_IDS } from "../../core/protocol/equipment.ts";
import { EXPERIENCE_LEVELS, type Setup } from "../../core/state/setup.ts";
import type { Block } from "../../core/training/block.ts";
import { allExercises } from "../../core/training/catalogue/catalogue.ts";
import type { Exercise } from "../../core/training/catalogue/exercise.ts";
import { readAthlete } from "../../core/training/limits/mod.ts";
import { buildBlock, builtinOutline, type PlanningInput } from "../../core/training/planning/mod.ts";

export const TODAY = "2027-01-02";
export const STAMP = { id: "block-1", createdAt: "2027-01-02T08:00:00+00:00", createdBy: "test" };

/** A limit as a person types it, with what it means, written down apart from the reader. */
export interface KnownLimit {
  text: string;
  bans?: (exercise: Exercise) => boolean;
  barredDays?: number[];
  longDay?: number;
  capKg?: (exercise: Exercise) => number | undefined;
  barStepKg?: number;
  mostRpe?: number;
}

const stresses = (joint: string) => (exercise: Exercise) => exercise.joints.some((other) => other === joint);
const named = (name: RegExp) => (exercise: Exercise) => name.test(exercise.names.en);

export const KNOWN_LIMITS: KnownLimit[] = [
  { text: "me duele la rodilla", bans: stresses("knee") },
  { text: "Bad left shoulder", bans: stresses("shoulder") },
  { text: "Rückenschmerzen", bans: stresses("lowerBack") },
  { text: "wrist pain", bans: stresses("wrist") },
  { text: "Tennisarm", bans: stresses("elbow") },
  { text: "esguince de tobillo", bans: stresses("ankle") },
  { text: "hip arthritis", bans: stresses("hip") },
  { text: "no overhead pressing", bans: ({ pattern }) => pattern === "verticalPush" },
  { text: "shoulder is fine now, but no jumping", bans: ({ demands }) => demands.includes("jumping") },
  { text: "no puedo tumbarme en el suelo", bans: ({ demands }) => demands.includes("floor") },
  { text: "keine Kniebeugen oder Kreuzheben", bans: named(/squat|deadlift/i) },
  { text: "I hate burpees and lunges", bans: named(/burpee|lunge/i) },
  { text: "barra no tengo", bans: ({ equipment }) => equipment.includes("barbell") },
  { text: "no machines", bans: ({ equipment }) => equipment.includes("machines") },
  { text: "never on Sunday", barredDays: [7] },
  { text: "can't do weekends", barredDays: [6, 7] },
  { text: "Montag und Mittwoch geht nicht", barredDays: [1, 3] },
  { text: "los jueves no puedo", barredDays: [4] },
  { text: "long run on Sundays", longDay: 7 },
  { text: "mittwochs langer Lauf", longDay: 3 },
  { text: "Kurzhanteln bis 24 kg", capKg: ({ implement }) => implement === "dumbbell" ? 24 : undefined },
  { text: "nothing over 15 kg", capKg: ({ implement }) => implement === "assisted" ? undefined : 15 },
  { text: "no more than 60 kg on squats", capKg: (exercise) => named(/squat/i)(exercise) ? 60 : undefined },
  { text: "smallest plates are 2.5 kg", barStepKg: 5 },
  { text: "high blood pressure", mostRpe: 7 },
  { text: "estoy embarazada", mostRpe: 7, bans: ({ impact }) => impact === "high" },
  { text: "RPE 5 at most", mostRpe: 5 },
  { text: "nothing above RPE 6.5", mostRpe: 6.5 },
  { text: "keep 2 reps in reserve", mostRpe: 8 },
  { text: "no deadlifts until 15 March", bans: named(/deadlift/i) },
  { text: "Bench is fine" },
  { text: "no dairy, and I want to lose 5 kg of fat" },
];

const GOALS = [
  "Get stronger",
  "Muskelaufbau",
  "estar en forma",
  "better conditioning",
  "run a marathon",
  "Bench 100 kg",
  "my first pull-up",
  "grow my glutes and arms",
  "learn the power clean",
];

export function setupWith(changes: Partial<Setup> = {}): Setup {
  return {
    goal: "Get stronger",
    trainingDays: 3,
    sessionMinutes: 60,
    coachingStyle: "Straight",
    mission: "Train well",
    checks: [],
    unit: "kg",
    experience: "intermediate",
    weekdays: [],
    equipment: ["fullGym"],
    constraints: [],
    hardLimits: [],
    preferences: [],
    ...changes,
  };
}

export function inputFor(changes: Partial<Setup> = {}, more: Partial<PlanningInput> = {}): PlanningInput {
  const setup = setupWith(changes);
  return { setup, athlete: readAthlete(setup), history: new History(), today: TODAY, language: "en", ...more };
}

/** The built-in coach's block. It throws where there is none. */
export function builtinBlock(input: PlanningInput, id = STAMP.id): Block {
  const written = builtinOutline(input);
  if (!written.ok) throw new Error(written.reason);
  const built = buildBlock(written.outline, input, { ...STAMP, id });
  if (!built.ok) throw new Error(built.problems.join("\n"));
  return built.block;
}

/** A log of every staple, with loads that no bar or rack of ours has. */
function oddLog(daysAgo: number, unit: "kg" | "lb", reps: number): History {
  const staples = allExercises().filter(({ tier, measure }) => tier === 1 && measure === "reps");
  return new History([0, 4, 8].map((earlier): Session => ({
    id: `s${earlier}`,
    startedAt: `${addDays(TODAY, -daysAgo - earlier)}T18:00:00`,
    title: "Old",
    source: "strong",
    exercises: staples.map(({ id, names }, index) => ({
      exerciseId: id,
      name: names.en,
      sets: [0, 1, 2].map(() => ({ kind: "work", reps, load: { value: 7.3 + (index * 37) % 190, unit } })),
    })),
  })));
}

export interface Person {
  input: PlanningInput;
  limits: KnownLimit[];
}

export function people(): fc.Arbitrary<Person> {
  const logs = [new History(), oddLog(2, "kg", 12), oddLog(5, "lb", 5), oddLog(400, "kg", 3)];
  return fc.record({
    goal: fc.constantFrom(...GOALS),
    trainingDays: fc.integer({ min: 1, max: 7 }),
    sessionMinutes: fc.oneof(fc.constantFrom(10, 15, 20, 30, 45, 60, 90, 240), fc.integer({ min: 10, max: 240 })),
    equipment: fc.oneof(fc.constantFrom(...EQUIPMENT_IDS).map((id) => [id]), fc.subarray([...EQUIPMENT_IDS])),
    experience: fc.constantFrom(...EXPERIENCE_LEVELS),
    unit: fc.constantFrom("kg" as const, "lb" as const),
    weekdays: fc.oneof(fc.subarray<Weekday>([]), fc.subarray([...WEEKDAYS])),
    age: fc.option(fc.integer({ min: 13, max: 90 }), { nil: undefined }),
    limits: fc.oneof(fc.subarray(KNOWN_LIMITS, { maxLength: 3 }), fc.subarray(KNOWN_LIMITS)),
    language: fc.constantFrom(...LANGUAGES),
    log: fc.nat(logs.length - 1),
  }).map(({ limits, language, log, ...setup }) => {
    const [note, ...constraints] = limits.map(({ text }) => text);
    return { limits, input: inputFor({ ...setup, constraints }, { language, note, history: logs[log]! }) };
  });
}
