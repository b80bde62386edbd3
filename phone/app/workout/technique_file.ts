import { allExercises } from "../../../core/training/catalogue/catalogue.ts";
import type { Technique } from "../../../core/training/catalogue/exercise.ts";

/**
 * One language's technique as columns in the catalogue's order, which compresses a quarter smaller than by id.
 * A column, such as every exercise's second cue, is one text with bars between its cells.
 */
export type TechniqueFile = [setups: string[], cues: string[], mistakes: string[]];

export function packTechniques(techniqueOf: (id: string) => Technique): TechniqueFile {
  const all = allExercises().map(({ id }) => techniqueOf(id));
  const columnsOf = (linesOf: (technique: Technique) => readonly string[]) => {
    const rows = all.map(linesOf);
    const length = Math.max(...rows.map((row) => row.length));
    return Array.from({ length }, (_, column) => rows.map((row) => row[column]).join("|"));
  };
  return [columnsOf((it) => [it.setup]), columnsOf((it) => it.cues), columnsOf((it) => it.commonMistakes)];
}

export function unpackTechnique(file: TechniqueFile, exerciseId: string): Technique | undefined {
  const at = allExercises().findIndex(({ id }) => id === exerciseId);
  const [setups, cues, mistakes] = file.map((columns) => columns.flatMap((column) => column.split("|")[at] || []));
  return at < 0 ? undefined : { setup: setups![0]!, cues: cues!, commonMistakes: mistakes! };
}
