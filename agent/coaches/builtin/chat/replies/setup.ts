import { weekdayOf } from "../../../../../core/calendar.ts";
import { formatList } from "../../../../../core/language/format.ts";
import { readEquipment, readLimits, readUnit } from "../../../../../core/training/limits/mod.ts";
import { OBSTACLE_TEXTS } from "../../../../../core/training/texts/edits.ts";
import type { Change } from "../../../../chat/change_schema.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { findLimit, liftRequest, meaningsOf, quotedLimit, storedLimits } from "../../../../chat/offers/limits.ts";
import { nextUseOf } from "../../../../chat/plan.ts";
import { has, type Reading } from "../reading.ts";
import { is, type Token } from "../tokens.ts";
import { plannedKeys } from "./lifts.ts";
import { type Answer, choice, sentences, textsOf } from "./reply.ts";
import { swap } from "./swap.ts";
import { beyond } from "./talk.ts";

const MOST_LIMITS = 12;

function setupChange(change: Omit<Change, "kind">): Answer {
  return { reply: "", change: { kind: "setup", ...change } };
}

export function equipment(reading: Reading, facts: ChatFacts): Answer {
  const mended = reading.tokens.map(({ text }) => text).join(" ");
  const { has: owned, lacks } = [reading.text, mended].map(readEquipment).reduce((a, b) =>
    b.has.length > a.has.length ? b : a
  );
  if (
    has(reading, "home") && has(reading, "lost", "habit") && !has(reading, "bought") &&
    facts.setup.equipment.includes("fullGym")
  ) {
    const atHome = reading.tokens.slice(reading.tokens.findIndex((token) => is(token, "home")));
    const kept = [...owned, ...readEquipment(atHome.map(({ text }) => text).join(" ")).has];
    return setupChange({ addEquipment: kept.filter((id) => id !== "fullGym"), dropEquipment: ["fullGym"] });
  }
  const isGone = has(reading, "lost", "remove") && !has(reading, "bought");
  // "My gym got a cable machine" and "for my home gym" buy no gym.
  const named = owned.filter((id, _, all) =>
    id !== "bodyweight" && (id !== "fullGym" || all.length + lacks.length === 1)
  );
  const [addEquipment, dropEquipment] = isGone ? [[], [...named, ...lacks]] : [named, lacks];
  if (addEquipment.length + dropEquipment.length === 0) return { reply: textsOf(facts).whichGear };
  // "I have no bench for the hip thrusts", where the setup has none either, asks for another exercise.
  const isKnownGap = addEquipment.length === 0 &&
    !facts.setup.equipment.some((id) => id === "fullGym" || dropEquipment.includes(id));
  if (isKnownGap && plannedKeys(reading, facts).some((key) => nextUseOf(key, facts))) return swap(reading, facts);
  return setupChange({
    ...addEquipment.length > 0 && { addEquipment },
    ...dropEquipment.length > 0 && { dropEquipment },
  });
}

/** A condition, the loads that there are, or a long run's day, kept as a limit in the athlete's words. */
export function news({ text }: Reading, facts: ChatFacts): Answer {
  const isMedical = readLimits([text]).medical.length > 0;
  const owned = isMedical || facts.setup.equipment.includes("fullGym") ? [] : readEquipment(text).has;
  const addEquipment = owned.filter((id) => id !== "bodyweight" && id !== "fullGym");
  return {
    reply: isMedical ? textsOf(facts).medical : "",
    change: { kind: "setup", addLimit: text.trim(), ...addEquipment.length > 0 && { addEquipment } },
  };
}

/** The days a week, the weekdays and the usual minutes. */
export function week({ frequency, minutes, days }: Reading, { setup }: ChatFacts): Answer {
  // "Instead of Tuesday and Thursday" gives up both.
  const leadOf = (at: number): Token | undefined =>
    at > 0 && is(days[at]!.lead, "and") ? leadOf(at - 1) : days[at]!.lead;
  const weekdayIn = (wanted: boolean) =>
    days.filter((_, at) => is(leadOf(at), "insteadOf", "not") !== wanted).map(({ coming }) => weekdayOf(coming));
  const isMove = days.length === 2 && is(days[1]!.lead, "to");
  const [wanted, gone] = isMove
    ? [weekdayIn(true).slice(1), weekdayIn(true).slice(0, 1)]
    : [weekdayIn(true), weekdayIn(false)];
  const kept = gone.length > 0 ? setup.weekdays.filter((day) => !gone.includes(day)) : [];
  return setupChange({ days: frequency, minutes, weekdays: days.length > 1 ? [...kept, ...wanted] : undefined });
}

export function unit(reading: Reading): Answer {
  const last = reading.tokens.findLast((token, at, all) => is(token, "kg", "lb") && is(all[at - 1], "to"));
  return setupChange({
    unit: last ? (is(last, "lb") ? "lb" : "kg") : readUnit(reading.text) ?? (has(reading, "lb") ? "lb" : "kg"),
  });
}

export function style({ tokens }: Reading): Answer {
  const at = tokens.findLastIndex((token) => is(token, "hype", "calm", "straight"));
  const isDenied = tokens.slice(Math.max(0, at - 3), at).some((token) =>
    is(token, "not", "never") || /^(?:less|stop|weniger|menos)$/.test(token.text)
  );
  return setupChange({
    style: isDenied || is(tokens[at], "straight") ? "Straight" : is(tokens[at], "hype") ? "Hype" : "Calm",
  });
}

/** What follows a colon, or the word "limit". Without either, it is the whole message. */
function limitWords({ text }: Reading): string {
  const [, after] = /:\s*(.+)/s.exec(text) ??
    /(?:limit\w*|límite|grenze|restricci[oó]n|restriction|rule)\W+(.+)/is.exec(text) ?? [];
  return (after ?? text).trim();
}

export function addLimit(reading: Reading, facts: ChatFacts): Answer {
  const isOutright = has(reading, "limit");
  if (!isOutright && plannedKeys(reading, facts).some((key) => nextUseOf(key, facts))) return swap(reading, facts);
  const words = isOutright ? limitWords(reading) : reading.text.trim();
  if (isOutright && words === reading.text.trim() && meaningsOf(words).size === 0) {
    return { reply: textsOf(facts).whichLimit };
  }
  return isOutright || meaningsOf(words).size > 0 ? setupChange({ addLimit: words }) : beyond(reading, facts);
}

export function liftLimit(reading: Reading, facts: ChatFacts): Answer {
  const said = reading.tokens.filter((token) =>
    token.weekday || !is(token, "remove", "limit", "rule", "filler", "can", "want", "it", "for")
  );
  const days = reading.days.length > 0 ? reading.text : "";
  const attempts = [reading.text.includes(":") ? limitWords(reading) : "", said.map(({ text }) => text).join(" "), days]
    .filter((words) => /\p{L}/u.test(words));
  const words = attempts.find((words) => findLimit(words, facts.setup)) ?? attempts[0] ?? "";
  const limits = findLimit(words, facts.setup) ? [] : storedLimits(facts.setup);
  const choices = limits.map(({ text }) => choice(liftRequest(text, facts), quotedLimit(text, facts)));
  return { ...setupChange({ liftLimit: words }), choices };
}

/** "My shoulder is fine again" is news, and not yet the request to lift a limit. */
export function limitOver(reading: Reading, facts: ChatFacts): Answer {
  const texts = textsOf(facts);
  const subject = reading.tokens.filter((token) => !is(token, "fine", "filler", "not", "never", "pain", "can"));
  const limit = subject.length > 0 ? findLimit(subject.map(({ text }) => text).join(" "), facts.setup) : undefined;
  if (!limit) return { reply: texts.fine };
  return { reply: texts.limitOver(quotedLimit(limit.text, facts)), choices: [choice(liftRequest(limit.text, facts))] };
}

export function newBlock(reading: Reading): Answer {
  const hasWishes = reading.unknownWords > 0 ||
    has(
      reading,
      "lift",
      "muscle",
      "date1",
      "pain",
      "more",
      "not",
      "deload",
      "number",
      "short",
      "tooHeavy",
      "tooLight",
      "sport",
      "volume",
      "at",
    );
  return { reply: "", change: { kind: "newBlock", ...hasWishes && { note: reading.text.trim() } } };
}

export function limits(_: Reading, facts: ChatFacts): Answer {
  const { setup, language } = facts;
  const texts = textsOf(facts);
  const gear = formatList(setup.equipment.map((id) => OBSTACLE_TEXTS[language].equipmentNames[id]), language);
  const all = storedLimits(setup).slice(0, MOST_LIMITS).map(({ text }) => quotedLimit(text, facts));
  const told = all.length > 0 ? texts.limits(formatList(all, language)) : texts.noLimits;
  return { reply: sentences(told, texts.setup(setup.trainingDays, setup.sessionMinutes, gear || "–")) };
}
