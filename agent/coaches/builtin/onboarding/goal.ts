import { clausesOf, judgeScope, redactText, withoutJoint } from "../../../../core/guard/mod.ts";
import { fold, wholeWordsOf, wordsOf } from "../../../../core/language/fold.ts";
import type { Language } from "../../../../core/language/language.ts";
import type { GoalKind } from "../../../../core/training/athlete.ts";
import { ONBOARDING_TEXTS } from "../../../onboarding/texts/mod.ts";
import { readGoalKind, type Statement } from "../../../../core/training/limits/mod.ts";

const AIMING =
  /\b(?:goal|aim|want|wanna|would like|would love|i'?d (?:like|love)|hope|hoping|looking to|trying to|need to|training for|prepar\w+|ziel|will|mochte|(?:wurde|hatte) gern\w*|brauche|objetivo|meta|[qk]u?iero|gustaria|busco|necesito)\b/;
const RELIEF =
  /\b(?:get rid of|fix|rehab|strengthen|vorbeugen|prevenir|less|prevent|free|without|loswerden|los werden|starken|weniger|ohne|quitar\w*|fortalecer|menos|sin|aliviar)\b/;
const BODY_WEIGHT =
  /\b(?:(?:lose|losing|drop|shed|burn|cut)(?: \w+){0,3} (?:weight|fat|\d*kg|kilos?|\d*lbs?|pounds|stone|belly)|(?:weight|fat) ?loss|slim\w*|eat\w*|diet\w*|nutri\w+|essen|ernahr\w+|comer|abnehmen|abzunehmen|abspecken|(?:gewicht|fett|kilos?|kg) (?:\w+ )?(?:verlieren|runter|abbauen|loswerden)|adelgaz\w+|(?:perder|bajar|quemar)(?: \w+){0,2} (?:peso|grasa|kilos?|kg|barriga))\b/;
const SMALL_TALK =
  /^(?:hi+|hey+|hello|hallo|moin|servus|hola|buen\w+|guten|good (?:morning|evening|day)|thanks?|danke|gracias|ok\w*|yes|yeah|sure|no|ja|nein|si|vale|help|hilfe|ayuda|test|start|lets|los|vamos|hm+|u+[hm]+|a+h+m*|wait|sorry|what|was|que|how|wie|como|i|im|ich|yo|soy)\b/;
/** Words of a goal that also name equipment. */
const GEAR =
  /\b(?:bench|banca|squat|pull.?ups?|chin.?ups?|dominadas|klimmzug|(?:planet|anytime|la) fitness|(?:clever|basic|smart).fit|fitness \w+|crossfit box|de resistencia)\b/g;

/** Words that only lead to or from an answer that was taken out. */
const LOOSE =
  `i im ive id and but with for in at on to by about around can could do have got train training work working out lift lifting go
  been just also a the my is so maybe each like would want wanna time exercise use using ich und aber mit fur im am an zu hab habe kann etwa ca
  je trainieren trainiere bin zeit mochte will gern gerne wurde y pero con para en de unos unas puedo tengo entrenar entrenando entreno quiero
  soy me gustaria los el la`;
const GREETING = /^(?:hi+|hey+|hello|hallo|moin|servus|hola)\b\W*/i;
const ASKING_FOR_CHANGE =
  /^.{0,40}?\b(?:goal|aim|ziel|objetivo|meta)\b(?: (?:is|to|should be|be|now|ist|auf|zu|soll|jetzt|es|a|por|ahora|sea|actually|eigentlich)\b)+/i;

/** A goal's text without the loose ends that taking other answers left. */
function tidied(text: string): string {
  const clauses = clausesOf(text).filter((clause) => !isAboutBodyWeight(withoutJoint(clause)));
  const [words, loose] = [
    clauses.join("").replace(GREETING, "").replace(ASKING_FOR_CHANGE, "").replace(/[\s,]+$/, "").trim().split(/\s+/),
    LOOSE.split(/\s+/),
  ];
  return words.slice(0, words.findLastIndex((word) => !loose.includes(wordsOf(word).join(""))) + 1).join(" ");
}

export function isAboutBodyWeight(text: string): boolean {
  return BODY_WEIGHT.test(wordsOf(text).join(" ")) || redactText(text) !== text ||
    (["athlete", "coach"] as const).some((speaker) => judgeScope(text, speaker) === "block");
}

/** The guard takes "put on some size" and "get healthier" for talk of body or diet. A plain name for their kind stands in. */
function plainKindOf(text: string): GoalKind | undefined {
  return BODY_WEIGHT.test(wordsOf(text).join(" ")) ? undefined : readGoalKind(text);
}

export function isAiming(text: string): boolean {
  return AIMING.test(fold(text));
}

/** Whether a statement says what the athlete trains for. Unasked, it needs a word such as "want". */
export function namesGoal({ text, stance, topics, hurts }: Statement, isAsked: boolean): boolean {
  const plain = fold(text);
  if (topics.includes("days") || !(tidied(text) || plainKindOf(text))) return false;
  const isBesideBody = isAsked && topics.join() === "body" && readGoalKind(text) !== undefined;
  if (isBesideBody && stance !== "like" && stance !== "bare") {
    return !/\b(?:muscle|muskel|muscul|glute|power|kraft)/.test(plain) || isAiming(text);
  }
  if (hurts || (stance === "fine" && topics.includes("body"))) {
    return isAsked && RELIEF.test(plain) && !/\b(?:can'?t|kann nicht|no puedo)\b/.test(plain);
  }
  if (stance === "against" || stance === "dislike") {
    return isAsked && topics.length === 0 && readGoalKind(text) !== undefined;
  }
  if (!readGoalKind(text)) return isAsked && isAiming(text) && !topics.includes("equipment");
  if (isAiming(text)) return true;
  // "A bench" and "Planet Fitness" are equipment, and "I love squats" is a wish.
  const isGear = topics.includes("equipment") && !readGoalKind(plain.replace(GEAR, "")) &&
    !/^(?:bench|banca) \d/.test(plain);
  const isWish = /\b(?:love|enjoy|like|favou?rite|mag|liebe|gern\w*|encanta\w*|gustan?)\b/.test(plain);
  return isAsked && !isGear && !isWish;
}

/** One goal from the statements that name it. */
export function goalOf(statements: readonly Statement[], language: Language): string | undefined {
  const sure = statements.filter(({ text }) => readGoalKind(text));
  const { plainGoals } = ONBOARDING_TEXTS[language];
  const named = (sure.length > 0 ? sure : statements).slice(0, 3);
  const goal = named.map(({ text }) => tidied(text)).filter(Boolean).join(", ");
  const kind = readGoalKind(named.filter(({ text }) => plainKindOf(text)).map(({ text }) => text).join(", "));
  const isWhole = !isAboutBodyWeight(goal) && (!kind || readGoalKind(goal) === kind);
  return (isWhole ? goal : kind && plainGoals[kind]) || undefined;
}

/** Whether a message that answers nothing else may be a theme of the athlete's own, such as "Viking mode". */
export function isTheme(text: string): boolean {
  return !/[?¿]/.test(text) && !SMALL_TALK.test(wholeWordsOf(text).join(" ")) &&
    /\p{L}{3}/u.test(text) && /[aeiou]/.test(fold(text)) && !isAboutBodyWeight(text);
}
