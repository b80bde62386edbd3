import { fold } from "../../../../core/language/fold.ts";
import { readLimits, statementsOf, UNTIL_WORDS } from "../../../../core/training/limits/mod.ts";

interface Setting {
  /** It names a lift or a day, and so may be of one workout only. */
  isOfOneTime: boolean;
  isHabit: boolean;
  namesTime: boolean;
}

const UNTIL = new RegExp(`\\b(?:${UNTIL_WORDS})\\b`);
const EFFORT = /\b(?:rpe|rir)\b/;
const BOUND = /\b(?:max\w*|most|above|over|than|hochstens|uber|encima|mas de)\b/;

/**
 * Whether a statement tells what every plan must heed: a condition, the loads that there are, a weekly long run, a cap
 * on effort, or a ban up to some date. One that ends on a weekday is over too soon to become a limit.
 */
export function isNews(text: string, { isOfOneTime, isHabit, namesTime }: Setting): boolean {
  const { medical, loadCaps, loadSteps, ownedLoads, enduranceWeekdays, effortCaps } = readLimits([text]);
  const plain = fold(text);
  const isOfGear = !isOfOneTime && [...loadCaps, ...loadSteps, ...ownedLoads].some(({ value }) => value.implement);
  const capsEffort = !isOfOneTime && effortCaps.length > 0 && EFFORT.test(plain) && BOUND.test(plain);
  const bansUntil = namesTime && UNTIL.test(plain) &&
    statementsOf(text).some(({ stance, topics }) =>
      stance === "against" && !topics.includes("days") && (topics.includes("movement") || loadCaps.length > 0)
    );
  return medical.length > 0 || isOfGear || capsEffort || bansUntil ||
    (isHabit && enduranceWeekdays.some(({ value }) => value.kind !== "easy"));
}
