import { findRedFlag } from "../../../core/guard/mod.ts";
import { fold, wordsOf } from "../../../core/language/fold.ts";
import type { Setup } from "../../../core/state/setup.ts";
import { describeObstacle, type Obstacle, type Stated } from "../../../core/training/athlete.ts";
import { bindingIn, readLimits } from "../../../core/training/limits/mod.ts";
import { quoted } from "../describe.ts";
import type { ChatFacts } from "../facts.ts";
import { freeText } from "../free_text.ts";
import { OFFER_TEXTS } from "../texts/offers.ts";
import type { Resolution } from "./resolution.ts";

export const LIMIT_CHARACTERS = 160;

const LISTS = ["hardLimits", "constraints", "preferences"] as const;

type LimitLists = Pick<Setup, typeof LISTS[number]>;

/** One of the setup's texts. */
export interface StoredLimit {
  list: typeof LISTS[number];
  text: string;
}

/** The message that lifts a limit on purpose. */
export function liftRequest(limit: string, { language }: ChatFacts): string {
  return OFFER_TEXTS[language].liftRequest(freeText(limit, LIMIT_CHARACTERS));
}

/** A refusal because of a limit, with the way to lift it. */
export function declined(reason: string, limit: string, facts: ChatFacts): Resolution {
  const texts = OFFER_TEXTS[facts.language];
  // An injury that only the goal names is in no list, and typing a limit about a symptom would put training on hold.
  if (!storedLimits(facts.setup).some(({ text }) => text === limit) || findRedFlag(liftRequest(limit, facts))) {
    return { text: `${reason} ${texts.howToLiftInApp}` };
  }
  return { text: `${reason} ${texts.howToLift(texts.quote(liftRequest(limit, facts)))}` };
}

export function obstructed(obstacle: Obstacle, name: string, facts: ChatFacts): Resolution {
  const { language } = facts;
  if (obstacle.kind === "equipment") {
    return { text: `${describeObstacle(obstacle, name, language)} ${OFFER_TEXTS[language].howToEquip}` };
  }
  const reason = describeObstacle({ ...obstacle, text: freeText(obstacle.text, LIMIT_CHARACTERS) }, name, language);
  return declined(reason, obstacle.text, facts);
}

export function storedLimits(setup: LimitLists): StoredLimit[] {
  return LISTS.flatMap((list) => setup[list].map((text) => ({ list, text })));
}

export function quotedLimit(text: string, facts: ChatFacts): string {
  return quoted(text, facts, LIMIT_CHARACTERS);
}

/** The one stored limit that some words mean. `rest` is what else its text holds, which must not be lost with it. */
export function findLimit(words: string, setup: LimitLists): StoredLimit & { rest?: string } | undefined {
  const stored = storedLimits(setup);
  const asked = wordsOf(words).join(" ");
  const quotes = ({ text }: StoredLimit) => wordsOf(freeText(text, LIMIT_CHARACTERS)).join(" ") === asked;
  const exact = stored.find(quotes);
  if (exact) return exact;
  if (!asked) return stored.length === 1 ? stored[0] : undefined;

  const wanted = meaningsOf(`no ${words}`).union(meaningsOf(words));
  const likeness = (text: string) => {
    const meanings = meaningsOf(text);
    const stems = stemsOf(text).intersection(stemsOf(words)).size;
    return stems + 4 * meanings.intersection(wanted).size / Math.max(1, meanings.union(wanted).size);
  };
  const [best, second] = stored.map((limit) => ({ limit, score: likeness(limit.text) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score < 0.5 || best.score === second?.score) return undefined;

  const others = best.limit.text.split(/[;,.]\s+|\s(?:and|und|y)\s/).filter((piece) => likeness(piece) < 0.5);
  const rest = others.join(", ");
  const isLimit = rest !== best.limit.text && meaningsOf(rest).size > 0 && likeness(rest) < 0.5;
  return isLimit ? { ...best.limit, rest } : best.limit;
}

/** All that a text rules out, as comparable strings. */
export function meaningsOf(text: string): Set<string> {
  const { medical, ...limits } = bindingIn(readLimits([text]));
  const stated = Object.entries<Stated<unknown>[]>(limits).flatMap(([key, list]) =>
    list.map(({ value }) => (key === "dislikes" ? "exercises" : key) + JSON.stringify(value))
  );
  return new Set([...stated, ...medical.map(fold)]);
}

/** Whether a text says which loads there are, or caps the effort for a medical condition. */
export function boundsLoads(text: string): boolean {
  const { loadCaps, loadSteps, ownedLoads, medical } = readLimits([text]);
  return [loadCaps, loadSteps, ownedLoads, medical].some((stated) => stated.length > 0);
}

const EMPTY_STEMS = /^(?:limit|never|keine|nicht|nunca|nada|with|train|entre|only|meine?|from|over)$/;

function stemsOf(text: string): Set<string> {
  const stems = wordsOf(text).filter((word) => word.length > 3).map((word) => word.slice(0, 5));
  return new Set(stems.filter((stem) => !EMPTY_STEMS.test(stem)));
}
