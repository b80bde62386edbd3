import { type Clause, rulesOut } from "./clauses.ts";
import { spelledOut } from "./tokens.ts";

const NUMBER = "#([\\d.,]+)";
const RPE = new RegExp(`\\brpe (?:[a-z]+ ){0,3}${NUMBER}|${NUMBER} rpe\\b(?! #)`);
const RESERVE = new RegExp(
  `\\brir ${NUMBER}|${NUMBER} (?:rir|(?:[a-z]+ )?(?:in reserve|in the tank|(?:from|short of) failure|im tank|en (?:la )?(?:reserva|recamara)))\\b`,
);
const AT_LEAST = /\b(?:least|minimum|mindestens|minimo|al menos)\b/;
const ASKING = /^(?:what|whats|why|how|was|warum|wie|que|por que|como)\b/;
const HIGHER = /\b(?:higher|harder|beyond|past|exceed|hoher|harter)\b/;

/** The lowest effort that a block can be written for. */
const EASIEST_RPE = 5;

/** The highest RPE that a clause allows: "RPE 7 at most", "no RPE 9 or 10", "keep 2 reps in reserve". */
export function readEffortCap({ tokens, stance, cues }: Clause): number | undefined {
  const text = spelledOut(tokens);
  if (ASKING.test(text)) return undefined;
  const numbersOf = (pattern: RegExp) => pattern.exec(text)?.slice(1).join("").split(",").map(Number);
  const [rpes, reserves] = [numbersOf(RPE), numbersOf(RESERVE)];
  const isNegated = rulesOut(stance);
  // "I train at RPE 8" and "I like RPE 9" forbid nothing.
  const isBound = isNegated || cues.has("atMost") || !(cues.has("self") || stance === "like");

  let cap: number | undefined;
  if (reserves) cap = 10 - Math.min(...reserves);
  else if (!rpes || !isBound || AT_LEAST.test(text)) return undefined;
  else if (isNegated && !cues.has("over") && !HIGHER.test(text)) cap = Math.min(...rpes) - 1;
  else cap = Math.max(...rpes);
  return cap >= EASIEST_RPE && cap <= 10 ? cap : undefined;
}
