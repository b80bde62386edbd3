import { judgeScope, mentionsPain } from "../../../../core/guard/mod.ts";
import { fold, wordsOf } from "../../../../core/language/fold.ts";
import type { EquipmentId } from "../../../../core/protocol/equipment.ts";
import type { Limits } from "../../../../core/training/athlete.ts";
import { isOutdatedBy, readLimits, type Statement } from "../../../../core/training/limits/mod.ts";
import { findLimit } from "../../../chat/offers/limits.ts";

const RULING_OUT = [
  "joints",
  "muscles",
  "patterns",
  "demands",
  "exercises",
  "barredWeekdays",
  "effortCaps",
  "loadCaps",
  "loadSteps",
  "ownedLoads",
  "medical",
] as const satisfies (keyof Limits)[];

const FORBIDDING = /\b(?:no|can'?t|cannot|avoid|never|keine?n?|darf|vermeid\w+|nada de|evit\w+)\b \p{L}{2}/u;
const MUSING =
  /^(?:i'?m |i |ich )?(?:don'?t (?:know|understand)|not sure|idk|dunno|maybe|h+m+|u+[hm]+|let me|what|why|like what|weiss|keine ahnung|vielleicht|was|warum|wie|no (?:lo )?se|ni idea|quizas?|que|por que|como)\b/;
const RETRACTING =
  /\b(?:remove|delete|forget|scratch|ignore|take (?:\w+ ){0,3}(?:off|out)|streich\w*|losch\w*|vergiss|entfern\w*|quita|borra|olvida|elimina)\b/;
const MOST_LEAD_CHARACTERS = 16;
const LIMIT_WORD = /\b(?:limit|restric|constraint|einschrankung|grenze)\w*/;
const MISTAKEN =
  /^(?:it'?s |es ist |ist )?(?:not|nicht|no es|no) (?:my|the|das|der|die|mein\w*|el|la|mi) \p{L}+(?: \p{L}+)?$/u;

export interface FilingContext {
  /** Limits were asked for, so that a bare "squats" is one, and so is whatever code cannot read. */
  isAsked: boolean;
  /** What the athlete has, with this message. */
  equipment?: readonly EquipmentId[];
}

/** Where a statement belongs. The review lists a limit that code cannot read as not checked. */
export function filingOf(statement: Statement, { isAsked, equipment }: FilingContext): "limit" | "wish" | undefined {
  const { text, stance, topics, hurts } = statement;
  const isOfGear = topics.join() === "equipment" && !hurts;
  const read = readLimits([text], { areWishes: !isAsked });
  const has = (...kinds: (keyof Limits)[]) => kinds.some((kind) => read[kind].length > 0);
  // From a list of equipment, what is missing is simply left out. Only a gym's gaps need saying.
  const isGap = read.lacking.some(({ value }) => value !== "fullGym") && (!equipment || equipment.includes("fullGym"));
  if (isOfGear && has("lacking") && !has("loadCaps", "ownedLoads") && !isGap && !isAsked) return undefined;
  if (has(...RULING_OUT) || isGap || (isAsked && has("dislikes", "lacking"))) return "limit";
  // A lift beside words that we do not know may be named for any reason.
  const isPlain = !topics.includes("equipment") && wordsOf(statement.gist).length >= wordsOf(text).length - 1;
  if (has("dislikes", "enduranceWeekdays") || (has("likes", "emphasis") && (stance === "like" || isPlain))) {
    return "wish";
  }
  if (stance === "fine" || stance === "like") return undefined;
  const isUnread = has("unread") && !(topics.length === 0 && MUSING.test(fold(text))) &&
    judgeScope(text, "athlete") === "allow";
  // "Operation Beach" is a theme.
  const isComplaint = (mentionsPain(text) || hurts && !/^operation \p{Lu}/iu.test(text)) &&
    (isUnread || topics.length > 0);
  const isForbidding = stance === "against" && (topics.length > 0 || FORBIDDING.test(fold(text)));
  return isComplaint || (isUnread && (isAsked || isForbidding)) ? "limit" : undefined;
}

/** All that a limit rules out, as comparable strings. A load counts as its implement, whatever the number. */
function effectsOf(text: string): Set<string> {
  const limits = readLimits([text]);
  const loads = [...limits.loadCaps, ...limits.ownedLoads].map(({ value }) => `loads ${value.implement}`);
  const others = (["joints", "muscles", "demands", "exercises", "dislikes", "barredWeekdays", "lacking"] as const)
    .flatMap((kind) => limits[kind].map(({ value }) => `${kind === "dislikes" ? "exercises" : kind} ${value}`));
  const steps = limits.loadSteps.map(({ value }) => `steps ${value.implement}`);
  return new Set([...loads, ...others, ...steps, ...limits.medical.map(fold), ...limits.unread]);
}

function without(known: readonly string[], effects: ReadonlySet<string>): string[] {
  // A knee that is fine again says nothing of a "no jumping" that stands by itself.
  const namesJoint = (some: ReadonlySet<string>) => [...some].some((effect) => effect.startsWith("joints"));
  return effects.size === 0 ? [...known] : known.filter((limit) => {
    const own = effectsOf(limit);
    return own.size === 0 || !own.isSubsetOf(effects) || (namesJoint(effects) && !namesJoint(own));
  });
}

/** The limits that are left if a statement takes one back: "my knee is fine after all", "remove the knee". */
export function afterRetraction(known: readonly string[], { text, stance, subjects, topics }: Statement): string[] {
  const plain = fold(text);
  const isRetracted = stance === "fine" || RETRACTING.test(plain) || (MISTAKEN.test(plain) && topics.includes("body"));
  const each = isRetracted ? subjects.map((subject) => effectsOf(`no ${subject}`)) : [];
  return [...each, new Set(each.flatMap((effects) => [...effects]))].reduce(without, [...known]);
}

/**
 * The limits that are left after a request that points at one: "remove my limit: no jumping", "delete the last limit".
 * Undefined for any other text, since "remove burpees" states a limit.
 */
export function afterRemoval(known: readonly string[], text: string): string[] | undefined {
  const plain = fold(text);
  const verb = RETRACTING.exec(plain);
  if (!verb || verb.index > MOST_LEAD_CHARACTERS) return undefined;
  const rest = wordsOf(plain.slice(verb.index + verb[0].length)).join(" ");
  const quoted = known.filter((limit) =>
    rest.endsWith(wordsOf(limit).join(" ")) && rest.split(" ").length <= wordsOf(limit).length + 3
  );
  if (quoted.length === 0 && !LIMIT_WORD.test(rest) && !/^\s*:/.test(plain.slice(verb.index + verb[0].length))) {
    return undefined;
  }
  const lists = { hardLimits: [...known], constraints: [], preferences: [] };
  const meant = quoted.length > 0 ? quoted : /\b(?:all|alle|tod[oa]s)\b/.test(rest) ? known : [
    /\b(?:last|letzte|ultim[oa])\b/.test(rest) ? known.at(-1) : findLimit(rest.replace(LIMIT_WORD, ""), lists)?.text,
  ];
  return known.filter((limit) => !meant.includes(limit));
}

/** The known limits and the new ones. A new load for an implement takes the place of the old one. */
export function withNewLimits(known: readonly string[], stated: readonly string[]): string[] {
  return [...known.filter((old) => !stated.some((text) => isOutdatedBy(text, old))), ...stated];
}
