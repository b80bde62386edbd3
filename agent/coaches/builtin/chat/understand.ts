import { wordsOf } from "../../../../core/language/fold.ts";
import type { Language } from "../../../../core/language/language.ts";
import type { ChatMessage } from "../../../../core/protocol/chat.ts";
import type { ChatFacts } from "../../../chat/facts.ts";
import { findLifts, isKnownLift } from "../../../chat/lifts.ts";
import { followUp } from "./follow_up.ts";
import { type Intent, intentOf } from "./intents.ts";
import { languageOfWords } from "./lexicon/lexicon.ts";
import { has, read, type Reading } from "./reading.ts";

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

const BREAK = /(?<=[?!;\n]|(?<!\d)\.|,(?= ?\D))\s*|\s(?=(?:and|also|plus|und|außerdem|y|además|&)\s)/i;

/** Within one of these groups, several pieces are one request: "can't make Tuesday, move it to Friday". */
const KINDRED: readonly (readonly Intent[])[] = [
  ["move", "skip", "shift", "missed", "time", "tired", "sick", "sore", "unmotivated", "week", "addLimit"],
  ["swap", "pain", "mayDo", "addLimit", "tooHeavy"],
  ["pain", "sore", "skip", "limitOver", "stall", "increase"],
  ["log", "finished", "tooHeavy", "tooLight"],
  ["equipment", "mayDo", "swap", "week"],
  ["increase", "tooLight", "load"],
];

/** The rest of such a message is the note or the limit itself. */
const WHOLE: readonly Intent[] = ["liftLimit", "newBlock"];
const SMALL_TALK: readonly Intent[] = ["hello", "thanks", "bye", "yes", "no", "nice", "why", "overview", "other"];

/** What a message asks, in its order, read in the light of the messages before it. It is never empty. */
export function understand(message: string, facts: ChatFacts, depth = 0): Request[] {
  const language = languageOfWords(wordsOf(message.replace(/['’]/g, "")), facts.language);
  const whole = read(message, language, facts);
  const requests = requestsIn(whole, language, facts);
  let previous = depth < MOST_FOLLOW_UPS ? previousRequest(facts, depth) : undefined;
  return requests.map((request) => previous = followUp(request, previous, language, facts));
}

/** The coach's last reply, unless it is too old to be answered. */
export function lastReply(facts: ChatFacts): ChatMessage | undefined {
  const reply = facts.recent.findLast(({ role }) => role === "assistant");
  return reply && isFresh(reply, facts) ? reply : undefined;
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
  const isWhole = WHOLE.includes(all.intent) ||
    (all.intent === "log" && !has(whole, "question", "move", "swap", "skip")) ||
    (all.intent === "addLimit" && has(whole, "limit"));
  if (isWhole || pieces.length < 2 || pieces.length > MOST_PIECES) return [all];

  const groups: { text: string; intent?: Intent }[] = [];
  for (const text of pieces) {
    const reading = read(text, language, facts);
    const match = intentOf(reading);
    const group = groups.at(-1);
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
    return request.intent === "beyond" && intent ? { ...request, intent } : request;
  });
}

function belongsTo(first: Intent, second: Intent, reading: Reading): boolean {
  if (first === second) return !has(reading, "question") || KINDRED.some((kin) => kin.includes(first));
  // "What should I do today?" after a problem asks about that problem.
  const isAdvice = second === "plan" && !has(reading, "plan", "period") && KINDRED[0]!.includes(first);
  return isAdvice || KINDRED.some((kin) => kin.includes(first) && kin.includes(second));
}
