import { type Clause, clausesOf, rulesOut, type Stance } from "./clauses.ts";
import { mayNameLift } from "./lexicon/term.ts";
import { isTopic, SOFT_BREAKS, type Topic, topicOf } from "./split.ts";
import { isCue, normalized, type Token } from "./tokens.ts";

/** The least stretch of a text that means the same when it is kept alone. */
export interface Statement {
  /** In the athlete's words. */
  text: string;
  /** Only the words that the reader knows. */
  gist: string;
  /** The things that it names, in the athlete's words. */
  subjects: string[];
  topics: Topic[];
  stance: Stance;
  /** It speaks of pain or an injury, and does not deny it. */
  hurts: boolean;
}

/** Parts a text into what it says, with or without punctuation. "No jumping, running or burpees" stays whole. */
export function statementsOf(given: string): Statement[] {
  const text = normalized(given);
  const groups: Clause[][] = [];
  for (const clause of clausesOf(text)) {
    const group = groups.at(-1);
    const isInBrackets = group && text.slice(group.at(-1)!.tokens.at(-1)!.end, clause.tokens[0]!.start).includes("(");
    // "and I have" is what is left where another answer was taken out.
    if (clause.tokens.every((token) => token.kind === "filler" || isCue(token, "self", "have"))) continue;
    if (group && (isInBrackets || continues(group, clause))) group.push(clause);
    else groups.push([clause]);
  }
  const wordsOf = (
    tokens: Token[],
  ) => [...new Map(tokens.map(({ start, end }) => [start, text.slice(start, end)])).values()];

  return groups.map((group, index): Statement => {
    const tokens = group.flatMap((clause) => clause.tokens);
    const start = ["except", "because", "insteadOf"].includes(group[0]!.after)
      ? groups[index - 1]?.at(-1)?.tokens.at(-1)?.end ?? 0
      : tokens[0]!.start;
    const stretch = text.slice(start, tokens.at(-1)!.end).replace(/^[\s.,;!?]+/, "");
    const gist = group.filter((clause) => clause.tokens.some(isTopic) || clause.isLinked).map((clause) =>
      wordsOf(clause.tokens.filter(({ kind }) => kind !== "unknown")).join(" ")
    );
    return {
      text: stretch.lastIndexOf("(") > stretch.lastIndexOf(")") ? `${stretch})` : stretch,
      gist: gist.join(", "),
      subjects: wordsOf(tokens.filter(isTopic)),
      topics: [...new Set(tokens.flatMap((token) => topicOf(token) ?? []))],
      stance: group.find(({ stance }) => stance !== "bare")?.stance ?? "bare",
      hurts: group.some(({ stance, cues }) => stance === "against" && cues.has("pain")),
    };
  });
}

function continues(group: readonly Clause[], clause: Clause): boolean {
  const previous = group.at(-1)!;
  const { tokens, after, stance, cues } = clause;
  const names = (other: Clause, ...kinds: Token["kind"][]) => other.tokens.some(({ kind }) => kinds.includes(kind));
  // "Bad shoulder. Bench is fine." clears the bench only while both are one text.
  const clears = stance === "fine" && previous.stance === "against" && !names(previous, "days") &&
    tokens.some(mayNameLift);
  if (clause.isLinked || clears) return true;
  if (after === "stop") return false;
  if (["except", "instead", "insteadOf"].includes(after)) return true;
  if (after === "because") return rulesOut(previous.stance);
  // "Size and strength" is one goal.
  const isAim = (other: Clause) =>
    other.cues.has("aim") && ["bare", "like"].includes(other.stance) && !names(other, "equipment", "days");
  if (after === "and" && isAim(clause) && (isAim(previous) || previous.stance === "like")) return true;
  if (!tokens.some(isTopic)) {
    const isAside = stance !== "like" && !cues.has("aim") && (previous.stance !== "bare" || names(clause, "numbers"));
    return isAside && previous.stance !== "like" && group.some((other) => other.tokens.some(isTopic));
  }
  if (!SOFT_BREAKS.includes(after)) return false;
  if (!names(clause, "days")) {
    return names(previous, "days") && names(clause, "sport") && stance === "bare" && after === "comma";
  }
  return names(previous, "days") && stance === previous.stance && (!names(clause, "sport") || after !== "comma");
}
