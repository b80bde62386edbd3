import type { Clause } from "./clauses.ts";
import { mayNameLift, UNTIL_WORDS } from "./lexicon/term.ts";
import { isTopic, SOFT_BREAKS } from "./split.ts";
import { isCue, ofKind, spelledOut, type Token } from "./tokens.ts";

const PARTLY =
  /\b(?:almost|nearly|mostly|partly|far from|used to be|beinahe|halbwegs|weitgehend|grosstenteils|casi|\d\d? percent)\b|\bfast (?:wieder|ver|aus|ge|gut|ok|schmerz)/;
/** These hedge only a part of the body: "squats should be fine" is a yes. */
const NOT_YET =
  /\b(?:usually|ish|badly|good days|hope\w*|thought|soon|will be|should be (?:healed|fine (?:by|in))|meistens|hoffentlich|dachte|bald|normalmente|espero|pronto|estara)\b/;
const LUKEWARM =
  /\b(?:more or less|(?:sort of|kind of|half|medio) (?:ok|fine|good|al|heal|bien|cura)\w*|kinda|sorta|barely|sometimes|rarely|(?:some|most) days|most of|geht (?:gerade )?so(?! weit)|einigermassen|oder weniger|manchmal|selten|meist|(?:schon|geht)(?: \w+)? besser|o menos|a veces)\b/;
const OTHER_SIDE =
  /\b(?:left|right(?! now)|other|linke\w?|rechte\w?|links|rechts|andere\w?|izquierd[ao]|derech[ao]|otr[ao])\b/;
const ENDED = new RegExp(`\\b(?:${UNTIL_WORDS})\\b(?! (?:jetzt|heute|dato|ahora|hoy)\\b)`);
const CONDITION = /\b(?:if|as long as|so long as|provided|solange|wenn|sofern|falls|mientras|siempre que)\b|. si ./;
const GENTLY =
  /\b(?:light\w*|easy|careful\w*|shallow|leicht\w*|vorsichtig|wenig|liger\w+|suaves?|poco|cuidado|hurts?|pain\w*)\b/;
const PRONOUN = /^(?:it|they|them|sie|es|er)$/;

function namesLift({ tokens }: Clause): boolean {
  return tokens.some((token) => mayNameLift(token) || (token.kind === "sport" && token.movement));
}

function namesBody({ tokens }: Clause): boolean {
  return tokens.some(({ kind }) => kind === "body");
}

/** "Almost healed" and "fine until I fell" are not fine. "Fine up to 60 kg" is a cap. */
function isNoLongerFine(clause: Clause, text: string): boolean {
  const { tokens } = clause;
  const verdict = tokens.findIndex((token) => isCue(token, "fine", "healed", "pain"));
  return PARTLY.test(text) || (namesBody(clause) && (NOT_YET.test(text) || LUKEWARM.test(text))) ||
    (verdict >= 0 && ENDED.test(spelledOut(tokens.slice(verdict))) &&
      ofKind(tokens, "numbers").every(({ isCount }) => isCount));
}

/** "La rodilla va mejor" is not well yet, while "mejor hombros" and "quiero una espalda mejor" are wishes. */
function isOnlyBetter({ tokens, stance }: Clause): boolean {
  const wish = tokens.findIndex((token) => isCue(token, "like"));
  return stance === "like" && tokens[wish]?.spelling === "mejor" && !tokens.slice(wish).some(isTopic);
}

/** "…, but they hurt" and "…, but can't right now" speak of what the clause before names. */
function takesBack({ tokens, stance, cues, after }: Clause, before: Clause): boolean {
  // In "my knee is fine but hurts on stairs" it is still the knee that hurts.
  const isOwnTopic = (token: Token) => namesLift(before) ? isTopic(token) : token.kind === "body";
  if (stance !== "against" || tokens.some(isOwnTopic)) return false;
  if (namesBody(before) && cues.has("not") && !tokens.some(isTopic) && OTHER_SIDE.test(spelledOut(tokens))) return true;
  const isPlain = (token: Token) => token.kind === "filler" || isCue(token, "self") || PRONOUN.test(token.spelling);
  const pain = tokens.findIndex((token) => isCue(token, "pain"));
  if (pain >= 0) return tokens.slice(0, pain).every(isPlain);
  return after === "but" && cues.has("avoid") && tokens.every((token) => isPlain(token) || isCue(token, "avoid"));
}

/** In "everything except squats and lunges is fine", the verdict is on everything else. */
function ruleOutExceptions(clauses: readonly Clause[], from: number): void {
  for (let at = from; at === from || (clauses[at] && SOFT_BREAKS.includes(clauses[at]!.after)); at++) {
    const clause = clauses[at]!;
    Object.assign(clause, { stance: "against", isLinked: true });
    if (clause.tokens.some((token) => isCue(token, "fine"))) return;
  }
}

/** Turns a "fine" or a liking into a limit where the words around it take it back. */
export function readHedges(clauses: readonly Clause[]): void {
  clauses.forEach((clause, index) => {
    const [previous, next] = [clauses[index - 1], clauses[index + 1]];
    const isLift = namesLift(clause);
    if (!isLift && !namesBody(clause)) return;
    if (next && (clause.stance === "fine" || clause.stance === "like") && takesBack(next, clause)) {
      clause.stance = "against";
      next.isLinked = true;
    }
    if (!isLift && isOnlyBetter(clause)) clause.stance = "against";
    // The "will" of "will be fine" reads as the German for "want".
    if (clause.stance !== "fine" && !(clause.stance === "like" && clause.cues.has("fine") && !isLift)) return;

    const isOfEverything = !previous ||
      (previous.stance === "bare" && previous.cues.has("any") && !previous.tokens.some(isTopic));
    const text = spelledOut(clause.tokens);
    if (clause.after === "except" && isOfEverything) ruleOutExceptions(clauses, index);
    else if (isNoLongerFine(clause, text)) clause.stance = "against";
    else if (isLift && (CONDITION.test(text) || (clause.after === "except" && GENTLY.test(text)))) {
      clause.hasCondition = true;
      if (GENTLY.test(text)) clause.stance = "against";
    }
  });
}
