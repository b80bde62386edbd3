import assert from "node:assert/strict";
import * as z from "zod";
import { shapeOf } from "./shape.ts";

Deno.test("a shape gives each field's type, range and description, and marks those that may be left out", () => {
  const schema = z.object({
    unit: z.enum(["kg", "lb"]),
    days: z.int().min(1).max(7).optional().describe("A week."),
    sets: z.array(z.object({ rpe: z.number().nullish() })).nullish(),
  });
  assert.equal(
    shapeOf(schema),
    '{\n"unit": "kg" | "lb",\n"days"?: integer, // 1 to 7. A week.\n"sets"?: Array<{\n"rpe"?: number,\n}>,\n}',
  );
});
