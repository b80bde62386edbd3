import assert from "node:assert/strict";
import { History } from "../../../../core/history/history.ts";
import { chatFacts, converse, sessionOn } from "../../../../tests/stand_ins/chat_facts.ts";

const inPounds = (session) => JSON.parse(JSON.stringify(session).replaceAll('"kg"', '"lb"'));

function ask(message, setup = {}) {
  const history = new History([
    sessionOn("2024-03-04", [["back_squat", 365, 5], ["bench_press", 225, 9], ["deadlift", 455, 3]]),
    sessionOn("2025-06-07", [["back_squat", 405, 3], ["bench_press", 275, 1], ["sumo_deadlift", 520, 1]]),
    sessionOn("2026-11-28", [["back_squat", 465, 1], ["bench_press", 305, 1], ["deadlift", 500, 1]]),
    sessionOn("2026-12-29", [["back_squat", 365, 5, 5], ["bench_press", 240, 5, 5], ["pull_up", 0, 10, 9]]),
  ].map(inPounds));
  return converse([message], chatFacts({ history, setup: { unit: "lb", ...setup } }));
}

function assertTold(expected) {
  for (const [message, part] of Object.entries(expected)) {
    const { text } = ask(message);
    assert.ok(text.includes(part), `${message}: ${text}`);
  }
}

Deno.test("a question about a load, a share or the total gets that figure", () => {
  const squats = "405 lb or more: 2 workouts, first on 7 June 2025, last on 28 November 2026; most reps 405 lb × 3";
  assertTold({
    "what's my total": "1,290 lb",
    "when did i first squat 405": squats,
    "how many times have i squatted over 405": squats,
    "most reps ive done with 225 on bench": "most reps 225 lb × 9 on 4 March 2024",
    "have i ever benched 315": "315 lb or more: nothing in the log",
    "when was the last time i pulled 500": "Deadlift, 500 lb or more: 1 workout, first on 28 November 2026",
    "best triple on deadlift": "455 lb × 3 on 4 March 2024",
    "sumo pr": "Sumo deadlift: heaviest set 520 lb × 1",
    "best squat bench and dead": "Deadlift: heaviest set 500 lb × 1",
    "what's 80% of my squat max": "465 lb is 372 lb",
    "whats my squat pr in kg": "210.9 kg × 1",
    "what's 370 in kg": "370 lb = 167.8 kg",
    "how many pull ups did i get last time": "10, 9 reps",
    "what's my total volume": "working sets",
  });
});

Deno.test("plates, singles and missed reps are logged as they were lifted", () => {
  assertTold({
    "squatted 3 plates for 5": "Back squat 315 lb × 5.",
    "squat 365x5x3 @8": "Back squat 365 lb × 5, 5, 5",
    "did 3 singles at 425 on squat": "Back squat 425 lb × 1, 1, 1.",
    "pulled 500 for a single today": "Deadlift 500 lb × 1.",
    "bench two twenty five for a triple": "Bench press 225 lb × 3.",
    "got 4 of 5 on the last set of bench at 245": "Bench press 245 lb × 4.",
    "leg press 4 plates 3x10": "Which load",
  });
});

Deno.test("a load asked for after some sets follows from those sets", () => {
  assertTold({ "bench 245x6 245x6 245x5, what should i use next time?": "at 245 lb" });
});

Deno.test("a gym goes when the athlete leaves it, and not when it lacks one machine", () => {
  const gym = { equipment: ["fullGym"] };
  assert.deepEqual(ask("I quit the gym and train at home with dumbbells from now on", gym).offer.change, {
    add: { equipment: ["dumbbells"] },
    remove: { equipment: ["fullGym"] },
  });
  assert.deepEqual(ask("my gym has no barbell anymore", gym).offer.change, { add: { hardLimits: ["No barbell"] } });
  assert.equal(ask("my gym has no leg extension", gym).offer.from, "leg_extension");
});
