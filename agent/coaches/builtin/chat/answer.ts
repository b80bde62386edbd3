import { findRedFlag } from "../../../../core/guard/mod.ts";
import { History } from "../../../../core/history/history.ts";
import { wordsOf } from "../../../../core/language/fold.ts";
import { choiceSchema } from "../../../../core/protocol/chat.ts";
import { LIMITS } from "../../../../core/protocol/limits.ts";
import type { Change } from "../../../chat/change_schema.ts";
import type { ChatFacts } from "../../../chat/facts.ts";
import { resolveChange } from "../../../chat/offers.ts";
import type { Intent } from "./intents.ts";
import type { Reading } from "./reading.ts";
import * as bests from "./replies/bests.ts";
import * as care from "./replies/care.ts";
import * as lifts from "./replies/lifts.ts";
import * as log from "./replies/log.ts";
import * as plan from "./replies/plan.ts";
import { type Answer, choice, joined, type Replier, sentences, type Suggestion, textsOf } from "./replies/reply.ts";
import * as schedule from "./replies/schedule.ts";
import * as sets from "./replies/sets.ts";
import * as setup from "./replies/setup.ts";
import { swap } from "./replies/swap.ts";
import * as talk from "./replies/talk.ts";
import { JOINT, lastReply, MOST_CHARACTERS, type Request, understand } from "./understand.ts";

/** What an answer rests on, which another app's athlete or a new one may lack. */
type Source = "plan" | "log";
type Mood = "work" | "record" | "care";

const LABEL_CHARACTERS = 64;

const saying =
  (key: "thanks" | "bye" | "fine" | "unchanged" | "undo" | "rpe" | "superset" | "setsAndReps"): Replier =>
  (
    _,
    facts,
  ) => ({
    reply: textsOf(facts)[key],
  });

const REPLIES: Record<Intent, readonly [reply: Replier, mood?: Mood, source?: Source]> = {
  plan: [plan.plan, "work", "plan"],
  duration: [plan.duration, undefined, "plan"],
  why: [plan.why, undefined, "plan"],
  block: [plan.block, "record", "plan"],
  deload: [plan.deload],
  date: [plan.date],
  sport: [plan.sport],
  load: [lifts.load, "work", "plan"],
  whenNext: [lifts.whenNext, undefined, "plan"],
  increase: [(reading, facts) => lifts.advice("increase", reading, facts), "work"],
  tooHeavy: [(reading, facts) => lifts.advice("tooHeavy", reading, facts), "care"],
  tooLight: [(reading, facts) => lifts.advice("tooLight", reading, facts), "work"],
  stall: [lifts.stall, "care"],
  technique: [lifts.technique, "work"],
  targets: [lifts.targets],
  rest: [lifts.rest],
  warmup: [lifts.warmup, "work"],
  plates: [lifts.plates],
  convert: [lifts.convert],
  mayDo: [lifts.mayDo],
  rpe: [saying("rpe")],
  superset: [saying("superset")],
  setsAndReps: [saying("setsAndReps")],
  best: [bests.best, "record", "log"],
  total: [bests.total, "record", "log"],
  volume: [log.volume, undefined, "log"],
  count: [log.count, undefined, "log"],
  lastTime: [log.lastTime, undefined, "log"],
  trend: [log.trend, undefined, "log"],
  mission: [log.mission, "care", "plan"],
  overview: [log.overview, undefined, "plan"],
  move: [schedule.move],
  skip: [schedule.skip],
  time: [schedule.time],
  shift: [schedule.shift],
  missed: [schedule.missed],
  swap: [(reading, facts) => swap(reading, facts)],
  log: [sets.log],
  equipment: [setup.equipment],
  week: [setup.week],
  unit: [setup.unit],
  style: [setup.style],
  news: [setup.news],
  addLimit: [setup.addLimit],
  liftLimit: [setup.liftLimit],
  limitOver: [setup.limitOver],
  newBlock: [setup.newBlock],
  limits: [setup.limits],
  pain: [care.pain],
  readiness: [care.readiness],
  besideSport: [care.besideSport],
  sore: [(reading, facts) => care.feeling("sore", reading, facts), "care"],
  tired: [(reading, facts) => care.feeling("tired", reading, facts), "care"],
  sick: [(reading, facts) => care.feeling("sick", reading, facts)],
  unmotivated: [(reading, facts) => care.feeling("unmotivated", reading, facts), "care"],
  hello: [talk.hello, "work"],
  finished: [talk.finished, "record"],
  help: [talk.help],
  who: [talk.help],
  beyond: [talk.beyond],
  thanks: [saying("thanks")],
  bye: [saying("bye")],
  nice: [saying("fine")],
  no: [saying("unchanged")],
  undo: [saying("undo")],
  yes: [agreed],
  other: [another],
};

/** The built-in coach's answer to a chat message. The text of `resolveChange` belongs after its `reply`. */
export function answerByRules(message: string, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  if (message.length > MOST_CHARACTERS) return { reply: texts.beyond, choices: talk.starters(facts) };
  // A choice's label, typed, is that choice.
  const typed = wordsOf(message).join(" ");
  const chosen = lastReply(facts)?.suggestedReplies?.find(({ label }) => typed && wordsOf(label).join(" ") === typed);
  const requests = understand(chosen?.message ?? message, facts);
  const known = requests.filter(({ intent }) => intent !== "beyond");
  if (known.length === 0) return talk.beyond(requests[0]!.reading, facts);
  const answers = answersTo(known, facts);
  // The offer's text comes last, so the answer that leads up to it does too.
  const [changing, ...waiting] = answers.filter(({ change }) => change);
  const { reply, change, choices = [] } = joined([
    ...answers.filter(({ change }) => !change),
    { reply: known.length < requests.length ? texts.restBeyond : "" },
    ...waiting.map((answer) => ({ reply: sentences(answer.reply, texts.oneAtATime) })),
    ...changing ? [changing] : [],
  ]);
  const { coachingStyle } = facts.setup;
  const [, mood] = REPLIES[known.at(-1)!.intent];
  const isPlain = coachingStyle === "Straight" || change || reply.endsWith("?") ||
    (mood === "record" && facts.history.size === 0);
  const tone = !isPlain && mood && !isUnknowable(known.at(-1)!, facts) ? `\n${texts.tones[coachingStyle][mood]}` : "";
  const later = waiting.map((answer) => choice(known[answers.indexOf(answer)]!.reading.text.replace(JOINT, "").trim()));
  const shown = fitting([...later, ...changing?.choices ?? [], ...choices]);
  return { reply: reply + tone, ...change && { change }, ...shown.length > 0 && { choices: shown } };
}

/** "65x8, 65x7. What next time?" asks about the load after those sets, though they are not in the log yet. */
function answersTo(requests: readonly Request[], facts: ChatFacts): Answer[] {
  let told: Change | undefined;
  return requests.map((request) => {
    const offer = told && ["load", "increase"].includes(request.intent)
      ? resolveChange(told, facts, 0).offer
      : undefined;
    const history = offer?.kind === "log" ? new History([...facts.history.all(), offer.session]) : facts.history;
    const answer = answerTo(request, { ...facts, history });
    if (answer.change?.kind === "log") told = answer.change;
    return answer;
  });
}

function answerTo(request: Request, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const [reply, , source] = REPLIES[request.intent];
  if (isUnknowable(request, facts)) return { reply: texts.foreign };
  if (source === "log" && facts.history.size === 0) return { reply: texts.emptyLog };
  return reply(request.reading, facts);
}

function isUnknowable({ intent }: Request, { foreignState }: ChatFacts): boolean {
  return foreignState !== undefined && REPLIES[intent][2] !== undefined;
}

/** A typed "yes" applies nothing. Where the last reply asked a question with one answer to tap, it is that tap. */
function agreed(_: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const last = lastReply(facts);
  if (last?.offer) return { reply: texts.tapIt };
  const choices = last?.suggestedReplies ?? [];
  if (choices.length === 1) return answerByRules(choices[0]!.message, { ...facts, recent: [] });
  return last?.content.endsWith("?") && choices.length > 0 ? { reply: texts.whichOne, choices } : { reply: texts.fine };
}

/** "Something else" after an offer takes the first of the alternatives that came with it, and keeps the rest. */
function another(reading: Reading, facts: ChatFacts): Answer {
  const last = lastReply(facts);
  const [next, ...rest] = last?.offer ? last.suggestedReplies ?? [] : [];
  if (!next) return swap(reading, facts);
  return { ...answerByRules(next.message, { ...facts, recent: [] }), choices: rest.slice(0, -1) };
}

/** The choices that the protocol can carry, each once. A name or a limit in one must not stop training when it is tapped. */
function fitting(choices: readonly Suggestion[]): Suggestion[] {
  const clipped = choices.map(({ label, message }) => ({
    label: label.length > LABEL_CHARACTERS ? `${label.slice(0, LABEL_CHARACTERS - 1).toWellFormed()}…` : label,
    message,
  }));
  const once = new Map(clipped.map((choice) => [choice.message, choice]));
  return [...once.values()].filter((choice) =>
    choiceSchema.safeParse({ id: "choice", ...choice }).success && !findRedFlag(choice.message)
  ).slice(
    0,
    LIMITS.choices,
  );
}
