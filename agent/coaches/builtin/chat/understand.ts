import { wholeWordsOf } from "../../../../core/language/fold.ts";
import type { Language } from "../../../../core/language/language.ts";
import type { ChatMessage } from "../../../../core/protocol/chat.ts";
import type { ChatFacts } from "../../../chat/facts.ts";
import { findLifts, isKnownLift } from "../../../chat/lifts.ts";
import { followUp } from "./follow_up.ts";
import { type Intent, intentOf } from "./intents.ts";
import { languageOfWords } from "./lexicon/lexicon.ts";
import { has, read, type Reading, type Sign } from "./reading.ts";
import { is } from "./tokens.ts";

/** One thing that a message asks. */
export interface Request {
  intent: Intent;
  reading: Reading;
}

/** Longer messages are stories, which rules would only misread. */
export const MOST_CHARACTERS = 1200;

const MOST_PIECES = 16;
const MOST_REQUESTS = 3;
const MOST_FOLLOW_UPS = 4;

/** The clock is the athlete's and a message's time is UTC, so this is a day give or take the zone. */
const CONTEXT_MS = 24 * 3_600_000;

/** A piece needs this score to be a request of its own. */
const OWN_SCORE = { question: 3, statement: 4.5 } as const;

const BREAK =
  /(?<=[?!;\n]|(?<!\d)\.|x ?\d\d?\.(?= )|(?<!x ?\d\d?),(?= ?\D)|,(?! ?\d))\s*|\s(?=(?:and|also|plus|und|außerdem|y|además|&)\s)/i;

/** Within one of these groups, several pieces are one request: "can't make Tuesday, move it to Friday". */
const KINDRED: readonly (readonly Intent[])[] = [
  ["move", "skip", "shift", "missed", "time", "tired", "sick", "sore", "unmotivated", "week", "addLimit"],
  ["swap", "pain", "sore", "mayDo", "addLimit", "tooHeavy"],
  ["pain", "sore", "skip", "limitOver", "stall", "increase"],
  ["log", "finished", "tooHeavy", "tooLight"],
  ["equipment", "mayDo", "swap", "week"],
  ["equipment", "news"],
  ["increase", "tooLight", "load"],
];

const CHANGES: readonly Intent[] = ["move", "skip", "shift", "missed", "time", "swap", "equipment"];

/** What a request for a change names when it needs nothing from the piece before it. */
const WHOLE_CHANGES: Partial<Record<Intent, readonly Sign[]>> = {
  move: ["move", "date2"],
  skip: ["skip", "date1"],
  time: ["date1"],
  equipment: ["bought"],
  swap: ["twoLifts"],
};

/** What joins a piece to the one before it. */
export const JOINT = /^(?:(?:and|also|plus|und|außerdem|y|además|&)\s+)*/i;

/** The rest of such a message is the note or the limit itself. */
const WHOLE: readonly Intent[] = ["liftLimit", "newBlock"];
const SMALL_TALK: readonly Intent[] = ["hello", "thanks", "bye", "yes", "no", "nice", "why", "overview", "other"];

/** What a message asks, in its order, read in the light of the messages before it. It is never empty. */
export function understand(message: string, facts: ChatFacts, depth = 0): Request[] {
  const language = languageOfWords(wholeWordsOf(message), facts.language);
  const whole = read(withMarks(message), language, facts);
  const requests = requestsIn(whole, language, facts).map(withLaterPeriod);
  let previous = depth < MOST_FOLLOW_UPS ? previousRequest(facts, depth) : undefined;
  const all = requests.map((request) => previous = followUp(request, previous, language, facts));
  // "Don't move anything" only lends its subject to what is asked instead.
  const asked = all.filter(({ intent }) => intent !== "no");
  return asked.some(({ intent }) => intent !== "beyond") ? asked : all;
}

/** The coach's last reply, unless it is too old to be answered. */
export function lastReply(facts: ChatFacts): ChatMessage | undefined {
  const reply = facts.recent.findLast(({ role }) => role === "assistant");
  return reply && isFresh(reply, facts) ? reply : undefined;
}

/** Dictation leaves some punctuation spelt out, and some out. */
function withMarks(message: string): string {
  return message.replace(/ (?:question mark|fragezeichen|signo de interrogaci[oó]n)\b/gi, "?")
    .replace(/ (?:full stop\b|(?:punkt|punto)$)/gi, ".").replace(
      /\b((?:don['’]?t|no quiero)(?: \S+){1,4}\w) (?=(?:just|but|pero|solo) )/i,
      "$1, ",
    );
}

/** In "how many workouts and how much volume last month", the month holds for both. */
function withLaterPeriod(request: Request, at: number, all: readonly Request[]): Request {
  const next = all[at + 1];
  const isShared = next && [request, next].every(({ intent }) => intent === "count" || intent === "volume") &&
    !has(request.reading, "period", "date1", "ever", "week", "month");
  return isShared ? { ...request, reading: { ...request.reading, periods: next.reading.periods } } : request;
}

function isFresh({ createdAt }: ChatMessage, { clock }: ChatFacts): boolean {
  return !(Date.parse(`${clock}Z`) - Date.parse(createdAt) > CONTEXT_MS);
}

function previousRequest(facts: ChatFacts, depth: number): Request | undefined {
  const at = facts.recent.findLastIndex(({ role }) => role === "user");
  const message = facts.recent[at];
  if (!message || !isFresh(message, facts) || message.content.length > MOST_CHARACTERS) return undefined;
  const before = { ...facts, recent: facts.recent.slice(0, at) };
  const request = understand(message.content, before, depth + 1).at(-1)!;
  if (["thanks", "nice", "yes"].includes(request.intent) && depth + 1 < MOST_FOLLOW_UPS) {
    return previousRequest(before, depth + 1);
  }
  if (request.reading.lifts.length > 0) return request;
  // After a reply about one exercise, "it" is that exercise.
  const lifts = findLifts(lastReply(facts)?.content.slice(0, MOST_CHARACTERS) ?? "", facts)
    .filter(({ keys }) => isKnownLift(keys[0]!, facts));
  const isOne = new Set(lifts.map(({ keys }) => keys[0])).size === 1;
  return isOne ? { ...request, reading: { ...request.reading, lifts: lifts.slice(0, 1) } } : request;
}

function requestsIn(whole: Reading, language: Language, facts: ChatFacts): Request[] {
  const requestOf = (reading: Reading): Request => ({ intent: intentOf(reading)?.intent ?? "beyond", reading });
  const all = requestOf(whole);
  const pieces = whole.text.split(BREAK).filter((piece) => piece.trim());
  const isWhole = (WHOLE.includes(all.intent) && !(has(whole, "bought") && has(whole, "gear"))) ||
    (all.intent === "log" && !has(whole, "question", "move", "swap", "skip") &&
      !(has(whole, "minutes") && has(whole, "only", "have"))) ||
    (all.intent === "addLimit" && has(whole, "limit"));
  if (isWhole || pieces.length < 2 || pieces.length > MOST_PIECES) return [all];

  const groups: { text: string; intent?: Intent }[] = [];
  for (const piece of pieces) {
    const group = groups.at(-1);
    const before = group?.intent && CHANGES.includes(group.intent) ? read(group.text, language, facts) : undefined;
    const asTyped = read(piece, language, facts);
    const text = before ? withVerbOf(before, asTyped) : piece;
    const reading = text === piece ? asTyped : read(text, language, facts);
    const match = intentOf(reading);
    if (has(reading, "denied") && match?.intent !== "stall" && !text.includes("?")) {
      groups.push({ text, intent: "no" });
      continue;
    }
    if (group?.intent === "no" || (before && match && isOtherChange(before, match.intent, reading))) {
      groups.push({ text, intent: match?.intent });
      continue;
    }
    const isSure = match &&
      (match.score >= OWN_SCORE[has(reading, "question") ? "question" : "statement"] ||
        (has(reading, "and") && has(reading, "what", "howMuch") && has(reading, "date1"))) &&
      !SMALL_TALK.includes(match.intent);
    const isOtherQuestion = !match && reading.unknownWords > 0 && has(reading, "and") && has(reading, "question");
    const intent = isSure ? match.intent : isOtherQuestion ? "beyond" : undefined;
    const isAside = intent === "beyond" && !has(reading, "question");
    if (group && (!intent || isAside || !group.intent || belongsTo(group.intent, intent, reading))) {
      group.text += (group.text.endsWith("\n") ? "" : " ") + text;
      group.intent ??= isAside ? undefined : intent;
    } else groups.push({ text, intent: isAside ? undefined : intent });
  }
  if (groups.length === 1 && all.intent !== "beyond") return [all];
  return groups.slice(0, MOST_REQUESTS).map(({ text, intent }) => {
    const request = requestOf(read(text, language, facts));
    // A story around a clear question must not drown it.
    return intent === "no" || (request.intent === "beyond" && intent) ? { ...request, intent } : request;
  });
}

/** "Swap squats for leg press and RDLs for leg curls" leaves out its second verb. */
function withVerbOf(before: Reading, piece: Reading): string {
  const verb = before.tokens.find((token) => is(token, "swap", "move"));
  const isAlike = (["twoLifts", "date2"] as const).some((slot) => has(before, slot) && has(piece, slot));
  return verb && isAlike && !has(piece, "swap", "move") ? piece.text.replace(JOINT, `${verb.text} `) : piece.text;
}

/** Whether a piece is a whole request for a change, about another day or exercise than the one before it. */
function isOtherChange(before: Reading, intent: Intent, piece: Reading): boolean {
  const subjectsOf = (
    { days, lifts }: Reading,
  ) => [...days.map(({ coming }) => coming), ...lifts.map(({ keys }) => keys[0])];
  const earlier = subjectsOf(before);
  const needs = WHOLE_CHANGES[intent];
  return needs !== undefined && needs.every((sign) => has(piece, sign)) &&
    has(before, "date1", "period", "lift", "bought") &&
    !subjectsOf(piece).some((subject) => earlier.includes(subject));
}

function belongsTo(first: Intent, second: Intent, reading: Reading): boolean {
  if (first === second) return !has(reading, "question") || KINDRED.some((kin) => kin.includes(first));
  // "What should I do today?" after a problem asks about that problem.
  const isAdvice = second === "plan" && !has(reading, "plan", "period") && KINDRED[0]!.includes(first);
  return isAdvice || KINDRED.some((kin) => kin.includes(first) && kin.includes(second));
}
