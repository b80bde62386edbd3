import { readHedges } from "./hedges.ts";
import type { Break, Cue } from "./lexicon/term.ts";
import { isAilment, isTopic, SOFT_BREAKS, split, STANCE_CUES, topicOf } from "./split.ts";
import { isCue, type Token, tokenize } from "./tokens.ts";

/** How the athlete stands to the things that a clause names. `bare` is a mere mention. */
export type Stance = "against" | "dislike" | "fine" | "like" | "bare";

/** A stretch of text with one stance. */
export interface Clause {
  tokens: Token[];
  /** What parts it from the clause before. */
  after: Break;
  stance: Stance;
  /** Its cues, and those of the clause whose stance it shares. */
  cues: Set<Cue>;
  /** It and the clause before mean what they do only together. */
  isLinked?: boolean;
  /** It holds only under a condition that no rule checks. */
  hasCondition?: boolean;
}

/** Splits a text where its stance may change, and works out how far each "no" or "is fine" reaches. */
export function clausesOf(text: string): Clause[] {
  const clauses = split(tokenize(text)).map(({ tokens, after }): Clause => {
    const cues = cuesOf(tokens);
    return { tokens, after, cues, stance: stanceOf(tokens, cues) };
  });
  shareAlongLists(clauses);
  clauses.forEach((clause, index) => readInContext(clause, clauses, index));
  readHedges(clauses);
  return clauses;
}

export function rulesOut(stance: Stance | undefined): boolean {
  return stance === "against" || stance === "dislike";
}

function cuesOf(tokens: readonly Token[]): Set<Cue> {
  const cues = new Set(tokens.flatMap((token) => token.kind === "cue" ? [token.cue] : []));
  // A broken rack is missing, and a broken wrist hurts.
  if (!tokens.some(({ spelling }) => /^(?:broken?|kaputt)$/.test(spelling))) return cues;
  return cues.add(tokens.some(({ kind }) => kind === "body") ? "pain" : "have");
}

function stanceOf(tokens: readonly Token[], cues: Set<Cue>): Stance {
  const negations = tokens.filter((token) => isCue(token, "no", "not", "avoid")).length;
  const hurts = cues.has("pain") || tokens.some(isAilment);
  if (hurts) {
    // A measure such as blood pressure is a condition only while it is not said to be normal.
    const isNormal = tokens.some(({ spelling }) => spelling === "normal") && !cues.has("pain");
    if (
      negations === 0 && isNormal &&
      tokens.some(({ spelling }) => /^(blood|blutdruck|tension arterial|presion)/.test(spelling))
    ) {
      return "fine";
    }
    if (negations === 0) return cues.has("healed") && !cues.has("like") && !cues.has("yet") ? "fine" : "against";
    // "no puedo hacer sentadillas sin dolor" denies the pain and still rules out the squat.
    const wishes = tokens.some((token) => isCue(token, "like") && !/^(?:more|mehr|mas)$/.test(token.spelling));
    const isDenied = !cues.has("healed") && !wishes && deniesPain(tokens);
    if (isDenied && (negations === 1 || !tokens.some((token) => topicOf(token) === "movement"))) return "fine";
    return "against";
  }
  if (negations > 0) return cues.has("like") && !cues.has("avoid") && !isPlainNo(tokens) ? "dislike" : "against";
  if (cues.has("hate")) return "dislike";
  if (cues.has("busy") && tokens.some((token) => token.kind === "days")) return "against";
  if (cues.has("like")) return "like";
  return cues.has("fine") || cues.has("healed") ? "fine" : "bare";
}

/** "no more jumping" and "prefer no jumping" rule out; "no me gusta" and "mag keine Burpees" only dislike, to the same effect. */
function isPlainNo(tokens: readonly Token[]): boolean {
  return tokens.some((token) =>
    token.kind === "days" || (token.kind === "equipment" && tokens.some((t) => isCue(t, "have")))
  );
}

/** Whether a plain negation reaches the pain: "no knee pain" and "schmerzt nicht", but not "no exercises that hurt". */
function deniesPain(tokens: readonly Token[]): boolean {
  const isPain = (token: Token | undefined) => token !== undefined && (isCue(token, "pain") || isAilment(token));
  const isBetween = (token: Token) =>
    (token.kind === "filler" && token.glue) || token.kind === "body" ||
    isCue(token, "have", "any", "rest", "self", "no") || /^(?:more|mas)$/.test(token.spelling);
  // "Injuries: none"
  if (/^(?:none|keine|ningun[ao]?)$/.test(tokens.at(-1)!.spelling) && tokens.slice(-3).some(isPain)) return true;
  const index = tokens.findLastIndex((token) => isCue(token, "no", "not"));
  if (index < 0) return false;
  const next = tokens.slice(index + 1).find((token) => isPain(token) || !isBetween(token));
  // "bad knee no jumping" has been split by now, but "Rückenschmerzen nicht belasten" has not.
  return isPain(next) || (isPain(tokens[index - 1]) && isCue(tokens[index], "not") && index === tokens.length - 1);
}

/** In "no squats, lunges or jumps" the first stance runs forward, and in "squats and lunges are fine" the last runs back. */
function shareAlongLists(clauses: Clause[]): void {
  const isOpen = ({ stance, cues }: Clause) =>
    stance === "bare" && !cues.has("aim") && !cues.has("have") && !cues.has("only") && !cues.has("self");
  const share = (from: Clause, to: Clause) =>
    Object.assign(to, { stance: from.stance, cues: new Set([...from.cues, ...to.cues]) });

  for (let start = 0, end = 0; start < clauses.length; start = Math.max(start + 1, end)) {
    if (!isOpen(clauses[start]!)) continue;
    for (end = start + 1; clauses[end] && isOpen(clauses[end]!) && SOFT_BREAKS.includes(clauses[end]!.after);) end++;
    const [previous, next] = [clauses[start - 1], clauses[end]];
    const run = clauses.slice(start, end);
    const hasOr = run.some(({ after }) => after === "or");

    // A comma before "is fine" ends the list: "Kurzhanteln, Bank, Langhantel habe ich nicht".
    let claimed = run.length;
    if (next && ["and", "or"].includes(next.after) && stanceSide(next) === "after") {
      const isContested = previous && SOFT_BREAKS.includes(run[0]!.after) && stanceSide(previous) === "before";
      while (
        claimed > 0 && isAlike(run[claimed - 1]!, next) && !(isContested && claimed === 1 && run[0]!.after !== "comma")
      ) {
        share(next, run[--claimed]!);
        clauses[start + claimed + 1]!.isLinked = true;
      }
    }
    if (
      !previous || !SOFT_BREAKS.includes(run[0]!.after) ||
      (stanceSide(previous) === "after" && run[0]!.after === "comma")
    ) continue;
    for (const clause of run.slice(0, claimed)) {
      const hasNumbers = clause.tokens.some((token) => token.kind === "numbers");
      // "no barbell, dumbbells and a bench" lists what there is.
      const isOwnList = clause.tokens.some((token) => token.kind === "equipment") && previous.stance === "against" &&
        !previous.cues.has("pain") && run[0]!.after === "comma" && !hasOr && !clause.tokens.some(isLift);
      if (!isAlike(clause, previous) || hasNumbers || isOwnList) break;
      // "no pain, knee surgery" and "bench is fine, shoulder" must not clear the second part.
      if (previous.stance === "fine" && clause.after === "comma" && !hasOr && topicsOf(clause).includes("body")) break;
      share(previous, clause);
      clause.isLinked = true;
    }
  }
}

function isLift(token: Token): boolean {
  return token.kind === "movement";
}

function topicsOf({ tokens }: Clause): string[] {
  return tokens.flatMap((token) =>
    token.kind === "equipment" && token.lift ? ["equipment", "movement"] : topicOf(token) ?? []
  );
}

/** Days are listed with days. Everything else can share a list, and so can a word that we do not know. */
function isAlike(a: Clause, b: Clause): boolean {
  const [first, second] = [topicsOf(a), topicsOf(b)];
  if (first.includes("days") !== second.includes("days")) return false;
  const isOnly = (topics: string[], topic: string) => topics.length > 0 && topics.every((other) => other === topic);
  // Neither "bad knee, dumbbells" nor "no jumping, dumbbells" rules out the dumbbells.
  return !isOnly(first, "equipment") || second.includes("equipment") || a.after === "or";
}

/** Whether the words that give a clause its stance come before or after the first thing that it names. */
function stanceSide({ tokens }: Clause): "before" | "after" | undefined {
  const cue = tokens.findIndex((token) => isCue(token, ...STANCE_CUES, "busy"));
  if (cue < 0) return undefined;
  const topic = tokens.findIndex(isTopic);
  return topic < 0 || cue < topic ? "before" : "after";
}

/** Reads what leans on the clause before: "except Sunday", "but it has healed", "Sundays? Never." */
function readInContext(clause: Clause, clauses: readonly Clause[], index: number): void {
  const previous = clauses[index - 1];
  if (clause.after === "except" && clause.stance === "bare") {
    const wasAgainst = rulesOut(previous?.stance);
    const deniedAll = wasAgainst && !previous!.tokens.some(isTopic);
    const isBody = topicsOf(clause).includes("body");
    const stance = wasAgainst && !(deniedAll && isBody) ? "fine" : "against";
    for (
      let at = index;
      clauses[at]?.stance === "bare" && (at === index || SOFT_BREAKS.includes(clauses[at]!.after));
      at++
    ) {
      Object.assign(clauses[at]!, { stance, isLinked: true });
    }
  }
  if (clause.stance === "bare") {
    // "No presses because of my shoulder" tells of a sore one.
    if (clause.after === "because" && topicsOf(clause).includes("body")) clause.stance = "against";
    if (clause.after === "instead" || (clauses[index + 1]?.after === "insteadOf" && clause.after !== "insteadOf")) {
      clause.stance = "like";
    }
    if (clause.after === "insteadOf") clause.stance = "against";
  }
  if (
    !previous || clause.tokens.some((token) => isTopic(token) || token.kind === "unknown" || token.kind === "numbers")
  ) return;
  if (clause.cues.has("rest") || clause.cues.has("aim")) return;
  const isOver = clause.cues.has("healed") ||
    clause.tokens.some(({ spelling }) => /^(?:anymore|no longer|nicht mehr|ya no)$/.test(spelling));
  if (clause.stance === "fine" && isOver && topicsOf(previous).includes("body")) {
    previous.stance = "fine";
    clause.isLinked = true;
  } else if (
    clause.stance !== "bare" && previous.stance === "bare" && previous.tokens.some(isTopic) &&
    !previous.cues.has("have") && !clause.cues.has("any")
  ) {
    // "dumbbells, nothing more" and "Mon and Thu, no problem" take nothing away.
    const isAfterthought = clause.after !== "stop" && clause.stance === "against" &&
      topicsOf(previous).includes("equipment") &&
      !clause.cues.has("pain");
    if (!isAfterthought && !(clause.stance === "fine" && topicsOf(previous).includes("body"))) {
      Object.assign(previous, { stance: clause.stance, cues: new Set([...previous.cues, ...clause.cues]) });
      clause.isLinked = true;
    }
  }
}
