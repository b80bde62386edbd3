import { addDays, daysBetween } from "../../../../core/calendar.ts";
import type { Language } from "../../../../core/language/language.ts";
import type { ChatFacts } from "../../../chat/facts.ts";
import { plannedVariation } from "../../../chat/lifts.ts";
import { nextUseOf } from "../../../chat/plan.ts";
import { weekAround } from "./days.ts";
import type { Intent } from "./intents.ts";
import { has, read, type Reading, type Sign } from "./reading.ts";
import type { Request } from "./understand.ts";

const OF_A_LIFT: readonly Intent[] = [
  "load",
  "increase",
  "stall",
  "technique",
  "targets",
  "best",
  "lastTime",
  "trend",
  "rest",
  "warmup",
  "plates",
  "whenNext",
  "mayDo",
  "swap",
  "log",
  "tooHeavy",
  "tooLight",
  "pain",
  "volume",
  "count",
  "overview",
];
const OF_A_TIME: readonly Intent[] = [
  "plan",
  "volume",
  "count",
  "load",
  "best",
  "lastTime",
  "trend",
  "duration",
  "skip",
  "time",
  "sport",
  "date",
  "swap",
  "missed",
];

/** These make sense with no exercise, so they take the last one only when the message points at it. */
const ALSO_GENERAL: readonly Intent[] = ["volume", "count", "pain", "mayDo", "lastTime", "best", "load"];

/** A request with what it leaves out taken from the one before: "and bench?", "tomorrow?", "how do I do it?". */
export function followUp(
  request: Request,
  previous: Request | undefined,
  language: Language,
  facts: ChatFacts,
): Request {
  if (!previous) return request;
  const { intent, reading } = request;
  const before = previous.reading;
  const isFragment = has(reading, "bare") && has(reading, "lift", "date1", "period", "muscle", "number", "minutes");
  const continued = isFragment ? withSlots(reading, previous, language, facts) : undefined;
  if (continued) return continued;
  const [period] = before.periods;
  const isStep = reading.tokens.length <= 4 && has(reading, "next", "last") &&
    !has(reading, "lift", "workout", "block", "period", "date1");
  if (isStep && period && daysBetween(period.from, period.to) === 6) {
    return {
      ...previous,
      reading: { ...before, periods: [weekAround(addDays(facts.today, has(reading, "next") ? 7 : -7))] },
    };
  }

  if (intent === "why" && !has(reading, "workout", "date1", "title")) {
    return { intent: before.lifts[0] || previous.intent === "load" ? "load" : "why", reading: before };
  }
  if (["move", "skip", "duration", "load", "time"].includes(intent) && !has(reading, "lift", "title", "muscle")) {
    const isTarget = intent === "move" && reading.days.length === 1 && has(reading, "it", "instead");
    const [day] = ["plan", "move", "skip", "duration", "missed"].includes(previous.intent) ? before.days : [];
    if (day && (reading.days.length === 0 || isTarget)) {
      return { intent, reading: { ...reading, days: [{ ...day, lead: undefined }, ...reading.days] } };
    }
  }
  const asked = intent === "mission" && has(reading, "it") && !has(reading, "mission") ? "trend" : intent;
  const [lift] = before.lifts;
  if (!lift || !OF_A_LIFT.includes(asked)) return request;
  if (asked === "swap" && reading.lifts.length === 1 && !isPlanned(reading, facts)) {
    return { intent, reading: { ...reading, lifts: [lift, ...reading.lifts] } };
  }
  const isPointed = has(reading, "it", "and", "nextTime") ||
    (reading.tokens.length <= 4 && !has(reading, "period", "date1") && !/s\W*$/.test(reading.text));
  const isOwn = has(reading, "lift", "muscle", "title") || (asked === "lastTime" && has(reading, "workout")) ||
    (asked === "count" && has(reading, "workout") && !has(reading, "it"));
  if (isOwn || (ALSO_GENERAL.includes(asked) && !isPointed)) return request;
  return { intent: asked, reading: { ...reading, lifts: [lift], signs: new Set([...reading.signs, "lift"]) } };
}

function withSlots(
  fragment: Reading,
  { intent, reading: before }: Request,
  language: Language,
  facts: ChatFacts,
): Request | undefined {
  const merged = (slots: Partial<Reading>, as = intent, gone: Sign[] = []): Request => {
    const signs = new Set([...[...before.signs].filter((sign) => !gone.includes(sign)), ...fragment.signs]);
    return { intent: as, reading: { ...before, ...slots, signs } };
  };
  const { lifts, days, periods, muscles, minutes } = fragment;
  if (intent === "log" && !has(fragment, "question")) return completedLog(fragment, before, language, facts);
  if (has(fragment, "notation")) return undefined;
  if (intent === "time" && (minutes || has(fragment, "number"))) {
    return merged({ minutes: minutes ?? fragment.tokens.find(({ number }) => number)?.number });
  }
  if (intent === "pain" && (lifts[0] || muscles[0])) {
    return { intent, reading: read(`${before.text} ${fragment.text}`, language, facts) };
  }
  if (intent === "move" && days[0] && !lifts[0]) {
    return merged({ days: [...before.days.slice(0, 1), { ...days[0], lead: { text: "", concepts: ["to"] } }] });
  }
  if (intent === "swap" && lifts[0] && before.lifts[0] && !isPlanned(fragment, facts)) {
    return merged({
      lifts: [before.lifts.find((lift) => isPlanned({ lifts: [lift] }, facts)) ?? before.lifts[0], lifts[0]],
    });
  }
  if (has(fragment, "number") || minutes) return undefined;
  const time = days[0] || periods[0] ? { days, periods } : undefined;
  const gone: Sign[] = time
    ? ["date1", "date2", "pastDate", "period", "pastPeriod", "next", "last", "lastTime", "ever"]
    : [];
  if (lifts[0] && OF_A_LIFT.includes(intent) && intent !== "log") {
    return merged({ lifts, muscles, ...time }, intent, gone);
  }
  if (lifts[0] && intent === "plan") {
    return merged({ lifts, ...time }, has(before, "did", "pastDate") ? "lastTime" : "load");
  }
  if (muscles[0] && ["volume", "whenNext", "lastTime"].includes(intent)) {
    return merged({ muscles, lifts: [], title: fragment.title, ...time }, intent, gone);
  }
  if (!time || lifts[0] || !OF_A_TIME.includes(intent)) return undefined;
  // "Tomorrow?" after a question about the log, or after a change, asks for the plan.
  const isComing = (days[0]?.past ?? periods[0]!.from) > facts.today;
  const isOfLog = ["volume", "count", "best", "lastTime", "trend", "missed"].includes(intent);
  if (
    (isComing && isOfLog) ||
    (["skip", "time", "swap", "load"].includes(intent) && !has(fragment, "and", "only", "instead") &&
      has(fragment, "question"))
  ) return undefined;
  return merged(time, intent === "load" && has(fragment, "pastDate", "pastPeriod") ? "lastTime" : intent, gone);
}

/** "Squats" after "100x5", "100" after "3x5 squats", or "yesterday" after either. */
function completedLog(fragment: Reading, before: Reading, language: Language, facts: ChatFacts): Request | undefined {
  if (has(fragment, "notation") && has(before, "notation")) return undefined;
  if (has(fragment, "lift") && has(before, "lift")) return undefined;
  const isLoad = has(fragment, "number") && has(before, "notation");
  const reading = read(`${before.text} ${isLoad ? "@ " : ""}${fragment.text}`, language, facts);
  const lifts = reading.lifts[0] ? reading.lifts : before.lifts;
  return { intent: "log", reading: { ...reading, lifts, days: fragment.days[0] ? fragment.days : reading.days } };
}

function isPlanned({ lifts }: Pick<Reading, "lifts">, facts: ChatFacts): boolean {
  return nextUseOf(plannedVariation(lifts[0]!, facts), facts) !== undefined;
}
