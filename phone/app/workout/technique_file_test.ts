import assert from "node:assert/strict";
import { LANGUAGES } from "../../../core/language/language.ts";
import { allExercises } from "../../../core/training/catalogue/catalogue.ts";
import { techniqueOf } from "../../../core/training/catalogue/technique.ts";
import { packTechniques, unpackTechnique } from "./technique_file.ts";

Deno.test("every exercise's technique comes out of the file as it went in", () => {
  for (const language of LANGUAGES) {
    const file = packTechniques((id) => techniqueOf(id, language));
    for (const { id } of allExercises()) assert.deepEqual(unpackTechnique(file, id), techniqueOf(id, language));
    assert.equal(unpackTechnique(file, "viking_haul"), undefined);
  }
});
