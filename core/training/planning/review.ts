import type { Weekday } from "../../calendar.ts";
import { formatDate, formatList, formatNumber, formatWeekday } from "../../language/format.ts";
import { effortCap, whyNot } from "../athlete.ts";
import { type Block, type Finding, type Slot, slotsOf, type Workout } from "../block.ts";
import { exerciseById } from "../catalogue/catalogue.ts";
import { type Muscle, MUSCLES, takesLoad } from "../catalogue/exercise.ts";
import { adherence } from "../adherence.ts";
import { trackOf } from "../loads/efforts.ts";
import { BIGGEST_JUMP } from "../loads/next_step.ts";
import { scaleOf } from "../loads/scale.ts";
import { MUSCLE_NAMES } from "../texts/muscles.ts";
import { REVIEW_TEXTS, SOURCES } from "../texts/review.ts";
import { isInScope, planText } from "./plan_text.ts";
import { dayAfter, type Situation } from "./situation.ts";
import { standardWindow } from "./time.ts";
import { exerciseOf, hardSetsIn, isLifting, isPushHeavy, isSteady, pushAndPull, regionOf, WeeklySets } from "./work.ts";

/** What the checks look at. */
interface View extends Situation {
  texts: typeof REVIEW_TEXTS["en"];
  workouts: readonly Workout[];
  /** The third week, which has the most sets. */
  week: Workout[];
  /** That week's lifts, in its standard variants. */
  lifts: Slot[];
}

type Remark = [level: Finding["level"], text: string, source?: string];

const BIG_MUSCLES: readonly Muscle[] = ["chest", "back", "shoulders", "glutes", "quads", "hamstrings"];

/** Each rule gives its remarks, or none where it does not apply. */
const RULES: Record<string, (view: View) => Remark[]> = {
  medical,
  facts,
  days,
  time,
  namedLifts,
  endurance,
  weeklySets,
  balance,
  spacing,
  loads,
  loadJumps,
  noviceIntensity,
  heavySets,
  deload,
  lastBlock,
};

/** The findings on a block, warnings first, and the athlete's texts that could not be checked. */
export function reviewOf(workouts: readonly Workout[], situation: Situation): Block["review"] {
  const week = workouts.filter(({ week }) => week === 3);
  const lifts = week.flatMap(({ variants }) => slotsOf(variants.standard)).filter((slot) =>
    isLifting(exerciseOf(slot))
  );
  const view = { ...situation, texts: REVIEW_TEXTS[situation.language], workouts, week, lifts };
  const findings = Object.entries(RULES).flatMap(([rule, check]) =>
    check(view).filter(([, text]) => isInScope(text)).map(([level, text, source]): Finding => ({
      rule,
      level,
      text,
      ...(source && { source }),
    }))
  );
  return {
    findings: (["warning", "note", "ok"] as const).flatMap((level) =>
      findings.filter((finding) => finding.level === level)
    ),
    uncheckedLimits: situation.athlete.limits.unread.flatMap((text) => planText(text, 300) ?? []),
  };
}

function names(slots: readonly Pick<Slot, "exerciseId">[], { language }: View): string {
  return formatList([...new Set(slots.map((slot) => exerciseOf(slot).names[language]))].slice(0, 5), language);
}

function weekdays(days: readonly Weekday[], { language }: View): string {
  return formatList(days.map((day) => formatWeekday(day, language)), language);
}

function medical({ athlete, texts }: View): Remark[] {
  if (athlete.limits.medical.length > 0) return [["warning", texts.medical(effortCap(athlete)), SOURCES.screening]];
  return athlete.limits.joints.length > 0 ? [["note", texts.joints]] : [];
}

function facts({ texts, athlete }: View): Remark[] {
  return [["ok", athlete.limits.unread.length > 0 ? texts.factsInPart : texts.facts]];
}

function days({ athlete, dayCount, texts }: View): Remark[] {
  return dayCount < athlete.days ? [["warning", texts.fewerDays(athlete.days, dayCount)]] : [];
}

function time({ workouts, week, athlete, texts }: View): Remark[] {
  const minutes = workouts.map(({ variants }) => variants.standard.minutes);
  const [shortest, longest] = [Math.min(...minutes), Math.max(...minutes)];
  if (shortest < standardWindow(athlete.minutes).least) return [["note", texts.underfilled(shortest, athlete.minutes)]];
  const isPadded = week.some(({ variants }) =>
    slotsOf(variants.standard).some((slot) =>
      slot.role === "conditioning" && isSteady(slot) && slot.rpe <= 5 && slot.high >= 1200
    )
  );
  const fits: Remark = [
    "ok",
    texts.time(shortest === longest ? `${longest}` : `${shortest}–${longest}`, athlete.minutes),
    texts.ours,
  ];
  return isPadded ? [fits, ["note", texts.padded]] : [fits];
}

function namedLifts(view: View): Remark[] {
  const { athlete, texts } = view;
  const blocked = athlete.limits.likes.map(({ value }) => exerciseById(value)!)
    .filter((exercise) => isLifting(exercise) && whyNot(exercise, athlete)?.kind === "limit");
  return blocked.length > 0
    ? [["note", texts.blockedLifts(names(blocked.map(({ id }) => ({ exerciseId: id })), view))]]
    : [];
}

function endurance(view: View): Remark[] {
  const { sportDays, week, texts, language } = view;
  const key = [...sportDays].filter(([, kind]) => kind !== "easy").map(([day]) => day).sort();
  if (key.length === 0) return [];
  const shared = week.filter(({ day, variants }) =>
    sportDays.get(day) === "long" && slotsOf(variants.standard).some(({ rpe }) => rpe > 6)
  );
  const races = (view.endurance?.races ?? []).slice(0, 3).map((date) => formatDate(date, language, "day"));
  return [
    ["ok", texts.endurance(weekdays(key, view)), texts.ours],
    ...shared.length > 0
      ? [["note", texts.sharedDay(weekdays(shared.map(({ day }) => day), view)), SOURCES.concurrent] as Remark]
      : [],
    ...races.length > 0 ? [["note", texts.race(formatList(races, language)), SOURCES.taper] as Remark] : [],
  ];
}

/** About ten sets a week serve growth (Schoenfeld 2017), and more than twenty add little (PMC8884877). */
function weeklySets({ week, athlete, texts, language }: View): Remark[] {
  const sets = new WeeklySets(20, week.map(({ variants }) => variants.standard.items));
  const list = (muscles: readonly Muscle[]) =>
    muscles.map((muscle) => `${MUSCLE_NAMES[language][muscle]} ${formatNumber(sets.of(muscle), language)}`).join("; ");
  const goalMuscles = [
    ...athlete.goal === "muscle" ? BIG_MUSCLES : [],
    ...athlete.limits.emphasis.map(({ value }) => value),
  ];
  const low = MUSCLES.filter((muscle) => goalMuscles.includes(muscle) && sets.of(muscle) < 10);
  const high = MUSCLES.filter((muscle) => sets.of(muscle) > sets.most);
  const remarks: Remark[] = [["ok", texts.weeklySets(list(BIG_MUSCLES)), SOURCES.counting]];
  if (low.length > 0) remarks.push(["note", texts.fewSets(list(low)), SOURCES.growth]);
  if (sets.isOver(high)) remarks.push(["warning", texts.manySets(list(high)), SOURCES.upperRange]);
  else if (high.length > 0) remarks.push(["note", texts.sharedSets(list(high)), SOURCES.upperRange]);
  return remarks;
}

/** Neither pushing nor pulling gets more than one and a half times the other's sets, and legs get some. Ours. */
function balance({ lifts, texts }: View): Remark[] {
  const { push, pull } = pushAndPull(lifts);
  const level = isPushHeavy({ push, pull }) ? "warning" : pull > 2 * push + 1 ? "note" : "ok";
  const remarks: Remark[] = push + pull > 0 ? [[level, texts.balance[level](push, pull), texts.ours]] : [];
  if (!lifts.map(exerciseOf).some((exercise) => regionOf(exercise) === "legs" && exercise.pattern !== "power")) {
    remarks.push(["note", texts.noLegs]);
  }
  return remarks;
}

/** ACSM 2011: 48 hours before the same muscles work hard again, across the week's end too. */
function spacing(view: View): Remark[] {
  const { week, texts } = view;
  const isHard = (workout: Workout | undefined, region: "legs" | "push" | "pull") =>
    workout !== undefined && hardSetsIn(workout.variants.standard.items, region) >= 4;
  const tight = week.filter((workout) =>
    (["legs", "push", "pull"] as const).some((region) =>
      isHard(workout, region) && isHard(week.find(({ day }) => day === dayAfter(workout.day)), region)
    )
  );
  if (week.length < 2) return [];
  const days = [...new Set(tight.flatMap(({ day }) => [day, dayAfter(day)]))];
  return [
    tight.length > 0
      ? ["warning", texts.tightSpacing(weekdays(days, view)), SOURCES.acsm2011]
      : ["ok", texts.spacing, SOURCES.acsm2011],
  ];
}

function loads({ lifts, texts }: View): Remark[] {
  const count = (slots: Slot[]) => new Set(slots.map(({ exerciseId }) => exerciseId)).size;
  const loaded = lifts.filter((slot) => takesLoad(exerciseOf(slot)));
  if (loaded.length === 0) return [];
  const known = count(loaded.filter(({ load }) => load));
  return [known === 0 ? ["note", texts.noLoads] : ["ok", texts.loads(known, count(loaded))]];
}

/** ACSM 2009: at most 10% over the recent best, unless that is the smallest step there is. It then gets a note. */
function loadJumps(view: View): Remark[] {
  const { workouts, history, today, athlete, texts } = view;
  const loaded = workouts.filter(({ week }) => week === 1).flatMap(({ variants }) => slotsOf(variants.standard))
    .filter((slot) => slot.load && takesLoad(exerciseOf(slot)) && exerciseOf(slot).implement !== "assisted");
  if (loaded.length === 0) return [];
  const big = loaded.filter((slot) => {
    const best = Math.max(...trackOf(slot, history, today, athlete.unit).efforts.map(({ load }) => load));
    return slot.load!.value > best * BIGGEST_JUMP + 0.01 &&
      slot.load!.value > scaleOf(exerciseOf(slot), athlete).lightest;
  });
  return [
    big.length > 0
      ? ["note", texts.bigJumps(names(big, view)), SOURCES.acsm2009]
      : ["ok", texts.smallJumps, SOURCES.acsm2009],
  ];
}

/** ACSM 2009 gives novices loads of 8–12RM. A 5RM or heavier counts as near-maximal here. */
function noviceIntensity(view: View): Remark[] {
  const { athlete, lifts, texts } = view;
  if (athlete.experience !== "beginner" || lifts.length === 0) return [];
  const heavy = lifts.filter((slot) => isHeavy(slot) && slot.low + 10 - slot.rpe <= 6);
  return [
    heavy.length > 0
      ? ["warning", texts.noviceHeavy(names(heavy, view)), SOURCES.acsm2009]
      : ["ok", texts.novice, SOURCES.acsm2009],
  ];
}

/** ACSM 2009: three to five minutes after sets at 1–6RM, and big lifts before small ones. */
function heavySets(view: View): Remark[] {
  const { week, texts } = view;
  const rushed = week.flatMap(({ variants }) => variants.standard.items)
    .flatMap(({ slots, restSeconds }) =>
      slots.filter((slot) => isHeavy(slot) && slot.high + 10 - slot.rpe <= 7 && restSeconds < 120)
    );
  const late = week.flatMap(({ variants }) => {
    const slots = slotsOf(variants.standard).filter((slot) => isLifting(exerciseOf(slot)));
    return slots.filter((slot, index) =>
      slot.role === "main" && exerciseOf(slot).compound &&
      slots.slice(0, index).some((other) => !exerciseOf(other).compound)
    );
  });
  return [
    ...rushed.length > 0 ? [["warning", texts.shortRest(names(rushed, view)), SOURCES.acsm2009] as Remark] : [],
    ...late.length > 0 ? [["note", texts.lateMain(names(late, view)), SOURCES.acsm2009] as Remark] : [],
  ];
}

function isHeavy(slot: Slot): boolean {
  const exercise = exerciseOf(slot);
  return slot.measure === "reps" && slot.low <= 5 && takesLoad(exercise) && exercise.pattern !== "power";
}

function deload({ workouts, texts }: View): Remark[] {
  const isLight = workouts.at(-1)!.variants.standard.items[0]!.slots[0]!.light;
  return isLight ? [["ok", texts.deload, SOURCES.deload]] : [];
}

function lastBlock({ previous, history, today, texts }: View): Remark[] {
  const { done, due } = previous ? adherence(previous, history, today) : { done: 0, due: 0 };
  return done > 0
    ? [[done < 0.6 * due ? "note" : "ok", (done < 0.6 * due ? texts.fewDone : texts.lastBlock)(done, due)]]
    : [];
}
