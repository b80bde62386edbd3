import assert from "node:assert/strict";
import { addDays } from "../../calendar.ts";
import { History } from "../../history/history.ts";
import { readLimits } from "../limits/mod.ts";
import { formatTarget, loadStep, platesFor, prescribe } from "./mod.ts";

const TODAY = "2027-01-02";

function athleteWith({ limits = [], unit = "kg" } = {}) {
  return {
    goal: "strength",
    days: 3,
    minutes: 60,
    equipment: ["fullGym"],
    unit,
    experience: "intermediate",
    limits: readLimits(limits),
  };
}

const slotOf = (exerciseId, low, high, more = {}) => ({
  exerciseId,
  role: "main",
  sets: 3,
  measure: "reps",
  low,
  high,
  rpe: 8,
  restSeconds: 120,
  loadReason: "",
  ...more,
});

/** Sessions as `[load, amounts, more]`, oldest first, three days apart. */
function next(slot, sessions, { daysAgo = 3, loggedIn = "kg", ...athlete } = {}) {
  const history = new History(sessions.map(([value, amounts, { workoutId = "w1d1", rpe } = {}], index) => ({
    id: `s${index}`,
    startedAt: `${addDays(TODAY, -daysAgo - 3 * (sessions.length - 1 - index))}T18:00:00`,
    title: "Day",
    source: "app",
    planned: { blockId: "b", workoutId, variant: "standard" },
    exercises: [{
      exerciseId: slot.exerciseId,
      name: "Lift",
      sets: amounts.map((amount, set) => {
        const load = [value].flat()[set] ?? value;
        return { kind: "work", rpe, [slot.measure]: amount, load: load ? { value: load, unit: loggedIn } : undefined };
      }),
    }],
  })));
  return prescribe(slot, { athlete: athleteWith(athlete), history, date: TODAY, language: "en" });
}

const brief = ({ rule, load, target }) => `${rule} ${load?.value ?? "-"} x ${target}`;
const SQUAT = slotOf("back_squat", 4, 6);

Deno.test("with no history, prescribe goes by effort and invents no number", () => {
  const { load, warmups, reason } = next(SQUAT, []);
  assert.deepEqual([load, warmups], [undefined, []]);
  assert.match(reason, /2 in reserve/);
});

Deno.test("reps rise through the range, and then the load", () => {
  assert.equal(brief(next(SQUAT, [[100, [6, 5, 4]]])), "addReps 100 x 5");
  assert.equal(brief(next(SQUAT, [[100, [6, 6, 6]]])), "addLoad 102.5 x 4");
  assert.equal(next(SQUAT, [[100, [6, 6, 6]]]).reason, "You did 100 kg × 6, 6, 6, so add 2.5 kg.");
  assert.equal(brief(next(SQUAT, [[100, [6, 6, 6], { rpe: 6 }]])), "addLoad 105 x 4");
  assert.equal(brief(next(SQUAT, [[100, [6, 6, 6], { rpe: 10 }]])), "repeat 100 x 6");
});

Deno.test("missed reps hold the load, and the third miss without a gain resets it", () => {
  const miss = [100, [4, 4, 3]];
  assert.equal(brief(next(SQUAT, [miss, miss])), "missed 100 x 4");
  assert.equal(brief(next(SQUAT, [miss, miss, miss])), "stalled 90 x 4");
  assert.equal(brief(next(SQUAT, [[100, [4, 3, 2]], miss, miss])), "missed 100 x 4");
  assert.equal(brief(next(SQUAT, [miss, miss, miss, [90, [6, 6, 6]]])), "addLoad 92.5 x 4");
});

Deno.test("the older the history, the larger the discount", () => {
  const loads = [20, 30, 60, 120, 400, 1000].map((daysAgo) => next(SQUAT, [[100, [5, 5, 5]]], { daysAgo }).load.value);
  assert.deepEqual(loads, [100, 95, 90, 80, 70, 60]);
});

Deno.test("another rep range is converted, at most 10% up, and warm-ups logged as work are seen through", () => {
  assert.equal(brief(next(SQUAT, [[100, [12, 12, 12]]])), "newRange 110 x 4");
  assert.equal(brief(next(slotOf("back_squat", 8, 12), [[100, [3, 3, 3]]])), "newRange 82.5 x 8");
  assert.equal(brief(next(SQUAT, [[[40, 70, 100, 100], [10, 8, 5, 5]]])), "addReps 100 x 6");
});

Deno.test("loads come in the athlete's unit, with their plates, under their caps", () => {
  const done = [[100, [6, 6, 6]]];
  assert.deepEqual(next(SQUAT, done, { unit: "lb" }).load, { value: 225, unit: "lb" });
  assert.equal(next(SQUAT, done, { limits: ["smallest plates 2.5 kg"] }).load.value, 105);
  assert.equal(brief(next(SQUAT, done, { limits: ["no more than 80 kg on squats"] })), "capped 80 x 6");
  const press = slotOf("dumbbell_bench_press", 8, 12);
  assert.equal(brief(next(press, [[24, [12, 12, 12]]], { limits: ["Kurzhanteln bis 24 kg"] })), "topLoad 24 x 13");
  assert.deepEqual([22, 22.5].map((load) => next(press, [[load, [12, 12, 12]]]).load.value), [24, 25]);
  assert.equal(next(slotOf("lat_pulldown", 8, 12), [[36.3, [9, 9, 9]]]).load.value, 36.3);
});

Deno.test("a big jump between kettlebells is earned with reps first", () => {
  const [slot, limits] = [slotOf("kettlebell_goblet_squat", 8, 12), ["kettlebells 16 and 24 kg"]];
  assert.equal(brief(next(slot, [[16, [12, 12, 12]]], { limits })), "bigStep 16 x 13");
  assert.equal(brief(next(slot, [[16, [20, 20, 20]]], { limits })), "addLoad 24 x 8");
});

Deno.test("a deload is lighter, and progression goes on from before it", () => {
  assert.equal(brief(next({ ...SQUAT, light: true }, [[100, [6, 6, 6]]])), "light 90 x 4");
  assert.equal(brief(next(SQUAT, [[100, [6, 6, 6]], [90, [4, 4], { workoutId: "w4d1-light" }]])), "addLoad 102.5 x 4");
});

Deno.test("a heavy and a light day of one lift progress apart", () => {
  const week = [[100, [5, 5, 5]], [85, [8, 8, 8], { workoutId: "w1d5" }]];
  assert.equal(brief(next({ ...SQUAT, day: 1 }, week)), "addReps 100 x 6");
  assert.equal(brief(next(slotOf("back_squat", 6, 8, { day: 5 }), week)), "addLoad 87.5 x 6");
});

Deno.test("bodyweight, weighted, assisted, banded and timed work progress too", () => {
  const pushUp = slotOf("push_up", 8, 15);
  assert.equal(brief(next(pushUp, [[0, [12, 11, 10]]])), "addReps - x 11");
  assert.equal(next(pushUp, [[0, [15, 15, 15]]]).suggestedSwap, "decline_push_up");
  assert.equal(next(pushUp, [[0, [3, 2, 2]]]).rule, "tooHard");
  assert.equal(brief(next(slotOf("pull_up", 4, 8), [[5, [8, 8, 8]]])), "addLoad 7.5 x 4");
  assert.equal(brief(next(slotOf("assisted_pull_up", 6, 10), [[30, [10, 10, 10]]])), "addLoad 27.5 x 6");
  assert.equal(brief(next(slotOf("assisted_pull_up", 6, 10), [[30, [8, 8, 8]]], { daysAgo: 60 })), "layoff 35 x 6");
  assert.match(next(slotOf("band_row", 12, 20), [[0, [20, 20, 20]]]).reason, /stronger band/);
  assert.equal(brief(next(slotOf("plank", 30, 60, { measure: "seconds" }), [[0, [45, 40]]])), "addReps - x 45");
});

Deno.test("another coach's load stands, unless a cap is lower", () => {
  const slot = { ...SQUAT, load: { value: 81, unit: "kg" }, written: { reps: "5", load: "81 kg", cue: "Brace" } };
  assert.equal(next(slot, [[100, [6, 6, 6]]]).load.value, 81);
  assert.equal(next(slot, [], { limits: ["nothing over 60 kg"] }).load.value, 60);
});

Deno.test("warm-ups ramp from the bar in round loads, and a light lift needs few", () => {
  const ramp = (load) => next(SQUAT, [[load, [5, 5, 5]]]).warmups.map(({ load, reps }) => `${load.value}x${reps}`);
  assert.deepEqual(ramp(102.5), ["20x8", "50x5", "70x3", "90x1"]);
  assert.deepEqual([ramp(25), ramp(20)], [["20x8"], []]);
});

Deno.test("platesFor loads a bar with the athlete's plates, or says that it cannot", () => {
  const plates = (value, changes = {}) =>
    platesFor({ value, unit: changes.unit ?? "kg" }, athleteWith(changes), "barbell")?.perSide;
  assert.deepEqual([plates(102.5), plates(20), plates(21), plates(185, { unit: "lb" })], [
    [20, 20, 1.25],
    [],
    undefined,
    [45, 25],
  ]);
  assert.equal(plates(102.5, { limits: ["smallest plates are 2.5 kg"] }), undefined);
  assert.deepEqual(plates(22.5, { limits: ["smallest plates are 0.25 kg"] }), [1.25]);
  assert.equal(loadStep(athleteWith(), "kettlebell", { value: 16, unit: "kg" }), 4);
});

Deno.test("formatTarget writes reps, holds and cardio", () => {
  assert.equal(formatTarget(SQUAT, "en"), "3 × 4–6");
  assert.equal(formatTarget(slotOf("side_plank", 30, 30, { measure: "seconds" }), "de"), "3 × 30 s pro Seite");
  assert.equal(formatTarget(slotOf("walking", 1200, 1200, { measure: "seconds", sets: 1 }), "es"), "20 min");
});

Deno.test("a stack of 5 lb plates that is logged in kg gets loads that it has", () => {
  const slot = slotOf("triceps_pushdown", 10, 15);
  assert.equal(next(slot, [[22.7, [15, 15, 15]]]).load.value, 24.9);
  assert.equal(next(slot, [[11.3, [10, 10, 10]]], { daysAgo: 400 }).load.value, 6.8);
});
