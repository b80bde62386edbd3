import { daysBetween } from "../../../../core/calendar.ts";
import { mentionsPain } from "../../../../core/guard/mod.ts";
import type { Language } from "../../../../core/language/language.ts";
import type { Muscle } from "../../../../core/training/catalogue/exercise.ts";
import { readEquipment } from "../../../../core/training/limits/mod.ts";
import type { ChatFacts } from "../../../chat/facts.ts";
import type { NamedLift } from "../../../chat/lifts.ts";
import { entriesOf, entryOn } from "../../../chat/plan.ts";
import { fold, wordsOf } from "../../../../core/language/fold.ts";
import { type NamedDay, type Period, readTimes } from "./days.ts";
import type { Concept } from "./lexicon/en.ts";
import { isNews } from "./news.ts";
import { is, type Token, tokensOf } from "./tokens.ts";

/** What a message holds besides its concepts. `bigNumber` may be a load, `news` is a fact for the setup, `date1` and `date2` are a first and a second day, and `bare` is nothing but slots, as in "and bench?". */
export type Slot =
  | "lift"
  | "twoLifts"
  | "date1"
  | "date2"
  | "pastDate"
  | "period"
  | "pastPeriod"
  | "twoPeriods"
  | "span"
  | "minutes"
  | "notation"
  | "number"
  | "bigNumber"
  | "frequency"
  | "muscle"
  | "title"
  | "gear"
  | "newGear"
  | "news"
  | "missedThen"
  | "movable"
  | "denied"
  | "question"
  | "bare";

export type Sign = Concept | Slot;

/** One question or request, as concepts and slots. */
export interface Reading {
  /** As typed. */
  text: string;
  tokens: Token[];
  signs: Set<Sign>;
  unknownWords: number;
  lifts: (NamedLift & { lead?: Token })[];
  days: NamedDay[];
  periods: Period[];
  spanDays?: number;
  minutes?: number;
  /** Days of training a week. */
  frequency?: number;
  muscles: Muscle[];
  /** The title of the block's workouts that it names. */
  title?: string;
}

const MUSCLE_GROUPS = {
  chest: ["chest"],
  back: ["back"],
  shoulders: ["shoulders"],
  biceps: ["biceps"],
  triceps: ["triceps"],
  arms: ["biceps", "triceps"],
  core: ["core"],
  glutes: ["glutes"],
  quads: ["quads"],
  hamstrings: ["hamstrings"],
  calves: ["calves"],
  legs: ["quads", "hamstrings", "glutes", "calves"],
  upper: ["chest", "back", "shoulders"],
} as const satisfies Partial<Record<Concept, Muscle[]>>;

const ASKING: Concept[] = [
  "what",
  "when",
  "where",
  "why",
  "how",
  "howMuch",
  "howMany",
  "howLong",
  "howTo",
  "show",
  "whether",
  "can",
];
const GLUE: Concept[] = [
  "filler",
  "and",
  "what",
  "for",
  "at",
  "to",
  "within",
  "it",
  "instead",
  "hello",
  "yes",
  "no",
  "nice",
  "thanks",
  "kg",
  "lb",
  "minute",
  "hour",
  "halfHour",
  "can",
  "only",
];

const PADDING: Concept[] = ["filler", "article", "to"];

/** Reads a text that is written in `language`. */
export function read(text: string, language: Language, facts: ChatFacts): Reading {
  const all = tokensOf(text, language, facts);
  const { days, periods, spanDays, used } = readTimes(all, facts);
  const tokens = all.filter((token) => !used.has(token));
  const signs = new Set<Sign>(tokens.flatMap(({ concepts }) => concepts));
  // "Thursdays workout" has only lost its apostrophe.
  if (
    !periods.some(({ from, to }) => daysBetween(from, to) > 1) &&
    all.some((token, at) =>
      is(token, "habit") && !is(all[at + 1], "workout", "plan") &&
      !(token.weekday && all.some((other) => other.weekday && !is(other, "habit")))
    )
  ) signs.add("habit");
  // "Mach ich" asks at the start, and tells in "heute mach ich Pause".
  const isInverted = all.some((token, at) =>
    is(token, "whether") && used.has(all[at - 1]!) && token.text.endsWith(" ich")
  );
  if (isInverted) signs.delete("whether");
  if (/^(?:is|ist)$/.test(all[0]?.text ?? "")) signs.add("whether");
  const lifts = tokens.flatMap(({ lift }, at) =>
    lift
      ? [{
        ...lift,
        lead: tokens.slice(0, at).findLast(({ concepts }) =>
          concepts.some((it) => it !== "filler" && it !== "it" && it !== "article")
        ),
      }]
      : []
  );
  // German wraps its "no more" around the exercise.
  if (tokens.some(({ text }, at) => /^keine?$/.test(text) && tokens[at + 1]?.lift && is(tokens[at + 2], "more"))) {
    signs.add("never");
  }
  const muscles = Object.entries(MUSCLE_GROUPS).flatMap(([group, members]) =>
    signs.has(group as Concept) ? members : []
  );
  const minutes = minutesIn(tokens);
  const frequency = frequencyIn(tokens);
  const title = titleIn(text, facts);
  const numbers = tokens.filter(({ text, number = 0 }) => number > 1 || /^\d/.test(text));
  const hasSign = (...wanted: Sign[]) => wanted.some((sign) => signs.has(sign));
  const isQuestion = hasSign(...ASKING) || /[?¿]/.test(text);
  const owned = readEquipment(text);
  const isBenchALift = lifts.length > 0 && !hasSign("bought", "lost", "taken");
  const gear = { ...owned, has: owned.has.filter((id) => id !== "bench" || !isBenchALift) };

  const slots: Record<Slot, unknown> = {
    lift: lifts[0],
    twoLifts: lifts[1],
    date1: days[0],
    date2: days[1],
    pastDate: days[0] && days[0].coming < facts.today,
    period: periods[0],
    pastPeriod: periods[0] && periods[0].to <= facts.today && periods[0].from < facts.today &&
      (periods[0].to < facts.today || !all.some((token) => is(token, "this", "weekend"))),
    twoPeriods: periods[1],
    span: spanDays,
    minutes,
    notation: !frequency && hasNotation(tokens, lifts.length > 0 ? numbers.length : 0),
    number: numbers[0],
    bigNumber: loadIn({ tokens }),
    frequency,
    muscle: muscles[0],
    title,
    // Being at the gym is not getting one.
    gear: [...gear.has, ...gear.lacks].some((id) =>
      id !== "bodyweight" && (id !== "fullGym" || (lifts.length === 0 && hasSign("joined", "lost", "never")))
    ),
    newGear: gear.has.some((id) => id !== "bodyweight" && id !== "fullGym" && !facts.setup.equipment.includes(id)),
    news: !isQuestion && !hasSign("did", "minute") &&
      isNews(text, {
        isOfOneTime: lifts.length > 0 || (days.length > 0 && !hasSign("bought")),
        isHabit: signs.has("habit"),
        namesTime: days.length + periods.length > 0,
      }),
    missedThen: periods[0] && periods[0].to < facts.today &&
      entriesOf(facts).some(({ date, standing }) =>
        standing === "missed" && date >= periods[0]!.from && date <= periods[0]!.to
      ),
    // Two days of which one has a workout.
    movable: days.length === 2 &&
      days.filter(({ coming }) => entryOn(coming, facts)?.standing === "planned").length === 1,
    denied: isDenial(all),
    question: isQuestion,
    bare: tokens.every((token) =>
      token.lift || is(token, ...GLUE, ...Object.keys(MUSCLE_GROUPS) as Concept[]) || token.text === "how" ||
      (token.concepts.length === 0 && !token.isUnknown)
    ),
  };
  for (const [slot, value] of Object.entries(slots)) if (value) signs.add(slot as Slot);
  // The guard knows denied and past pain; the lexicon knows misspelt pain. A Spanish "tirón" is also a lift.
  const painfulName = tokens.find((token) => token.lift && mentionsPain(token.text))?.text;
  if (mentionsPain(painfulName ? fold(text).replace(painfulName, "") : text)) signs.add("pain");
  else if (hasSign("not", "fine", "never", "sore")) signs.delete("pain");
  const unknownWords = unknownWordsIn(tokens, title);
  return {
    text,
    tokens,
    signs,
    unknownWords,
    lifts,
    days,
    periods,
    spanDays,
    minutes,
    frequency,
    muscles: [...new Set(muscles)],
    title,
  };
}

export function has({ signs }: Reading, ...wanted: Sign[]): boolean {
  return wanted.some((sign) => signs.has(sign));
}

/** The number right before a token of one of these concepts, as in "5 reps". */
export function numberBefore({ tokens }: Pick<Reading, "tokens">, ...concepts: Concept[]): number | undefined {
  return tokens.find(({ number }, at) => number !== undefined && is(tokens[at + 1], ...concepts))?.number;
}

/** The number that is a load: one with a unit, or one too big for reps. */
export function loadIn({ tokens }: Pick<Reading, "tokens">): number | undefined {
  return numberBefore({ tokens }, "kg", "lb") ??
    tokens.find(({ number = 0 }, at) =>
      number > 30 && !is(tokens[at + 1], "percent", "reps", "second", "minute", "day")
    )?.number;
}

/** "Don't move it", "I don't want to skip", "nicht tauschen", or no more than "not the incline". */
function isDenial(all: readonly Token[]): boolean {
  const [first, ...rest] = all.filter((token) =>
    token.concepts.length === 0 || !token.concepts.every((it) => PADDING.includes(it))
  );
  if (/^(?:not|nicht)$/.test(first?.text ?? "") && rest[0]?.lift && rest.slice(1).every(({ text }) => text === ",")) {
    return true;
  }
  return [first, ...rest].some((token, at) =>
    /^(?:dont|didnt|not|nicht|dont want|dont wanna|no quiero)$/.test(token?.text ?? "") &&
    is(rest[at], "move", "skip", "swap", "hate") && !is(rest[at], "stall")
  );
}

/** An unknown noun may be the subject and counts in full. Any other unknown word is mostly colour: "what's cooking today?". */
function unknownWordsIn(tokens: readonly Token[], title: string | undefined): number {
  const named = wordsOf(title ?? "");
  const weightOf = (at: number) => is(tokens[at - 1], "article") ? 1 : 0.45;
  const sum = (counts: (token: Token) => boolean | undefined) =>
    tokens.reduce((total, token, at) => counts(token) ? total + weightOf(at) : total, 0);
  const strange = sum((token) => token.isUnknown && !named.includes(token.text));
  // Among strange words, a near miss is more likely another of them than a slip.
  return strange && strange + sum((token) => token.isMended && !is(token, "filler"));
}

function minutesIn(tokens: Token[]): number | undefined {
  const minutes = numberBefore({ tokens }, "minute") ??
    tokens.find(({ number = 0 }, at) => number <= 90 && tokens[at + 1]?.text === "m")?.number;
  if (tokens.some((token) => is(token, "halfHour"))) return 30;
  const at = tokens.findIndex((token) => is(token, "hour"));
  if (at < 0) {
    const [only, ...others] = tokens.filter(({ text }) => /^\d/.test(text));
    const isTime = only?.number && only.number >= 10 && only.number <= 120 && others.length === 0 &&
      tokens.some((token) => is(token, "only")) && tokens.some((token) => is(token, "have")) &&
      !tokens.some((token) => token.lift || token.isUnknown || is(token, "kg", "lb"));
    return minutes ?? (isTime ? only.number : undefined);
  }
  const around = tokens.slice(Math.max(0, at - 1), at + 4).map(({ text }) => text).join(" ");
  const hours = /viertel|cuarto|quarter/.test(around) ? 0.25 : tokens[at - 1]?.number ?? 1;
  const more = /half|media|halb/.test(around) ? 30 : minutes ?? tokens[at + 1]?.number ?? 0;
  const isLength = tokens[at - 1]?.number || /\b(?:an?|eine?|ne|una|\w*halb|\w*viertel|de)\b/.test(around);
  return isLength && hours <= 4 ? Math.round(60 * hours + more) : undefined;
}

function frequencyIn(tokens: Token[]): number | undefined {
  const isWeekly = tokens.some((token) => is(token, "perWeek", "week"));
  const count = tokens.find(({ number }, at) => {
    const next = tokens[at + 1];
    const isCounted = is(next, "day", "times", "workout", "perWeek") || (next?.text === "x" && !tokens[at + 2]?.number);
    return number && isCounted &&
      (isWeekly ||
        (is(next, "day") &&
          tokens.some((token) => is(token, "workout", "change") || /^(?:go|ir|gehen)$/.test(token.text))));
  })?.number;
  return count ?? (isWeekly && tokens.some((token) => is(token, "twice")) ? 2 : undefined);
}

function hasNotation(tokens: Token[], numbersBesideLift: number): boolean {
  const isChain = tokens.some(({ number }, at) => {
    const next = tokens[at + (is(tokens[at + 1], "kg", "lb") ? 2 : 1)];
    return number && (next?.text === "x" || is(next, "times")) &&
      tokens.slice(at + 2, at + 4).some((token) => token.number);
  });
  const isLabelled = numberBefore({ tokens }, "reps", "sets") !== undefined &&
    tokens.filter(({ number }) => number).length > 1;
  const isTold = tokens.some((token) => is(token, "did", "log", "reps", "second")) &&
    !tokens.some((token) => is(token, "best"));
  return isChain || isLabelled || numbersBesideLift > (isTold ? 0 : 1);
}

function titleIn(text: string, facts: ChatFacts): string | undefined {
  const words = ` ${wordsOf(text).join(" ")} `;
  return entriesOf(facts).map(({ workout }) => workout.title).sort((a, b) => b.length - a.length)
    .find((title) => words.includes(` ${wordsOf(title).join(" ")} `));
}
