import { lazy } from "../../../../core/guard/lazy.ts";
import { RULES } from "./intent_rules.ts";
import type { Reading, Sign } from "./reading.ts";

export type Intent = keyof typeof RULES;

export interface Match {
  intent: Intent;
  score: number;
}

/** Slots and concepts that tie a message to this athlete's training. */
const ANCHORS: readonly Sign[] = [
  "lift",
  "date1",
  "date2",
  "period",
  "pastPeriod",
  "span",
  "minutes",
  "notation",
  "frequency",
  "gear",
  "newGear",
  "news",
  "limit",
  "block",
  "mission",
  "volume",
  "deload",
  "warmup",
  "rpe",
  "readiness",
  "stall",
  "exercise",
  "progress",
  "missedThen",
  "movable",
  "twoPeriods",
  "total",
  "sport",
  "thanks",
  "help",
  "hurry",
  "plan",
  "sick",
];

/**
 * How many unknown words a rule of at least some score bears, with an anchor and without. An unknown word may be the
 * real subject, as in "how heavy should my backpack be?".
 */
const FORGIVEN = [[9, [20, 4]], [7, [3.5, 1]], [4, [2, 0.5]], [2.5, [0.9, 0]], [0, [0, 0]]] as const;

const TOLD_IN_STORIES: readonly Intent[] = ["pain", "beyond"];

const rules = lazy(() =>
  Object.entries(RULES).flatMap(([intent, lines]) =>
    lines.map((line) => {
      const [score, ...terms] = line.split(" ");
      const needs = terms.filter((term) => !term.startsWith("!")).map((term) => term.split("|") as Sign[]);
      const bars = terms.filter((term) => term.startsWith("!")).map((term) => term.slice(1) as Sign);
      return { intent: intent as Intent, score: Number(score), needs, bars };
    })
  ).sort((a, b) => b.score - a.score)
);

/** The intent that fits a reading best. There is none where too much of it is unknown. */
export function intentOf({ signs, unknownWords }: Reading): Match | undefined {
  const rule = rules().find(({ needs, bars }) =>
    needs.every((options) => options.some((sign) => signs.has(sign))) && !bars.some((sign) => signs.has(sign))
  );
  if (!rule) return undefined;
  const { intent, score, needs } = rule;
  const isAnchored = ANCHORS.some((slot) => signs.has(slot) && (slot === "lift" || needs.flat().includes(slot)));
  const [anchored, loose] = FORGIVEN.find(([least]) => score >= least)![1];
  const forgiven = TOLD_IN_STORIES.includes(intent) ? Infinity : isAnchored ? anchored : loose;
  return unknownWords <= forgiven ? { intent, score } : undefined;
}
