import assert from "node:assert/strict";
import { isOutdatedBy } from "./outdated.ts";

const outdated = (pairs) => pairs.filter(([old, text]) => isOutdatedBy(text, old));

Deno.test("isOutdatedBy lets new loads of an implement take the place of old ones", () => {
  const pairs = [
    ["dumbbells up to 20 kg", "dumbbells up to 30 kg"],
    ["dumbbells up to 30 kg", "Kurzhanteln bis 20 kg"],
    ["dumbbells up to 16 kg", "I have 12, 16 and 20 kg dumbbells"],
    ["I have 8, 12 and 16 kg dumbbells", "dumbbells up to 50 lb"],
    ["kettlebells 12 and 16 kg", "kettlebells 16 and 24 kg"],
    ["a 16 kg kettlebell", "a 20 kg kettlebell"],
    ["dumbbells go up in 2 kg steps", "dumbbells up to 30 kg in 2.5 kg steps"],
  ];
  assert.deepEqual(outdated(pairs), pairs);
});

Deno.test("isOutdatedBy keeps an old limit that still says something", () => {
  assert.deepEqual(
    outdated([
      ["dumbbells up to 20 kg", "kettlebells up to 24 kg"],
      ["dumbbells up to 20 kg", "dumbbell curls max 10 kg"],
      ["dumbbells up to 20 kg", "dumbbells go up in 2 kg steps"],
      ["dumbbells up to 20 kg and no overhead pressing", "dumbbells up to 30 kg"],
      ["dumbbells up to 25 kg and RPE 7 at most", "dumbbells up to 30 kg"],
      ["dumbbells up to 30 kg in 2.5 kg steps", "dumbbells up to 40 kg"],
      ["I have 8, 12 and 16 kg dumbbells", "dumbbells up to 12 kg"],
      ["kettlebells 12 and 16 kg", "a 24 kg kettlebell"],
      ["a 16 kg kettlebell", "I also have a 20 kg kettlebell"],
      ["no jumping", "dumbbells up to 30 kg"],
    ]),
    [],
  );
});
