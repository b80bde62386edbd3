import { exerciseById } from "../../../../../core/training/catalogue/catalogue.ts";
import { readLimits } from "../../../../../core/training/limits/mod.ts";
import { describeReadiness } from "../../../../../core/training/readiness.ts";
import { dayOf } from "../../../../chat/describe.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { comingOf, nextUseOf, readinessOf, variantOf } from "../../../../chat/plan.ts";
import { has, type Reading } from "../reading.ts";
import { plannedKeys } from "./lifts.ts";
import { type Answer, choice, sentences, type Suggestion, textsOf } from "./reply.ts";
import { skip } from "./schedule.ts";
import { swap } from "./swap.ts";

/** Cautious advice, with a swap that spares the joint where there is one, and else a limit. */
export function pain(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const mended = reading.tokens.map(({ text }) => text).join(" ");
  const joints = readLimits([reading.text, mended]).joints.map(({ value }) => value);
  const [key] = plannedKeys(reading, facts);
  if (key && nextUseOf(key, facts)) {
    const swapped = swap(reading, facts, (exercise) => !exercise.joints.some((joint) => joints.includes(joint)));
    if (exerciseById(swapped.change?.to ?? "")) return { ...swapped, reply: texts.pain };
  }
  if (has(reading, "skip")) return { ...skip({ ...reading, muscles: [] }, facts), reply: texts.pain };
  const [joint] = joints;
  const choices = waysOut(facts).slice(1);
  if (!joint) return { reply: sentences(texts.pain, !key && texts.wherePain), choices };
  const isKnown = facts.athlete.limits.joints.some(({ value }) => value === joint);
  return {
    reply: texts.pain,
    choices,
    ...!isKnown && { change: { kind: "setup", addLimit: texts.jointLimits[joint] } },
  };
}

export function feeling(topic: "sore" | "tired" | "sick" | "unmotivated", reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const reply = texts[topic];
  if (has(reading, "skip")) {
    const skipped = skip({ ...reading, muscles: [], title: undefined }, facts);
    return { ...skipped, reply: sentences(reply, skipped.reply) };
  }
  const [short, ...others] = waysOut(facts);
  if (!short) return { reply };
  if (topic === "sick") return { reply, choices: [...others, choice(texts.say.shift)] };
  const [next] = comingOf(facts);
  const isShortened = topic === "tired" && next?.date === facts.today && variantOf(next, facts) !== "short";
  return isShortened
    ? { reply, change: { kind: "time", date: facts.today }, choices: others }
    : { reply, choices: [short, ...others] };
}

export function readiness(_: Reading, facts: ChatFacts): Answer {
  const known = readinessOf(facts);
  if (!known) return { reply: textsOf(facts).noReadiness };
  const isDown = known.level === "low" || known.level === "caution";
  return { reply: describeReadiness(known, facts.today, facts.language), choices: isDown ? waysOut(facts) : [] };
}

export function besideSport(_: Reading, facts: ChatFacts): Answer {
  return { reply: textsOf(facts).besideSport, choices: waysOut(facts) };
}

/** To shorten, move or skip the next workout. */
function waysOut(facts: ChatFacts): Suggestion[] {
  const { say, labels } = textsOf(facts);
  const [next] = comingOf(facts);
  return next
    ? (["short", "move", "skip"] as const).map((way) => choice(say[way](dayOf(next.date, facts)), labels[way]))
    : [];
}
