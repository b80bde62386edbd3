import assert from "node:assert/strict";
import { withRulesUnderneath } from "./understanding.ts";

const read = async (text, step, known, answers) =>
  (await withRulesUnderneath({ text, step, known, question: "", language: "en" }, () => Promise.resolve({ answers })))
    .answers;

Deno.test("a model cannot invent a name, an age or that nothing hurts, nor lose a limit on the way", async () => {
  const filled = { trainingDays: 3, limits: [], noLimits: true, name: "Alex", age: 28 };
  assert.deepEqual(await read("three days a week will do", "trainingDays", { limits: ["Bad knee"] }, filled), {
    trainingDays: 3,
    limits: ["Bad knee"],
  });
  assert.deepEqual(await read("I'm alex, 28, three days a week, no injuries", "trainingDays", {}, filled), filled);
});

Deno.test("asked about limits, a model may clear one or say that there are none", async () => {
  const cleared = { limits: [], noLimits: true };
  assert.deepEqual(await read("that cleared up a while back", "summary", { limits: ["Bad knee"] }, cleared), cleared);
});
