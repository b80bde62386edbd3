import { type Weekday, WEEKDAYS } from "../../calendar.ts";
import type { EnduranceKind } from "../athlete.ts";
import { type Clause, rulesOut } from "./clauses.ts";
import { UNTIL_WORDS } from "./lexicon/term.ts";
import { isCue, ofKind } from "./tokens.ts";

const UNTIL = new RegExp(`^(?:${UNTIL_WORDS})$`);

export interface WeekdayFacts {
  wanted: Weekday[];
  barred: Weekday[];
  endurance: { weekday: Weekday; kind: EnduranceKind }[];
  /** Some clause ties a day to something that cannot be checked, as in "no legs on Monday". */
  isPartial: boolean;
}

/** With `bareBars`, one day or the weekend named without any other word is barred, as in a list of limits. */
export function weekdaysIn(clauses: readonly Clause[], bareBars: boolean): WeekdayFacts {
  const [wanted, barred] = [new Set<Weekday>(), new Set<Weekday>()];
  const endurance: WeekdayFacts["endurance"] = [];
  const named = new Set(clauses.flatMap(daysOf));
  const isLone = bareBars && (named.size === 1 || [...named].every((day) => day >= 6));
  let [isPartial, isOnly] = [false, false];

  clauses.forEach((clause, index) => {
    const days = daysOf(clause);
    if (days.length === 0) return;
    if (days.length === 1 && endsOnDay(clause)) {
      isPartial = true;
      return;
    }
    const { tokens, stance, cues } = clause;
    const isAgainst = rulesOut(stance);
    const isPlain = !cues.has("timeOfDay") && !tokens.some(({ kind }) => kind === "unknown" || kind === "numbers");
    const sport = sportOf(clauses, index);
    if (sport && !(isAgainst && tokens.includes(sport) && sport.movement)) {
      endurance.push(...days.map((weekday) => ({ weekday, kind: sport.session })));
      if (!isAgainst) return;
    } else if (
      tokens.some(({ kind }) => kind === "movement" || kind === "body" || kind === "sport") && !cues.has("pain")
    ) {
      isPartial = true;
      return;
    }
    if (isAgainst || (stance === "bare" && isLone && isPlain && cues.size === 0 && clauses.length <= named.size)) {
      for (const day of days) barred.add(day);
    } else if (stance === "bare" && tokens.some(({ kind }) => kind === "unknown") && bareBars && !cues.has("self")) {
      // "Choir on Thursdays" is more likely an obstacle than a wish.
      isPartial = true;
      for (const day of days) barred.add(day);
    } else if (!(isLone && stance === "fine" && clauses.length === 1 && cues.size === 1)) {
      // Among limits, a lone "Sunday is fine" asks for nothing.
      for (const day of days) {
        if (clause.after === "except" || clause.after === "but") barred.delete(day);
        wanted.add(day);
      }
      // "Nothing but Monday" says as much as "only Monday".
      const previous = clauses[index - 1];
      const isSole = clause.after === "except" && previous?.stance === "against" && daysOf(previous).length === 0;
      isOnly ||= isSole || (cues.has("only") && isPlain && !tokens.some(({ kind }) => kind === "equipment"));
      isPartial ||= cues.has("only") && !isPlain;
    }
  });
  return {
    wanted: WEEKDAYS.filter((day) => wanted.has(day) && !barred.has(day)),
    barred: WEEKDAYS.filter((day) => barred.has(day) || (isOnly && !wanted.has(day))),
    endurance,
    isPartial,
  };
}

export function daysOf({ tokens }: Clause): Weekday[] {
  return ofKind(tokens, "days").flatMap(({ days }) => days);
}

/** "Can't train until Monday" says nothing of Mondays. */
function endsOnDay({ tokens }: Clause): boolean {
  const words = tokens.filter(({ kind }) => kind !== "filler");
  return words.some(({ spelling }, at) => UNTIL.test(spelling) && words[at + 1]?.kind === "days");
}

/** The sport that a clause's days belong to: its own, that of the list it is in, or the reason given after it. */
function sportOf(clauses: readonly Clause[], index: number) {
  const sportIn = (clause: Clause | undefined) => {
    const sports = ofKind(clause?.tokens ?? [], "sport");
    return sports.find(({ session }) => session !== "easy") ?? sports[0];
  };
  const isDaysAlone = (clause: Clause | undefined) =>
    clause?.tokens.every((token) => token.kind === "days" || token.kind === "filler" || isCue(token, "timeOfDay")) &&
    !hasVerb(clause);
  const isListed = (clause: Clause | undefined) => ["comma", "and", "or"].includes(clause?.after ?? "");
  const own = sportIn(clauses[index]);
  if (own) return own;
  const next = clauses[index + 1];
  if (next && next.after !== "stop" && daysOf(next).length === 0 && next.stance === "bare" && sportIn(next)) {
    return sportIn(next);
  }
  if (!isDaysAlone(clauses[index])) return undefined;

  let first = index;
  while (index - first < 7 && isDaysAlone(clauses[first]) && isListed(clauses[first])) first--;
  let last = index;
  while (last - index < 7 && isDaysAlone(clauses[last]) && isListed(clauses[last + 1])) last++;
  // The list must close with "and": in "Mon, Wed, Fri, long run Sunday" the first three are for lifting.
  const closes = (from: number, to: number) => clauses.slice(from + 1, to + 1).some(({ after }) => after === "and");
  const startsWithDay = clauses[last]!.tokens.find(({ kind }) => kind !== "filler")?.kind === "days";
  return (closes(first, last) ? sportIn(clauses[first]) : undefined) ??
    (clauses[last]!.after === "and" && startsWithDay ? sportIn(clauses[last]) : undefined);
}

/** "Lift on Monday" and "on Monday" differ only in a filler, so more than two of those count as a verb. */
function hasVerb({ tokens }: Clause): boolean {
  return ofKind(tokens, "filler").length > 1;
}
