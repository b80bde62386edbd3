import type { Implement, Pattern } from "../exercise.ts";

/** Words that join the parts of a name: "Rudern am Kabelzug", "press de banca". */
export const CONNECTORS =
  "with on in using of to the mit am an auf im der dem den zum zur con en de del al a la el las los " +
  "sobre une du des le aux au avec sur";

/** Words that change nothing about which exercise is meant. */
export const HARMLESS = "grip griff agarre prise attachment handle weighted gewichtet zusatzgewicht gewicht lastre " +
  "lastrada lastrado leste lestee anadido peso standard regular normal classic exercise ubung ejercicio";

/** Words that a log adds to a name to say how it was trained that day. */
export const LOG_NOTES = "heavy light warm up warmup top set backoff off amrap drop dropset volume main new gym home";

/** Terms that mean something else together, wherever they stand in a name. Applied in order. */
export const REWRITES: readonly (readonly [from: string, to: string])[] = [
  ["shoulder press", "overhead press"],
  ["leg curl", "hamstring curl"],
  ["singleleg curl", "singleleg hamstring curl"],
  ["rear shoulder raise", "reverse fly"],
  ["rear lateral raise", "reverse fly"],
  ["rear fly", "reverse fly"],
  ["rear shoulder machine", "reverse fly machine"],
  ["rear shoulder cable", "reverse fly cable"],
  ["barbell ez", "ez"],
  ["barbell smith", "smith"],
  ["barbell trapbar", "trapbar"],
  ["barbell cable", "bar cable"],
  ["ez cable", "bar cable"],
  ["machine cable", "cable"],
];

/** Terms that any name of an exercise may add, by its implement. */
export const IMPLEMENT_TERMS: Readonly<Record<Implement, string>> = {
  barbell: "barbell bar",
  curlBar: "ez bar",
  dumbbell: "dumbbell",
  kettlebell: "kettlebell",
  machine: "machine",
  cable: "cable bar",
  assisted: "machine",
  band: "band",
  bodyweight: "bodyweight",
  none: "bodyweight",
};

/** Terms that any name of an exercise may add, by its pattern. */
export const PATTERN_TERMS: Readonly<Partial<Record<Pattern, string>>> = {
  lunge: "alternating",
  horizontalPush: "chest",
  horizontalPull: "back",
  verticalPull: "lat",
  hipAbduction: "hip leg",
  hipAdduction: "hip leg",
  chestFly: "chest",
  shoulderRaise: "shoulder standing seated",
  rearDelt: "rear shoulder standing seated bent",
  shrug: "shoulder standing",
  elbowFlexion: "biceps arm standing seated alternating",
  elbowExtension: "triceps standing seated",
  grip: "seated",
  coreBrace: "ab",
  coreFlexion: "ab",
  coreRotation: "ab",
};

/**
 * Words for several exercises at once, with the usual one. The others are those of the given patterns that have the
 * word in their English name, and those listed after the usual one.
 */
export const FAMILIES: readonly (readonly [words: string, ids: string, ...patterns: Pattern[]])[] = [
  ["squat", "back_squat jump_squat", "squat", "lunge", "kneeExtension"],
  ["split squat", "split_squat", "lunge"],
  [
    "lunge",
    "lunge jump_lunge split_squat dumbbell_split_squat band_split_squat bulgarian_split_squat " +
    "bodyweight_bulgarian_split_squat",
    "lunge",
  ],
  ["step-up, subida al escalón", "step_up low_step_up", "lunge"],
  ["leg press", "leg_press seated_leg_press single_leg_press"],
  ["deadlift", "deadlift", "hinge"],
  ["hip thrust", "hip_thrust", "bridge"],
  ["leg curl", "lying_leg_curl", "kneeFlexion"],
  ["leg extension", "leg_extension single_leg_extension"],
  ["calf raise", "calf_raise leg_press_calf_raise", "calfRaise"],
  ["bench, bench press", "bench_press incline_dumbbell_press decline_dumbbell_press", "horizontalPush"],
  ["press", "overhead_press", "verticalPush", "horizontalPush"],
  ["overhead press", "overhead_press push_press arnold_press", "verticalPush"],
  ["push-up", "push_up", "horizontalPush", "verticalPush"],
  ["dip", "dip", "horizontalPush", "elbowExtension"],
  ["fly, chest fly", "dumbbell_fly", "chestFly"],
  ["lateral raise", "lateral_raise", "shoulderRaise"],
  ["front raise", "front_raise", "shoulderRaise"],
  ["upright row", "upright_row", "shoulderRaise"],
  ["triceps extension", "triceps_pushdown", "elbowExtension"],
  ["pushdown, triceps pushdown", "triceps_pushdown rope_pushdown single_arm_pushdown band_pushdown"],
  ["skull crusher", "skull_crusher", "elbowExtension"],
  ["row", "barbell_row", "horizontalPull"],
  ["pull-up", "pull_up chin_up assisted_chin_up", "verticalPull"],
  ["pulldown, lat pulldown", "lat_pulldown", "verticalPull"],
  ["reverse fly", "reverse_fly", "rearDelt"],
  ["shrug", "dumbbell_shrug", "shrug"],
  ["curl, biceps curl", "dumbbell_curl", "elbowFlexion"],
  ["plank", "plank", "coreBrace"],
  ["crunch", "crunch", "coreFlexion", "coreRotation"],
  ["leg raise", "lying_leg_raise", "coreFlexion"],
  ["carry, loaded carry", "farmer_carry", "carry"],
  ["clean", "clean", "power"],
  ["snatch", "snatch", "power"],
  ["jerk", "split_jerk", "power"],
  ["running", "running treadmill_run"],
  ["cycling", "cycling stationary_bike air_bike"],
];

/** Words of daily life. Alone, one names an exercise only beside a sign of training, such as a load or "no". */
export const EVERYDAY =
  "row rowed run ran press pressed pressing clean cleaned dip swing walk walked walking fly flies jerk curl curled " +
  "curling bridge carry carries cycle bike chop chins clam stair stairs spinning superman pullover crossover " +
  "butterfly pistol pistols skater skaters flutters pogo hack thrust bulgarian nordic copenhagen dl abductor " +
  "adductor abduction adduction presse drucken gehen brucke bank fahrrad reissen umsetzen stossen ausstossen " +
  "muschel uberzug uberzuge bergsteiger bulgarisch nordisch abduktor abduktoren adduktor adduktoren caminar " +
  "caminando vuelo apertura puente banco fondo carrera cinta bici bicicleta arranque cargada flexion cruce pajaro " +
  "mariposa almeja aductor empuje escaladores lenador serrucho jaca bulgara bulgaro nordico marche pont banc couche " +
  "traction velo";

/** Forms of those words that only a gym uses. */
export const GYM_PLURALS =
  "rows presses cleans dips curls flys jerks pullovers crossovers pistols bulgarians nordics " +
  "copenhagens fondos flexiones aperturas cargadas bulgaras tractions";

/** The words in which a typo is forgiven. "Schwimmen" is not among them: one slip makes it "schlimmen". */
export const OFTEN_MISSPELT =
  "squat bench lunge plank press crunch snatch deadlift pulldown pushdown pullup pushup burpee dumbbell barbell " +
  "kettlebell machine romanian bulgarian overhead shoulder incline lateral extension hamstring triceps biceps " +
  "preacher goblet military assisted balance concentration skullcrusher elliptical treadmill kniebeuge kreuzheben " +
  "bankdrucken schragbankdrucken schulterdrucken klimmzug liegestutz ausfallschritt beinpresse beinstrecker " +
  "beinbeuger seitheben wadenheben langhantel kurzhantel rumanisch sentadilla dominada muerto mancuerna elevacion " +
  "inclinado";

/** Phrases in which the word in capitals is no exercise, whatever stands around them. */
export const IDIOMS =
  "in a ROW, front ROW, a BENCH, an BENCH, adjustable BENCH, park BENCH, weight BENCH, have BENCH, BENCH and rack, " +
  "BENCH and dumbbells, dumbbells and BENCH, dumbbells BENCH, dumbbells with BENCH, BENCH dumbbells, BENCH rack, " +
  "rack BENCH, eine BANK, keine BANK, eine SCHRAGBANK, keine SCHRAGBANK, una BANCA, un BANCO, sin BANCO, " +
  "time CRUNCH, CRUNCH time, a la PLANCHA, die LUNGE, der LUNGE, meine LUNGE, meiner LUNGE, RUN out, RAN out, " +
  "RUNNING out, RUNNING late, RUNNING low, RUNNING on empty, RUNNING the plan, RUNNING the program, " +
  "RUNNING this program, nose is RUNNING, PRESS the, CLEAN up, CLEAN the, CLEAN my, CLEAN reps, CLEAN form, DIP in, " +
  "DIPS in energy, mood SWINGS, my CYCLE, el FONDO, de FONDO, FLEXION de rodilla, FLEXION de cadera, PULL UP my, " +
  "PULL UP the, PULL UP a, STEP UP my, STEP UP the, to STEP UP, SIT UP straight, a TREADMILL, ein LAUFBAND, " +
  "soll das LAUFEN, gut LAUFEN, LAUFEN gut, SHRUG it";
