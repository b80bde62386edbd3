import { inUnit, type Load, type Unit } from "../../units.ts";
import type { Athlete, LoadCap, Stated } from "../athlete.ts";
import { type Exercise, type Implement, takesLoad } from "../catalogue/exercise.ts";

/** What a scale needs to know. An exercise outside the catalogue can pass its key and a guessed implement. */
export type Lift = Pick<Exercise, "id" | "implement">;

/** The loads that an athlete can build for one exercise, in their unit. */
export interface Scale {
  /** The heaviest load that is at most `value`, or else the lightest there is. */
  atMost(value: number): number;
  /** The next load up, unless the cap or the rack ends at `value`. */
  above(value: number): number | undefined;
  lightest: number;
}

/** The empty bar. Curl bars differ, so theirs is a common one. */
export const BARS: Partial<Record<Implement, Record<Unit, number>>> = {
  barbell: { kg: 20, lb: 45 },
  curlBar: { kg: 10, lb: 25 },
};

const KETTLEBELLS: Record<Unit, readonly number[]> = {
  kg: [4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 36, 40, 44, 48],
  lb: [10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90, 105],
};

const USUAL_STEP: Record<Unit, number> = { kg: 2.5, lb: 5 };

/** A rack of dumbbells is finer at its light end, up to this load. */
const LIGHT_DUMBBELLS: Record<Unit, readonly number[]> = {
  kg: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  lb: [2, 3, 5, 8, 10, 12, 15],
};

/** Absorbs the error of sums of decimals, and nothing that could be put on a bar. */
const SLACK = 1e-6;

/** The lowest cap that holds for an exercise. Assistance has none, since more of it is easier. */
function capOn(lift: Lift, athlete: Athlete): Stated<LoadCap> | undefined {
  if (lift.implement === "assisted") return undefined;
  let lowest: Stated<LoadCap> | undefined;
  for (const cap of athlete.limits.loadCaps) {
    const { implement, exerciseIds, load } = cap.value;
    if ((implement && implement !== lift.implement) || (exerciseIds && !exerciseIds.includes(lift.id))) continue;
    if (!lowest || inUnit(load, "kg") < inUnit(lowest.value.load, "kg")) lowest = cap;
  }
  return lowest;
}

/** The cap that leaves an exercise no load at all, as 15 kg does with a 20 kg bar. */
export function capBelowLightest(lift: Lift, athlete: Athlete): Stated<LoadCap> | undefined {
  const cap = capOn(lift, athlete);
  return cap && inUnit(cap.value.load, athlete.unit) + SLACK < scaleOf(lift, athlete).lightest ? cap : undefined;
}

/** The step that the athlete has stated for an implement, in their unit. */
export function statedStep(implement: Implement, athlete: Athlete): number | undefined {
  const step = athlete.limits.loadSteps.findLast(({ value }) => value.implement === implement)?.value.step;
  if (!step || step.unit === athlete.unit) return step?.value;
  // Plates of the other unit cannot be named in this one, so take the next usual step that is no finer.
  const usual = USUAL_STEP[athlete.unit];
  return Math.max(1, Math.ceil(inUnit(step, athlete.unit) / usual - 0.15)) * usual;
}

/** `known` is a load that the athlete has really used. It shows which rack or stack they have, where they have not said. */
export function scaleOf(lift: Lift, athlete: Athlete, known?: Load): Scale {
  const cap = capOn(lift, athlete);
  const heaviest = cap ? inUnit(cap.value.load, athlete.unit) + SLACK : Infinity;
  const open = uncappedScale(lift.implement, athlete, known?.unit === athlete.unit ? Math.abs(known.value) : undefined);
  return {
    lightest: open.lightest,
    atMost: (value) => open.atMost(Math.min(value, heaviest)),
    above(value) {
      const next = open.above(value);
      return next !== undefined && next <= heaviest ? next : undefined;
    },
  };
}

/** How much one tap on "more" adds at `from`, in the athlete's unit. It ignores caps: the log takes what was lifted. */
export function loadStep(athlete: Athlete, implement: Implement, from?: Load): number {
  const scale = uncappedScale(implement, athlete, from?.unit === athlete.unit ? from.value : undefined);
  const value = from ? inUnit(from, athlete.unit) : scale.lightest;
  const next = scale.above(value);
  return next === undefined ? USUAL_STEP[athlete.unit] : tidy(next - value);
}

function uncappedScale(implement: Implement, athlete: Athlete, known: number | undefined): Scale {
  const { unit } = athlete;
  const owned = athlete.limits.ownedLoads.filter(({ value }) => value.implement === implement)
    .flatMap(({ value }) => value.loads.map((load) => Math.floor(inUnit(load, unit) * 100 + SLACK) / 100));
  if (owned.length > 0) return listed(owned);

  const stated = statedStep(implement, athlete);
  const usual = USUAL_STEP[unit];
  const bar = BARS[implement]?.[unit];
  if (bar) return stepped(bar, stated ?? usual);
  if (!takesLoad({ implement })) return stepped(0, stated ?? usual);
  if (stated) return stepped(implement === "assisted" ? 0 : stated, stated);
  if (implement === "assisted") return stepped(0, usual);

  // A stack may be marked 11.3 kg, but a finer number comes from a conversion.
  const real = known && [4, 10].some((parts) => Number.isInteger(tidy(known * parts))) ? [known] : [];
  if (implement === "kettlebell") return listed([...KETTLEBELLS[unit], ...real]);
  if (implement === "dumbbell") {
    const step = unit === "kg" && !(known && known % 2.5 === 0 && known % 2 !== 0) ? 2 : usual;
    const light = LIGHT_DUMBBELLS[unit];
    const heavy = Array.from({ length: 60 }, (_, index) => light.at(-1)! + (index + 1) * step);
    return listed([...light, ...heavy, ...real]);
  }
  // A stack marked 11.3 kg is one of 5 lb plates.
  if (unit === "kg" && known && known % 0.25) {
    const pins = Array.from(
      { length: 100 },
      (_, index) => Math.round(10 * inUnit({ value: 5 * (index + 1), unit: "lb" }, unit)) / 10,
    );
    if (pins.includes(known)) return listed(pins);
  }
  // Stacks start at any number, so count from a pin that is known to exist.
  const step = (known ?? 0) >= 20 * usual ? 2 * usual : usual;
  return stepped(real[0] ? tidy(real[0] % step) || step : usual, step);
}

function stepped(lightest: number, step: number): Scale {
  const atMost = (value: number) => tidy(lightest + Math.max(0, Math.floor((value - lightest + SLACK) / step)) * step);
  return { lightest, atMost, above: (value) => value < lightest ? lightest : tidy(atMost(value) + step) };
}

function listed(loads: number[]): Scale {
  loads.sort((a, b) => a - b);
  const lightest = loads[0]!;
  return {
    lightest,
    atMost: (value) => loads.findLast((load) => load <= value + SLACK) ?? lightest,
    above: (value) => loads.find((load) => load > value + SLACK),
  };
}

function tidy(value: number): number {
  return Math.round(value * 1000) / 1000;
}
