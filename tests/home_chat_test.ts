import assert from "node:assert/strict";
import { History } from "../core/history/history.ts";
import { applySetupChange } from "../core/state/setup.ts";
import { effortCap } from "../core/training/athlete.ts";
import { readAthlete } from "../core/training/limits/mod.ts";
import { builtinBlock, inputFor } from "./blocks/people.ts";
import { chatFacts, converse, sessionOn } from "./stand_ins/chat_facts.ts";

const MONDAY = "2027-01-04";
const AT_HOME = {
  goal: "Get in shape",
  experience: "beginner",
  trainingDays: 3,
  weekdays: [1, 3, 5],
  sessionMinutes: 30,
  unit: "lb",
  equipment: ["dumbbells"],
  checks: [],
  hardLimits: ["2 dumbbells 15 lb each", "No jumping"],
  constraints: ["Sore lower back"],
};

/** It is the first Monday of a block with dumbbell floor presses and reverse lunges. */
function factsWith(changes = {}) {
  const input = inputFor({ ...AT_HOME, ...changes });
  const history = new History([sessionOn("2027-01-02", [["goblet_squat", 6, 12]])]);
  const active = { block: builtinBlock(input), startDate: MONDAY, edits: [] };
  return chatFacts({ today: MONDAY, setup: input.setup, history, active });
}

const chat = (messages, facts = factsWith()) => converse(messages.split(" >> "), facts);
const athleteAfter = (message, facts = factsWith()) =>
  readAthlete(applySetupChange(facts.setup, chat(message, facts).offer.change));

Deno.test("a lift's plain name means the implement that the block has, and a named implement stands", () => {
  const logged = (message, facts?) => chat(message, facts).offer.session.exercises[0].exerciseId;
  assert.equal(logged("floor press 15x12"), "dumbbell_floor_press");
  assert.equal(logged("barbell floor press 95x5"), "floor_press");
  const withBench = factsWith({ equipment: ["dumbbells", "bench"], constraints: [] });
  assert.equal(logged("hice press de banca 15x10, 15x10", withBench), "dumbbell_bench_press");
  assert.equal(logged("peso muerto rumano 15x10", withBench), "dumbbell_romanian_deadlift");
  assert.match(chat("how do I do a romanian deadlift", withBench).text, /^Dumbbell Romanian deadlift/);
  const { from, to } = chat("swap the floor press for pushups").offer;
  assert.deepEqual([from, to], ["dumbbell_floor_press", "push_up"]);
});

Deno.test("a swap keeps its direction, leaves a hated family, and gets round missing equipment", () => {
  assert.equal(chat("ersetze Klimmzüge durch Goblet Squat").offer, undefined);
  const { offer, choices } = chat("i hate lunges give me something else");
  assert.doesNotMatch([offer.to, ...choices.map(({ label }) => label)].join(), /lunge|split/);
  assert.equal(chat("i dont have a bench for the hip thrusts").offer.from, "dumbbell_hip_thrust");
});

Deno.test("time away pushes the block past all of it", () => {
  const cases = {
    "im away from the 11th to the 17th": ["2027-01-11", 7],
    "im away jan 11-17": ["2027-01-11", 7],
    "Ich bin vom 11. bis 17. Januar im Urlaub": ["2027-01-11", 7],
    "Vom 11.1. bis 24.1. bin ich weg": ["2027-01-11", 14],
    "estoy de viaje del 11 al 17 de enero": ["2027-01-11", 7],
    "on holiday from wednesday to sunday": ["2027-01-06", 7],
    "im away until friday": [MONDAY, 7],
    "gone for 2 weeks starting next monday": ["2027-01-11", 14],
  };
  for (const [message, expected] of Object.entries(cases)) {
    const { kind, from, days } = chat(message).offer;
    assert.deepEqual([kind, from, days], ["shift", ...expected], message);
  }
  assert.equal(chat("away from saturday to sunday").offer, undefined);
});

Deno.test("of two days that do not work, neither is offered as the other's new day", () => {
  const { offer, text } = chat("cant train wed or fri this week");
  assert.equal(offer.to, "2027-01-07");
  assert.match(text, /one change at a time/);
  assert.match(chat("skip wed and fri").text, /one change at a time/);
  assert.match(chat("i cant do mondays anymore").text, /would still use Monday/);
});

Deno.test("hard legs are not moved to the eve of a long run unasked, or without a word", () => {
  const runner = factsWith({ preferences: ["Long run on Sundays"] });
  assert.equal(chat("cant make friday", runner).offer.to, "2027-01-07");
  assert.match(chat("move friday to saturday", runner).text, /hard leg work/);
  assert.doesNotMatch(chat("move friday to saturday").text, /hard leg work/);
});

Deno.test("a condition, new weights and a long run's day are offered as limits", () => {
  for (const message of ["im pregnant", "i found out i have high blood pressure", "Habe Asthma"]) {
    assert.match(chat(message).text, /clearance/, message);
    assert.equal(effortCap(athleteAfter(message)), 7, message);
  }
  for (const message of ["i got 25 lb dumbbells now", "i bought heavier dumbbells, 25 lbs"]) {
    assert.deepEqual(athleteAfter(message).limits.loadCaps.map(({ value }) => value.load.value), [25], message);
  }
  assert.ok(athleteAfter("bought a 35 lb kettlebell").equipment.includes("kettlebells"));
  assert.equal(athleteAfter("ahora la tirada larga es los sábados").limits.enduranceWeekdays[0].value.weekday, 6);
  // A cap that shares its text with another limit must not take that one with it.
  const mixed = factsWith({ hardLimits: ["Dumbbells up to 15 lb, no jumping"] });
  assert.equal(chat("i got 25 lb dumbbells now", mixed).offer.change.remove, undefined);
  for (const message of ["15 lb dumbbells feel too light", "Heute Kurzhanteln mit 30 kg probiert"]) {
    assert.equal(chat(message).offer, undefined, message);
  }
});

Deno.test("everyday questions and complaints get their own answer", () => {
  const cases = {
    "the dumbbells feel too light >> how many workouts have i done": /2027: 1 workout/,
    "how do i do the goblet squat >> how many workouts have i done": /2027: 1 workout/,
    "whats a superset": /^In a superset/,
    "i threw my back out": /^Do not train through pain/,
    "se me hinchó la rodilla": /^Do not train through pain/,
    "i logged the wrong weight": /correct the workout in your log/,
    "delete my last workout": /correct the workout in your log/,
    "can i work out 2 days in a row": /beyond me/,
    "swap the floor press for pushups >> only that day": /Push-up instead of .* only/,
  };
  for (const [messages, expected] of Object.entries(cases)) assert.match(chat(messages).text, expected, messages);
});
