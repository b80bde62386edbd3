import { type LocalDate, type Weekday, WEEKDAYS } from "../../calendar.ts";
import type { History } from "../../history/history.ts";
import type { Language } from "../../language/language.ts";
import type { Setup } from "../../state/setup.ts";
import { type Athlete, type EnduranceKind, whyNot, whyNotOn } from "../athlete.ts";
import type { ActiveBlock } from "../block.ts";
import { allExercises } from "../catalogue/catalogue.ts";
import type { Exercise } from "../catalogue/exercise.ts";
import { readLimits, withLimits } from "../limits/mod.ts";
import { MOST_SKILL } from "../swaps.ts";
import { ENDURANCE_KINDS, type EnduranceWeek } from "./endurance.ts";

/** All that a block is made from. It must not be changed once it has been planned with. */
export interface PlanningInput {
  athlete: Athlete;
  setup: Setup;
  history: History;
  today: LocalDate;
  language: Language;
  previous?: ActiveBlock;
  endurance?: EnduranceWeek;
  /** The request's free text, which is read as further limits and wishes. */
  note?: string;
}

/** What follows from an input, for any coach. */
export interface Situation extends PlanningInput {
  /** With the limits of the note. */
  athlete: Athlete;
  allowed: Map<string, Exercise>;
  /** The days a week to plan: the athlete's number, or fewer where fewer weekdays are not barred. */
  dayCount: number;
  /** The weekdays to choose from, and those of them that must be used. */
  openDays: Weekday[];
  requiredDays: Weekday[];
  sportDays: Map<Weekday, EnduranceKind>;
  /** No heavy leg work on these: the eve of a long or hard session, and the long day itself. */
  freshLegDays: Weekday[];
}

/** In the catalogue so that a log can name them. They need a pool, a bike or hills, which no setup lists. */
const OUTDOOR_SPORTS = ["hiking", "cycling", "swimming"];

const situations = new WeakMap<PlanningInput, Situation>();

/** Worked out once for each input. */
export function situationOf(input: PlanningInput): Situation {
  const situation = situations.get(input) ?? readSituation(input);
  situations.set(input, situation);
  return situation;
}

/** The exercises that an outline may use, in the catalogue's order. */
export function allowedExercises(input: PlanningInput): Exercise[] {
  return [...situationOf(input).allowed.values()];
}

export function dayAfter(weekday: Weekday, days = 1): Weekday {
  return ((weekday - 1 + days) % 7 + 1) as Weekday;
}

function readSituation(input: PlanningInput): Situation {
  const { note, history, endurance } = input;
  const athlete = note?.trim()
    ? withLimits(input.athlete, readLimits([note], { areWishes: true, unit: input.athlete.unit }))
    : input.athlete;
  const { limits } = athlete;

  const isKnown = (id: string) => limits.likes.some(({ value }) => value === id) || history.performances(id).length > 0;
  const suits = ({ id, skill, pattern, impact }: Exercise) =>
    (limits.medical.length === 0 || (pattern !== "power" && impact !== "high")) &&
    ((skill <= MOST_SKILL[athlete.experience] && !OUTDOOR_SPORTS.includes(id)) || isKnown(id));
  const allowed = allExercises().filter((exercise) => suits(exercise) && !whyNot(exercise, athlete));

  const free = WEEKDAYS.filter((day) => whyNotOn(day, athlete) === undefined);
  const wanted = free.filter((day) => limits.wantedWeekdays.some(({ value }) => value === day));
  const dayCount = Math.min(athlete.days, free.length);

  return {
    ...input,
    athlete,
    allowed: new Map(allowed.map((exercise) => [exercise.id, exercise])),
    dayCount,
    openDays: wanted.length >= dayCount ? wanted : free,
    requiredDays: wanted.length <= dayCount ? wanted : [],
    ...sportWeekOf(athlete, endurance),
  };
}

/** The athlete's other sport on the week, from their own words and from their calendar. */
export function sportWeekOf(
  { limits }: Athlete,
  endurance?: EnduranceWeek,
): Pick<Situation, "sportDays" | "freshLegDays"> {
  const sessions = [...endurance?.days ?? [], ...limits.enduranceWeekdays.map(({ value }) => value)];
  const sportDays = new Map<Weekday, EnduranceKind>();
  for (const kind of ENDURANCE_KINDS.toReversed()) {
    for (const session of sessions) if (session.kind === kind) sportDays.set(session.weekday, kind);
  }
  const isKey = (day: Weekday) => (sportDays.get(day) ?? "easy") !== "easy";
  return { sportDays, freshLegDays: WEEKDAYS.filter((day) => isKey(dayAfter(day)) || sportDays.get(day) === "long") };
}
