import assert from "node:assert/strict";
import { releaseIn } from "./hold.ts";

Deno.test("a doctor's all-clear lifts the hold in each language, and one with a reservation does not", () => {
  const settled = [
    "the doctor says I'm fine",
    "War beim Arzt, alles in Ordnung.",
    "ya fui al médico y me dijo que todo bien",
  ];
  for (const text of settled) assert.equal(releaseIn(text), "settled", text);
  const open = [
    "Der Arzt sagt, alles gut, aber zwei Wochen Pause",
    "el médico dijo que todo bien pero que descanse",
    "¿el médico dirá que todo bien?",
    "mañana voy al médico",
  ];
  for (const text of open) assert.equal(releaseIn(text), undefined, text);
});
