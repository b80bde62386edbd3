import assert from "node:assert/strict";
import { EQUIPMENT_IDS } from "../../protocol/equipment.ts";
import { whyNot } from "../athlete.ts";
import { allExercises } from "../catalogue/catalogue.ts";
import { readLimits } from "./read_limits.ts";

Deno.test("ruling out a catalogue name, in any language, rules out its exercise or is listed as not checked", () => {
  const ignored = allExercises().flatMap((exercise) =>
    Object.values(exercise.names).filter((name) => {
      const limits = readLimits([`no ${name}`]);
      return limits.unread.length === 0 && !whyNot(exercise, { equipment: EQUIPMENT_IDS, unit: "kg", limits });
    })
  );
  assert.deepEqual(ignored, []);
});

Deno.test("a name is not taken for its parts, a condition or a greeting", () => {
  const ruledOut = (text) => readLimits([text]).exercises.map(({ value }) => value);
  assert.deepEqual(ruledOut("no reverse flys"), ["reverse_fly", "cable_reverse_fly", "machine_reverse_fly"]);
  assert.deepEqual(ruledOut("no hyperextensions"), ["back_extension", "machine_back_extension"]);
  assert.deepEqual(readLimits(["no toes to bar"]).implements, []);
  assert.deepEqual(readLimits(["nada de hiperextensión lumbar"]).medical, []);
  assert.deepEqual(ruledOut("Good morning, never on Sunday"), []);
});
