import { type Weekday, WEEKDAYS } from "../../../calendar.ts";
import { effortCap } from "../../athlete.ts";
import type { Exercise } from "../../catalogue/exercise.ts";
import { dayAfter, type Situation } from "../situation.ts";
import { type Region, regionOf } from "../work.ts";
import { buildingSessions, practisingSessions, type Sessions, supportingSessions, type Template } from "./templates.ts";

export interface PlacedDay {
  day: Weekday;
  template: Template;
}

type Split = (keyof Sessions)[];

/** The ways to divide so many lifting days, the usual one first. Later ones serve days that come in a row. */
const SPLITS: readonly (readonly Split[])[] = [
  [["solo"]],
  [["full1", "full2"], ["upper1", "lower1"]],
  [["full1", "full2", "full3"], ["lower1", "upper1", "full2"], ["upper1", "lower1", "upper2"], [
    "lower1",
    "upper1",
    "lower2",
  ]],
  [["upper1", "lower1", "upper2", "lower2"], ["upper1", "lower1", "upper2", "arms"]],
  [["upper1", "lower1", "push2", "pull2", "legs2"]],
  [["push1", "pull1", "legs1", "push2", "pull2", "legs2"]],
];

/** What a layout costs. Only the order of these figures matters. */
const COSTS = {
  legsBeforeKeySession: 100,
  liftingOnLongDay: 40,
  sameRegionNextDay: { legs: 10, push: 6, pull: 5 },
  otherSplit: 4,
  liftingOnHardDay: 3,
  legsAfterLongDay: 2,
  daysInARow: 0.5,
  liftingOnEasyDay: 0.4,
  changedWeekday: 0.6,
  weekend: 0.6,
  outOfOrder: 0.05,
  later: 0.001,
} as const;

/** Chooses the split and its weekdays, so that muscles get their rest and key endurance days get fresh legs. */
export function layOutWeek(situation: Situation, usable: readonly Exercise[]): PlacedDay[] {
  const { athlete, freshLegDays } = situation;
  const isPractising = athlete.goal === "strength" || (athlete.experience === "beginner" && athlete.goal !== "muscle");
  const sessions = athlete.goal === "endurance"
    ? supportingSessions()
    : isPractising
    ? practisingSessions()
    : buildingSessions();
  // Where a day is only its first three exercises, the third day would repeat the first.
  if (athlete.goal === "general" && athlete.minutes <= 15) sessions.full3 = supportingSessions().full3;
  const [liftingDays, others] = daysByKind(situation);
  const regions = new Set(usable.map(regionOf));

  const layouts = splitsFor(liftingDays, regions, situation).map((split, rank) => {
    const { cost, days } = cheapestLayout([...split, ...others].map((name) => sessions[name]), situation);
    return { cost: cost + rank * COSTS.otherSplit, days };
  });
  const { days } = layouts.reduce((best, layout) => layout.cost < best.cost ? layout : best);

  const isTiring = ({ day, template }: PlacedDay) => freshLegDays.includes(day) && tiresLegs(template);
  // Legs that have no free day at all stay in the week once, and are then trained lightly.
  const kept = days.some((placed) => placed.template.regions.includes("legs") && !isTiring(placed))
    ? undefined
    : days.find(({ template }) => template.regions.includes("legs"));
  for (const placed of days.filter((placed) => placed !== kept && isTiring(placed))) {
    const isUpper = (day: Weekday) =>
      days.some((other) => other.day === day && other.template.regions.some((region) => region !== "legs"));
    const hasUpperBeside = isUpper(dayAfter(placed.day)) || isUpper(dayAfter(placed.day, 6));
    const upper = days.some(({ template }) => template === sessions.upper1) ? sessions.upper2 : sessions.upper1;
    placed.template = placed.template.kind === "intervals" ? sessions.easy : hasUpperBeside ? sessions.trunk : upper;
  }
  return days;
}

function tiresLegs({ regions, kind }: Template): boolean {
  return regions.includes("legs") || kind === "intervals";
}

/** ACSM 2009 gives novices two or three days and the advanced four or five. Days beyond that get other work. */
function daysByKind({ athlete, dayCount }: Situation): [lifting: number, others: Split] {
  const { goal, experience, minutes, limits } = athlete;
  const isBeginner = experience === "beginner" || limits.medical.length > 0;
  const mostLifting = {
    strength: 4,
    muscle: isBeginner ? 4 : 6,
    general: isBeginner && minutes > 25 ? 3 : 4,
    conditioning: dayCount <= 3 ? 2 : 3,
    endurance: experience === "advanced" ? 3 : 2,
  }[goal];
  const others: Split = {
    strength: isBeginner ? ["easy", "trunk", "easy"] : ["arms", "easy", "easy"],
    muscle: ["easy", "trunk", "easy"],
    general: ["intervals", "easy", "trunk", "easy"],
    conditioning: ["intervals", "easy", "intervals", "easy"],
    endurance: ["upper1", "trunk", "easy", "trunk", "easy"],
  }[goal] as Split;
  const lifting = Math.min(dayCount, mostLifting);
  const isGentle = effortCap(athlete) <= 7;
  return [lifting, others.slice(0, dayCount - lifting).map((name) => name === "intervals" && isGentle ? "easy" : name)];
}

function splitsFor(
  liftingDays: number,
  regions: ReadonlySet<Region | undefined>,
  { athlete }: Situation,
): readonly Split[] {
  const hasUpper = regions.has("push") || regions.has("pull");
  const cycle = (names: Split) => [Array.from({ length: liftingDays }, (_, index) => names[index % names.length]!)];
  if (!regions.has("legs")) return cycle(hasUpper ? ["upper1", "upper2", "arms"] : ["trunk", "easy"]);
  if (!hasUpper) return cycle(["lower1", "lower2", "trunk"]);
  // A whole day of pushing needs more exercises than a floor or a sore shoulder leaves.
  const isLimited =
    athlete.equipment.every((id) => ["bodyweight", "bosu", "pullUpBar", "bench", "squatRack"].includes(id)) ||
    athlete.limits.joints.some(({ value }) => value === "shoulder") || !regions.has("push") || !regions.has("pull");
  if (liftingDays > 4 && isLimited) {
    return [[...SPLITS[3]![0]!, ...(["arms", "easy"] as const).slice(0, liftingDays - 4)]];
  }
  // A few sets of everything need no day of rest.
  if (athlete.goal === "general" && athlete.minutes <= 15) return cycle(["full1", "full2", "full3"]);
  const splits = SPLITS[liftingDays - 1]!;
  const wantsLegs = athlete.limits.emphasis.some(({ value }) => ["glutes", "quads", "hamstrings"].includes(value));
  if (wantsLegs && liftingDays === 5) return [["lower1", "upper1", "lower2", "upper2", "legs2"]];
  return wantsLegs
    ? splits.filter((split) => split.filter((name) => name.startsWith("upper")).length < 2 || split.length > 3)
    : splits;
}

/** Tries every placing, and gives up on one as soon as it costs more than the best so far. */
function cheapestLayout(templates: readonly Template[], situation: Situation): { cost: number; days: PlacedDay[] } {
  const { openDays, requiredDays, sportDays, freshLegDays, previous } = situation;
  const before = new Set(previous?.block.workouts.map(({ day }) => day));
  const daysLeft = Array.from({ length: 9 }, (_, day) => openDays.filter((open) => open >= day).length);
  const week: (Template | undefined)[] = [];
  let best = { cost: Infinity, days: [] as PlacedDay[] };

  const costOn = (day: Weekday, template: Template) => {
    const sport = sportDays.get(day);
    const isLifting = template.kind !== "easy";
    return Number(freshLegDays.includes(day) && tiresLegs(template)) * COSTS.legsBeforeKeySession +
      (sport === "long"
        ? COSTS.liftingOnLongDay / (isLifting ? 1 : 2)
        : sport === "hard"
        ? COSTS.liftingOnHardDay
        : sport
        ? COSTS.liftingOnEasyDay
        : 0) +
      Number(sportDays.get(dayAfter(day, 6)) === "long" && tiresLegs(template)) * COSTS.legsAfterLongDay +
      Number(before.size > 0 && !before.has(day)) * COSTS.changedWeekday +
      Math.max(0, day - 5) * COSTS.weekend + day * COSTS.later;
  };

  const place = (day: Weekday | 8, left: readonly Template[], cost: number): void => {
    if (cost >= best.cost || left.length > daysLeft[day]!) return;
    if (day === 8) {
      const total = cost + weekCost(week);
      if (total < best.cost) {
        best = {
          cost: total,
          days: WEEKDAYS.flatMap((day) => week[day] ? { day, template: week[day] } : []),
        };
      }
      return;
    }
    const next = day + 1 as Weekday | 8;
    for (const [index, template] of openDays.includes(day) ? left.entries() : []) {
      week[day] = template;
      const added = costOn(day, template) + pairCost(week[day - 1], template) + Number(index > 0) * COSTS.outOfOrder;
      place(next, left.toSpliced(index, 1), cost + added);
    }
    week[day] = undefined;
    if (!requiredDays.includes(day)) place(next, left, cost);
  };
  place(1, templates, 0);
  return best;
}

function pairCost(first: Template | undefined, second: Template | undefined): number {
  if (!first || !second) return 0;
  const shared = first.regions.filter((region) => second.regions.includes(region));
  const isEasy = first.kind === "easy" || second.kind === "easy";
  return shared.reduce((sum, region) => sum + COSTS.sameRegionNextDay[region], 0) +
    COSTS.daysInARow * (first.kind === second.kind ? 2 : isEasy ? 0 : 1) +
    // Tired arms and legs spoil the next day's big lifts.
    Number(
      (first.kind === "arms" && second.kind === "upper") ||
        (first.kind === "intervals" && second.regions.includes("legs")),
    );
}

/** What can only be judged on the whole week: its border, three days in a row, and two leg days that crowd one half. */
function weekCost(week: readonly (Template | undefined)[]): number {
  const legDays = WEEKDAYS.filter((day) => week[day]?.regions.includes("legs"));
  const isCrowded = legDays.length === 2 && [2, 5].includes(legDays[1]! - legDays[0]!);
  const isHard = (day: Weekday) => week[day] !== undefined && week[day].kind !== "easy";
  const threes = WEEKDAYS.filter((day) => isHard(day) && isHard(dayAfter(day)) && isHard(dayAfter(day, 2))).length;
  return pairCost(week[7], week[1]) + (2 * Number(isCrowded) + threes) * COSTS.daysInARow;
}
