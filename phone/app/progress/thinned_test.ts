import assert from "node:assert/strict";
import { thinned } from "./thinned.ts";

Deno.test("a thinned chart keeps both ends and every stretch's peak, and a short one keeps all", () => {
  const points = [1, 2, 9, 3, 4, 8, 5, 6, 0].map((value) => ({ value }));
  assert.deepEqual(thinned(points, 3).map(({ value }) => value), [1, 9, 8, 6, 0]);
  assert.deepEqual(thinned(points, 9), points);
});
