import assert from "node:assert/strict";
import { allExercises, exerciseById } from "./catalogue.ts";
import { matchExercise } from "./match.ts";
import { ALIASES } from "./names/aliases.ts";
import { FAMILIES } from "./names/grammar.ts";

function assertMatches(expected: Record<string, string>) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, matchExercise(name)?.id])), expected);
}

Deno.test("every name and alias means its own exercise and no other", () => {
  for (const { id, names } of allExercises()) {
    const aliases = ALIASES[id]?.split(", ").filter((alias) => !alias.startsWith("+")) ?? [];
    for (const name of [...Object.values(names), ...aliases]) assert.equal(matchExercise(name)?.id, id, name);
  }
});

Deno.test("aliases and families name only exercises that exist", () => {
  const ids = [...Object.keys(ALIASES), ...FAMILIES.flatMap(([, members]) => members.split(" "))];
  assert.deepEqual(ids.filter((id) => !exerciseById(id)), []);
});

Deno.test("Strong's and Hevy's English names match", () => {
  assertMatches({
    "Bench Press (Barbell)": "bench_press",
    "Bench Press (Dumbbell)": "dumbbell_bench_press",
    "Bench Press (Smith Machine)": "smith_bench_press",
    "Bench Press - Close Grip (Barbell)": "close_grip_bench_press",
    "Squat (Barbell)": "back_squat",
    "Bent Over Row (Band)": "band_row",
    "Straight Leg Deadlift (Band)": "band_romanian_deadlift",
    "Single Arm Cable Crossover": "cable_fly",
    "Single Leg Standing Calf Raise (Dumbbell)": "single_leg_calf_raise",
    "Sumo Squat (Kettlebell)": "sumo_squat",
    "Vertical Traction (Machine)": "machine_lat_pulldown",
    "Squat (Bodyweight)": "bodyweight_squat",
    "Goblet Squat (Kettlebell)": "kettlebell_goblet_squat",
    "Triceps Pushdown (Cable - Straight Bar)": "triceps_pushdown",
    "Triceps Rope Pushdown": "rope_pushdown",
    "Seated Cable Row - V Grip (Cable)": "seated_cable_row",
    "Seated Cable Row - Bar Wide Grip": "wide_cable_row",
    "Seated Row (Machine)": "machine_row",
    "Rowing (Machine)": "rowing_machine",
    "Bent Over One Arm Row (Dumbbell)": "dumbbell_row",
    "Bent Over Row (Dumbbell)": "bent_over_dumbbell_row",
    "Pull Up (Weighted)": "pull_up",
    "Pull Up (Assisted)": "assisted_pull_up",
    "Rear Delt Reverse Fly (Machine)": "machine_reverse_fly",
    "Shoulder Press (Machine Plates)": "machine_shoulder_press",
    "Seated Calf Raise (Plate Loaded)": "seated_calf_raise",
    "Calf Press on Seated Leg Press": "leg_press_calf_raise",
    "Hip Abductor (Machine)": "machine_hip_abduction",
    "Hip Adductor (Machine)": "machine_hip_adduction",
    "Knee Raise (Captain's Chair)": "captains_chair_knee_raise",
    "Running (Treadmill)": "treadmill_run",
    "Cycling (Indoor)": "stationary_bike",
    "Elliptical Machine": "elliptical",
  });
});

Deno.test("German, Spanish and French names match", () => {
  assertMatches({
    "Bankdrücken (Langhantel)": "bench_press",
    "Schraegbankdruecken (KH)": "incline_dumbbell_press",
    "Latzug - Enger Griff (Kabel)": "close_grip_lat_pulldown",
    "Iso-Laterales Rudern von oben": "machine_high_row",
    "Sitzendes Rudern am Kabelzug - V-Griff": "seated_cable_row",
    "Klimmzüge (Gewichtet)": "pull_up",
    "Press de Banca (Barra)": "bench_press",
    "Remo Inclinado (Barra)": "barbell_row",
    "Jalón al Pecho - Agarre Cerrado (Cable)": "close_grip_lat_pulldown",
    "Curls de Piernas de Pie": "standing_leg_curl",
    "Vuelos Posteriores (Máquina)": "machine_reverse_fly",
    "Développé Couché Incliné (Haltère)": "incline_dumbbell_press",
    "Soulevé de Terre Roumain (Barre)": "romanian_deadlift",
    "Tirage Poitrine (Poulie)": "lat_pulldown",
    "Extension Mollets Debout": "calf_raise",
  });
});

Deno.test("people's own spellings match: slang, word order, typos and notes", () => {
  assertMatches({
    "DB RDLs": "dumbbell_romanian_deadlift",
    "OHP": "overhead_press",
    "incline db bench": "incline_dumbbell_press",
    "Pushups": "push_up",
    "Clean & Jerk": "clean_and_jerk",
    "Dumbell Latteral Raise": "lateral_raise",
    "Squat 5x5 (heavy)": "back_squat",
  });
});

Deno.test("another variation or implement is no match", () => {
  const names = [
    "Hack Squat (Barbell)",
    "Deadlift (Smith Machine)",
    "Deficit Deadlift (Barbell)",
    "Jefferson Deadlift",
    "Hammer Curl (Band)",
    "Zottman Curl (Dumbbell)",
    "Reverse Plank",
    "Reverse Hyperextension",
    "Ring Dips",
    "Kipping Pull Up",
    "Lateral Box Jump",
    "Single Arm Romanian Deadlift",
    "Smith Bulgarian Squat",
    "Hip Thrust (Bodyweight)",
    "1/2 Squat",
    "Planche",
    "Squat + Bench Press",
    "Dumbbell Barbell Curl",
  ];
  assert.deepEqual(names.filter(matchExercise), []);
});

Deno.test("what names no exercise is no match", () => {
  const names = ["", " ", "Bar", "Machine", "Press", "Warm Up", "constructor", "卧推", "squat ".repeat(1000)];
  assert.deepEqual(names.filter(matchExercise), []);
});
