import { inUnit, type Load, type Unit } from "../../units.ts";
import type { Limits } from "../athlete.ts";
import { type Implement, takesLoad } from "../catalogue/exercise.ts";
import { exerciseById } from "../catalogue/catalogue.ts";
import { type Clause, rulesOut } from "./clauses.ts";
import { type Mention, mentionsIn } from "./movements.ts";
import { isTopic } from "./split.ts";
import { isCue, type Numbers, ofKind, type Token } from "./tokens.ts";

export type LoadFacts = { [K in "loadCaps" | "loadSteps" | "ownedLoads"]: Limits[K][number]["value"][] };

/** Nothing heavier is one plate or one empty bar. */
const HEAVIEST_PIECE_KG = 25;

const MOST_PIECES = 8;

const PLATE_SIZES: Record<Unit, number[]> = { kg: [1.25, 2.5, 5, 10], lb: [2.5, 5, 10, 25] };

/**
 * Reads caps, steps and owned loads. `subject` is the nearest earlier clause of the sentence that names something,
 * as in "I have dumbbells, but only up to 24 kg". Undefined when the clause holds no load.
 */
export function readLoads(
  clause: Clause,
  { subject, previous }: { subject?: Clause; previous?: Clause },
  unit: Unit,
): LoadFacts | undefined {
  const own = clause.tokens.filter((token) => token.kind !== "filler");
  // In "I have microplates, 0.5 kg" the plates stand before the comma.
  const tokens = own.some(isTopic)
    ? own
    : [...own.length === 1 ? previous?.tokens.filter((token) => isCue(token, "plate")) ?? [] : [], ...own];
  const about = tokens.some(isTopic) || !subject || subject.stance === "against" ? clause : subject;
  const { mentions, spare } = mentionsIn(about);
  const exerciseIds = mentions.flatMap(({ ids }) => ids);
  const implementsNamed = spare.flatMap(({ implement, ids }) =>
    implement ?? (ids[0] === "dumbbells" ? "dumbbell" : [])
  );
  const isNamed = exerciseIds.length + implementsNamed.length > 0;
  const isNegated = rulesOut(clause.stance);
  const saysCap = clause.cues.has("atMost") || tokens.some(({ kind }) => kind === "to") ||
    (isNegated && (clause.cues.has("over") || clause.cues.has("heavy")));
  const saysStep = clause.cues.has("step") || tokens.some((token) => isCue(token, "plate"));

  // "No squats until 15.3." is a ban, and "pull-ups max 5" is no load either.
  const capsWithoutUnit = isNamed && saysCap && mentions.every(isLoaded) &&
    (!isNegated || clause.cues.has("over") || clause.cues.has("heavy"));
  const allNumbers = ofKind(tokens, "numbers");
  const isLoadWithoutUnit = (numbers: Numbers & Token) => {
    const next = tokens[tokens.indexOf(numbers) + 1];
    if (countsPieces(numbers, next) && (allNumbers.length > 1 || (saysCap && isCue(next, "plate")))) return false;
    // A word that we do not know may be its unit. The lift is then ruled out, which is the safer guess.
    return saysStep || (capsWithoutUnit && !(next?.kind === "unknown" && mentions.length > 0));
  };
  const loads = allNumbers.filter((numbers) =>
    !numbers.isCount && numbers.values.every((value) => value > 0 && value < 2000) &&
    (numbers.unit !== undefined || isLoadWithoutUnit(numbers))
  );
  if (loads.length === 0) return undefined;

  const facts: LoadFacts = { loadCaps: [], loadSteps: [], ownedLoads: [] };
  const cap = (load: Load, targets: Implement[]) => {
    if (exerciseIds.length > 0) facts.loadCaps.push({ load, exerciseIds });
    facts.loadCaps.push(...targets.map((implement) => ({ load, implement })));
    if (exerciseIds.length + targets.length === 0) facts.loadCaps.push({ load });
  };

  const impliedUnit = loads.find((numbers) => numbers.unit)?.unit ?? unit;
  for (const numbers of loads) {
    const loadOf = (value: number): Load => ({ value, unit: numbers.unit ?? impliedUnit });
    const [lightest, heaviest] = [loadOf(Math.min(...numbers.values)), loadOf(Math.max(...numbers.values))];
    const isPiece = inUnit(heaviest, "kg") <= HEAVIEST_PIECE_KG;
    const role = roleOf(numbers, tokens, loads.length === 1);

    if (role === "plate" && isPiece && !(clause.cues.has("atMost") && !isNegated && !numbers.isRange)) {
      const plate = smallestPlate(lightest, isNegated && !clause.cues.has("atMost"));
      const targets = implementsNamed.length > 0 ? implementsNamed : ["barbell", "curlBar"] as const;
      facts.loadSteps.push(...targets.map((implement) => ({ implement, step: loadOf(2 * plate) })));
    } else if (role === "plate") {
      if (!isPiece) cap(heaviest, implementsNamed.length > 0 ? implementsNamed : ["barbell"]);
    } else if (role === "step" && inUnit(lightest, "kg") <= 10) {
      // In "5 lb jumps on dumbbells", the dumbbells narrow no movement.
      const named = ofKind(about.tokens, "equipment").flatMap(({ implement }) => implement ?? []);
      const targets = named.length > 0 ? named : ["barbell"] as const;
      facts.loadSteps.push(...targets.map((implement) => ({ implement, step: lightest })));
    } else if (saysCap || numbers.isRange) {
      // "I want to get my squat up to 100 kg" is a goal, and "max squat 120 kg" alone may be either: a cap is the safe reading.
      if (clause.stance !== "like" || exerciseIds.length === 0) cap(heaviest, implementsNamed);
    } else if (!isNegated && exerciseIds.length === 0) {
      for (const implement of implementsNamed) {
        const isFixed = implement === "kettlebell" || (implement === "dumbbell" && numbers.values.length > 1);
        if (isFixed) facts.ownedLoads.push({ implement, loads: numbers.values.map(loadOf) });
        else if (implement === "dumbbell" || !isPiece) cap(heaviest, [implement]);
      }
    }
  }
  return facts;
}

function isLoaded({ usual, ids }: Mention): boolean {
  return (usual ? [usual] : ids).some((id) => takesLoad(exerciseById(id)!));
}

/** The 2 of "2 dumbbells up to 24 kg" or of "squat max 2 plates". */
function countsPieces({ values: [count = 0, ...more] }: Numbers, next: Token | undefined): boolean {
  return more.length === 0 && Number.isInteger(count) && count <= MOST_PIECES &&
    (next?.kind === "equipment" || isCue(next, "plate"));
}

/** Whether the numbers are a step ("2.5 kg jumps") or plates, by the words beside them. */
function roleOf(numbers: Numbers & Token, tokens: readonly Token[], isAlone: boolean): "step" | "plate" | undefined {
  const index = tokens.indexOf(numbers);
  const beside = [tokens[index + 1], tokens[index - 1]];
  const isJump = (token: Token | undefined) => token?.kind === "movement" && token.movement.usual === "jump_squat";
  const isOthers = tokens[index - 2]?.kind === "numbers" ||
    (tokens[index + 2]?.kind === "numbers" && !isAlone && numbers.values[0]! > 10);
  if (!isOthers && beside.some((token) => isCue(token, "step") || isJump(token))) return "step";
  if ((isAlone ? tokens : beside).some((token) => isCue(token, "plate"))) return "plate";
  return isAlone && tokens.some((token) => isCue(token, "step")) ? "step" : undefined;
}

/** "No 1.25 kg plates" leaves the next size as the smallest. */
function smallestPlate({ value, unit }: Load, isMissing: boolean): number {
  return isMissing ? PLATE_SIZES[unit].find((size) => size > value) ?? value : value;
}
