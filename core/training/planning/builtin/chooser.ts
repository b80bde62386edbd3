import { daysBetween } from "../../../calendar.ts";
import { effortCap } from "../../athlete.ts";
import { type Slot, slotsOf } from "../../block.ts";
import { type Exercise, type Pattern, takesLoad } from "../../catalogue/exercise.ts";
import { NEEDS_STRENGTH } from "../../catalogue/needs_strength.ts";
import { prescribe, type Prescription } from "../../loads/mod.ts";
import { scheduleOf } from "../../schedule.ts";
import type { Situation } from "../situation.ts";
import { isLifting, isNearSoreJoint, regionOf } from "../work.ts";
import { FIRST_STEPS, idsOf, type Line, type LineName, LINES } from "./lines.ts";
import type { Need } from "./templates.ts";

/** How many places an exercise moves down its line, or below zero, up. From `lastResort` on, another line is tried first. */
const PLACES = {
  lastResort: 30,
  unloaded: 15,
  swappedAway: 8,
  stalled: 4,
  unlistedButOwn: 2.1,
  usedThisWeek: 2.5,
  lastBlocksAccessory: 1.2,
  doneBefore: -0.7,
  familiar: -2.2,
  lastBlocksMain: -9,
} as const;

const FAMILIAR = { sessions: 2, days: 120 } as const;

interface Candidate {
  exercise: Exercise;
  /** Its place in the line for this athlete, whatever the day. */
  place: number;
}

/** Picks the exercises of one week, and remembers them so that later days vary or repeat them on purpose. */
export class Chooser {
  readonly #situation: Situation;
  readonly #usable: ReadonlyMap<string, Exercise>;
  readonly #byPattern: ReadonlyMap<Pattern, Exercise[]>;
  readonly #candidates = new Map<LineName, Candidate[]>();
  readonly #leads = new Map<LineName, Exercise>();
  readonly #used = new Set<string>();
  /** The last block's slots with the athlete's swaps, by exercise. */
  readonly previous = new Map<string, Slot>();
  /** Main lifts of the last block that have stalled. */
  readonly stalled = new Set<string>();

  constructor(situation: Situation, usable: readonly Exercise[]) {
    this.#situation = situation;
    this.#usable = new Map(usable.map((exercise) => [exercise.id, exercise]));
    this.#byPattern = Map.groupBy(usable, ({ pattern }) => pattern);
    for (const { workout } of situation.previous ? scheduleOf(situation.previous) : []) {
      for (const slot of workout.week === 3 ? slotsOf(workout.variants.standard) : []) {
        if (this.previous.get(slot.exerciseId)?.role !== "main") this.previous.set(slot.exerciseId, slot);
      }
    }
    for (const [id, slot] of this.previous) {
      if (slot.role === "main" && this.#nextFor(slot).rule === "stalled") this.stalled.add(id);
    }
  }

  /** The best exercise for a need that is no near copy of one that the day has. */
  choose(need: Need, day: readonly Exercise[]): Exercise | undefined {
    const repeat = need.again ? this.#leads.get(need.line) : undefined;
    if (repeat && addsSomething(repeat, day, need)) return repeat;
    let lastResort: Exercise | undefined;
    const tried = new Set<LineName>();
    for (let name: LineName | undefined = need.line; name && !tried.has(name); name = insteadOf(name)) {
      tried.add(name);
      const isSecondCore = name !== need.line && isCore(LINES[name]) && day.some(isCore);
      const [best] = (isSecondCore ? [] : this.#candidatesOf(name))
        .filter(({ exercise }) => addsSomething(exercise, day, need))
        .map(({ exercise, place }) => ({ exercise, place: place + this.#placesToday(exercise, need) }))
        .sort((a, b) => a.place - b.place);
      if (best && best.place < PLACES.lastResort) return best.exercise;
      lastResort ??= best?.exercise;
    }
    // A lesser job is better left undone than done with an odd exercise.
    return need.role !== "main" && day.length >= 3 ? undefined : lastResort;
  }

  /** Notes that the week has this exercise. */
  take(exercise: Exercise, { line }: Need): void {
    this.#used.add(exercise.id);
    if (!this.#leads.has(line)) this.#leads.set(line, exercise);
  }

  /** Whether the athlete does this exercise these days. */
  isFamiliar(id: string): boolean {
    const earlier = this.#situation.history.performances(id).at(-FAMILIAR.sessions);
    return earlier !== undefined && daysBetween(earlier.date, this.#situation.today) <= FAMILIAR.days;
  }

  /** Whether the athlete is ready for it, by their experience or their log. */
  isReadyFor({ id, skill }: Exercise): boolean {
    const { athlete: { experience, age = 0 }, history } = this.#situation;
    const level = Math.min({ beginner: 1, intermediate: 2, advanced: 3 }[experience], age >= 65 ? 2 : 3);
    return Math.max(skill, NEEDS_STRENGTH[id] ?? 1) <= level || history.performances(id).length > 0;
  }

  /** The step of an unloaded exercise's ladder that the last block reached, or the next if that is outgrown or too hard. */
  rungOf(exercise: Exercise): Exercise {
    if (takesLoad(exercise) || !isLifting(exercise)) return exercise;
    const isRung = (other: Exercise | undefined): other is Exercise =>
      other?.pattern === exercise.pattern && !takesLoad(other);
    const ladder = [exercise];
    for (let next; isRung(next = this.#usable.get(ladder.at(-1)!.harder ?? "")) && !ladder.includes(next);) {
      ladder.push(next);
    }
    const reached = [...ladder.toReversed(), this.#usable.get(exercise.easier ?? "")].filter(isRung)
      .find(({ id }) => this.previous.has(id));
    if (!reached) return exercise;
    const suggested = this.#usable.get(this.#nextFor(this.previous.get(reached.id)!).suggestedSwap ?? "");
    return isRung(suggested) ? suggested : reached;
  }

  #candidatesOf(name: LineName): Candidate[] {
    const candidates = this.#candidates.get(name) ?? this.#rank(name);
    this.#candidates.set(name, candidates);
    return candidates;
  }

  #rank(name: LineName): Candidate[] {
    const listed = idsOf(name).flatMap((id) => this.#usable.get(id) ?? []);
    // Where a barbell is not the point, it comes after the other loads.
    const isLate = (exercise: Exercise) =>
      exercise.implement === "barbell" && !this.#wantsBarbell(exercise) && !this.isFamiliar(exercise.id);
    const ready = listed.filter((exercise) => this.isReadyFor(exercise));
    const order = [...ready.filter((exercise) => !isLate(exercise)), ...ready.filter(isLate)]
      .map((exercise) => this.rungOf(exercise));
    // A walk is no interval, and a burpee is no steady cardio.
    const peers = LINES[name].pattern === "conditioning" ? [] : this.#byPattern.get(LINES[name].pattern) ?? [];
    const others = [...listed, ...peers].filter((exercise) => !order.includes(exercise));
    const isBigJob = listed[0]?.compound ?? true;

    const placeOf = (exercise: Exercise) => {
      if (order.includes(exercise)) return order.indexOf(exercise);
      const isOwn = isLifting(exercise) && (this.isFamiliar(exercise.id) || this.previous.has(exercise.id)) &&
        (exercise.compound || !isBigJob) && this.rungOf(exercise) === exercise;
      if (isOwn) return PLACES.unlistedButOwn;
      return PLACES.lastResort + 10 + exercise.tier + 5 * Number(!this.isReadyFor(exercise));
    };
    return [...new Set([...order, ...others])]
      .map((exercise) => ({ exercise, place: placeOf(exercise) + this.#placesAlways(exercise) }));
  }

  #placesAlways(exercise: Exercise): number {
    const { athlete, history, previous } = this.#situation;
    const { id, implement } = exercise;
    const isFamiliar = isLifting(exercise) && this.isFamiliar(id);
    const isMakeshift = (isByLoad(exercise) && !takesLoad(exercise)) ||
      (implement === "band" && athlete.equipment.includes("fullGym"));
    const wasSwapped = previous?.edits.some((edit) => edit.kind === "swap" && edit.from === id && !edit.workoutId);
    return (isMakeshift ? PLACES.unloaded / (isFamiliar ? 4 : 1) : 0) + (wasSwapped ? PLACES.swappedAway : 0) +
      (isFamiliar ? PLACES.familiar : history.performances(id).length > 0 ? PLACES.doneBefore : 0);
  }

  #placesToday(exercise: Exercise, { role, line }: Need): number {
    const { goal, experience } = this.#situation.athlete;
    const { id } = exercise;
    const isMain = role === "main";
    // A beginner gains from repeating. And without loads, the next exercise of a line is an easier one, and no variation.
    const varies = !isByLoad(exercise) || (experience !== "beginner" && takesLoad(exercise));
    // The lifts of a strength goal are not up to habit, and a stall there is met with a lighter load.
    const isGoalLift = goal === "strength" && isMain && exercise.implement === "barbell" &&
      this.#wantsBarbell(exercise);
    let places = isGoalLift ? PLACES.familiar / 2 : 0;
    if (FIRST_STEPS.includes(id) && (isMain || id !== "low_step_up")) places += PLACES.lastResort;
    if (line === "steady" && id === "march_in_place") places += PLACES.unloaded;
    // A third day of bent-over rows asks more of the lower back than of the upper.
    if (
      this.#used.has(id) && exercise.pattern === "horizontalPull" && exercise.demands.includes("spinalLoad") &&
      line !== "row"
    ) {
      return places + PLACES.unloaded + PLACES.usedThisWeek;
    }
    if (this.#used.has(id)) return places + (varies ? PLACES.usedThisWeek : 0);
    if (this.stalled.has(id) && !isGoalLift) return places + PLACES.stalled;
    if (isMain && this.previous.get(id)?.role === "main") return places + PLACES.lastBlocksMain;
    const rotates = role === "accessory" && varies && this.previous.has(id);
    return places + (rotates ? PLACES.lastBlocksAccessory - (this.isFamiliar(id) ? PLACES.familiar : 0) : 0);
  }

  #wantsBarbell(exercise: Exercise): boolean {
    const { athlete } = this.#situation;
    const { goal, experience, minutes, age = 0 } = athlete;
    if (effortCap(athlete) <= 7 || minutes < 20 || !exercise.compound) return false;
    if (exercise.pattern !== "hinge" && isNearSoreJoint(exercise, athlete)) return false;
    if (goal === "strength") return age < 60 || experience !== "beginner";
    if (experience === "beginner" || minutes < 35 || age >= 65) return false;
    return goal === "endurance" ? regionOf(exercise) === "legs" : goal !== "conditioning";
  }

  #nextFor(slot: Slot): Prescription {
    const { athlete, history, today, language } = this.#situation;
    return prescribe(slot, { athlete, history, date: today, language });
  }
}

function insteadOf(name: LineName): LineName | undefined {
  return (LINES[name] as Line).instead as LineName | undefined;
}

function isCore({ pattern }: { pattern: Pattern }): boolean {
  return pattern.startsWith("core");
}

/** Whether an exercise of its kind is the better for taking a load. Pull-ups, throws and trunk work are not. */
function isByLoad(exercise: Exercise): boolean {
  return isLifting(exercise) && !isCore(exercise) && exercise.pattern !== "verticalPull" &&
    exercise.pattern !== "power";
}

/** A day may hold a pattern twice only in two clearly different forms, such as a flat and an incline press. */
function addsSomething(exercise: Exercise, day: readonly Exercise[], need: Need): boolean {
  if (day.includes(exercise)) return false;
  const [other, third] = day.filter(({ pattern }) => pattern === exercise.pattern);
  if (!other || exercise.pattern === "mobility" || need.line === "drill") return true;
  const isLinked = [other.easier, other.harder].includes(exercise.id) ||
    [exercise.easier, exercise.harder].includes(other.id);
  if (third || (isLinked && exercise.pattern !== "horizontalPull")) return false;
  const areLoaded = takesLoad(exercise) && takesLoad(other);
  switch (exercise.pattern) {
    case "horizontalPush":
      if (need.line === "triceps") return true;
      if (areLoaded) return exercise.id.includes("incline") !== other.id.includes("incline");
      return takesLoad(other) && exercise.implement === "bodyweight";
    case "horizontalPull":
      return areLoaded && (exercise.implement !== other.implement || exercise.oneSided !== other.oneSided);
    case "elbowFlexion":
      return areLoaded && exercise.primary.length !== other.primary.length;
    default:
      return exercise.pattern === "coreBrace";
  }
}
