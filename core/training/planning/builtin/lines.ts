import type { Pattern } from "../../catalogue/exercise.ts";

/** The exercises that can do one job in a session, the best first. Skill and equipment thin the list out. */
export interface Line {
  /** Other exercises of this pattern come after the listed ones, or before them if the athlete does them already. */
  pattern: Pattern;
  ids: string;
  /** Where to look when nothing here is allowed. */
  instead?: string;
}

const SQUATS_AT_HOME = "band_squat pistol_squat box_pistol_squat bodyweight_squat";
const HINGES_AT_HOME = "band_romanian_deadlift bodyweight_single_leg_deadlift";
const PUSHES_AT_HOME = "band_push_up decline_push_up push_up band_chest_press incline_push_up incline_fist_push_up";
const ROWS_AT_HOME = "inverted_row band_row feet_elevated_table_row table_row doorway_row backpack_row";

export const LINES = {
  squat: {
    pattern: "squat",
    ids:
      `back_squat goblet_squat leg_press hack_squat kettlebell_goblet_squat zercher_squat cable_squat ${SQUATS_AT_HOME}`,
    instead: "lunge",
  },
  squat2: {
    pattern: "squat",
    ids:
      `leg_press front_squat hack_squat dumbbell_front_squat goblet_squat kettlebell_front_squat kettlebell_goblet_squat
      back_squat zercher_squat cable_squat ${SQUATS_AT_HOME}`,
    instead: "lunge",
  },
  lunge: {
    pattern: "lunge",
    ids: `bulgarian_split_squat dumbbell_reverse_lunge dumbbell_step_up dumbbell_split_squat kettlebell_reverse_lunge
      barbell_reverse_lunge band_split_squat bodyweight_bulgarian_split_squat split_squat reverse_lunge step_up low_step_up`,
    instead: "bridge",
  },
  deadlift: {
    pattern: "hinge",
    ids:
      `deadlift trap_bar_deadlift dumbbell_romanian_deadlift kettlebell_swing kettlebell_deadlift romanian_deadlift smith_romanian_deadlift
      curl_bar_romanian_deadlift ${HINGES_AT_HOME}`,
    instead: "bridge",
  },
  hinge: {
    pattern: "hinge",
    ids: `romanian_deadlift dumbbell_romanian_deadlift single_leg_romanian_deadlift kettlebell_single_leg_deadlift
      kettlebell_deadlift smith_romanian_deadlift curl_bar_romanian_deadlift cable_pull_through ${HINGES_AT_HOME}`,
    instead: "bridge",
  },
  bridge: {
    pattern: "bridge",
    ids: `hip_thrust machine_hip_thrust dumbbell_hip_thrust barbell_glute_bridge single_leg_hip_thrust
      single_leg_glute_bridge glute_bridge cable_glute_kickback`,
    instead: "legCurl",
  },
  legCurl: {
    pattern: "kneeFlexion",
    ids: "seated_leg_curl lying_leg_curl band_leg_curl sliding_leg_curl",
    instead: "bridge",
  },
  legExtension: { pattern: "kneeExtension", ids: "leg_extension" },
  abduction: {
    pattern: "hipAbduction",
    ids: "machine_hip_abduction lateral_band_walk cable_hip_abduction side_lying_leg_raise",
  },
  adduction: { pattern: "hipAdduction", ids: "machine_hip_adduction copenhagen_plank" },
  calves: {
    pattern: "calfRaise",
    ids: "machine_calf_raise seated_calf_raise dumbbell_calf_raise single_leg_calf_raise calf_raise",
  },
  bench: {
    pattern: "horizontalPush",
    ids: `bench_press dumbbell_bench_press machine_chest_press dumbbell_floor_press cable_chest_press floor_press
      kettlebell_floor_press curl_bar_floor_press ${PUSHES_AT_HOME}`,
  },
  incline: {
    pattern: "horizontalPush",
    ids: `incline_dumbbell_press incline_bench_press incline_machine_chest_press dumbbell_floor_press cable_chest_press
      floor_press kettlebell_floor_press ${PUSHES_AT_HOME}`,
  },
  overhead: {
    pattern: "verticalPush",
    ids: `overhead_press seated_dumbbell_press dumbbell_overhead_press machine_shoulder_press kettlebell_overhead_press
      band_overhead_press pike_push_up`,
    instead: "incline",
  },
  fly: { pattern: "chestFly", ids: "cable_fly machine_fly dumbbell_fly" },
  lateral: {
    pattern: "shoulderRaise",
    ids: "lateral_raise cable_lateral_raise machine_lateral_raise band_lateral_raise",
  },
  triceps: {
    pattern: "elbowExtension",
    ids: `triceps_pushdown cable_overhead_extension dumbbell_overhead_extension skull_crusher dumbbell_skull_crusher
      machine_triceps_extension barbell_skull_crusher band_pushdown diamond_push_up bodyweight_triceps_extension`,
  },
  row: {
    pattern: "horizontalPull",
    ids:
      `barbell_row seated_cable_row dumbbell_row machine_row chest_supported_row bent_over_dumbbell_row kettlebell_row curl_bar_row ${ROWS_AT_HOME}`,
  },
  // It spares a lower back that has just squatted or pulled.
  supportedRow: {
    pattern: "horizontalPull",
    ids:
      `chest_supported_row seated_cable_row machine_row dumbbell_row kettlebell_row barbell_row bent_over_dumbbell_row curl_bar_row ${ROWS_AT_HOME}`,
  },
  pulldown: {
    pattern: "verticalPull",
    ids: `lat_pulldown machine_lat_pulldown pull_up chin_up band_assisted_pull_up negative_pull_up band_pulldown`,
    instead: "supportedRow",
  },
  pullUp: {
    pattern: "verticalPull",
    ids: `pull_up chin_up lat_pulldown machine_lat_pulldown band_assisted_pull_up negative_pull_up band_pulldown`,
    instead: "supportedRow",
  },
  rearDelt: {
    pattern: "rearDelt",
    ids: "face_pull machine_reverse_fly reverse_fly band_face_pull band_pull_apart prone_t_raise",
  },
  biceps: {
    pattern: "elbowFlexion",
    ids: "dumbbell_curl hammer_curl curl_bar_curl cable_curl machine_preacher_curl barbell_curl band_curl",
  },
  grip: { pattern: "grip", ids: "dead_hang wrist_curl barbell_wrist_curl" },
  brace: { pattern: "coreBrace", ids: "plank dead_bug side_plank bird_dog standing_march" },
  abs: {
    pattern: "coreFlexion",
    ids: "hanging_knee_raise cable_crunch machine_crunch reverse_crunch lying_leg_raise",
    instead: "brace",
  },
  sideCore: { pattern: "coreRotation", ids: "pallof_press band_pallof_press side_plank", instead: "brace" },
  carry: { pattern: "carry", ids: "farmer_carry kettlebell_farmer_carry suitcase_carry", instead: "sideCore" },
  intervals: {
    pattern: "conditioning",
    ids: `stationary_bike rowing_machine air_bike elliptical high_knees mountain_climber jumping_jack shadow_boxing
      step_jack march_in_place`,
  },
  drill: {
    pattern: "conditioning",
    ids:
      `medicine_ball_slam battle_ropes kettlebell_swing burpee skater_jump mountain_climber jumping_jack bosu_step_over
      bear_crawl shadow_boxing step_jack march_in_place`,
  },
  steady: {
    pattern: "conditioning",
    ids: "stationary_bike treadmill_walk elliptical walking rowing_machine march_in_place",
  },
  stretch: {
    pattern: "mobility",
    ids: "hip_flexor_stretch open_book hamstring_stretch worlds_greatest_stretch cat_cow leg_swing",
  },
} as const satisfies Record<string, Line>;

export type LineName = keyof typeof LINES;

export function idsOf(name: LineName): string[] {
  return LINES[name].ids.split(/\s+/);
}

/** Steps on the way to an exercise. They are picked only where nothing else is left. */
export const FIRST_STEPS = [
  "chair_squat",
  "hip_hinge",
  "wall_push_up",
  "straight_leg_raise",
  "scapular_pull_up",
  "low_step_up",
  "standing_march",
];
