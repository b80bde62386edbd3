import type { Athlete } from "../athlete.ts";
import { type Item, type Slot, slotsOf } from "../block.ts";
import { type Exercise, takesLoad } from "../catalogue/exercise.ts";
import { minutesOf } from "./time.ts";
import { roleOf, setRest } from "./trim.ts";
import { copyOf, exerciseOf, isLifting, isSteady, setSets, setsOf, STEADY_SECONDS, type WeeklySets } from "./work.ts";

/** The most that is planned unasked. The weekly figure is from a review of seven trials (PMC8884877); the others are ours. */
export const VOLUME_CEILINGS = {
  beginner: { exercise: 3, session: 18, week: 15 },
  intermediate: { exercise: 4, session: 24, week: 20 },
  advanced: { exercise: 5, session: 28, week: 20 },
} as const;

const MOST_ROUNDS = 10;
const LONGEST_CARDIO_MINUTES = 90;
const EASY_RPE = 4;

/** Easy work, the most welcome first. Running is left to the athlete's own plan. */
const EASY_CARDIO = ["stationary_bike", "treadmill_walk", "elliptical", "walking", "rowing_machine", "march_in_place"];
const MOBILITY = [
  "hip_flexor_stretch",
  "open_book",
  "hamstring_stretch",
  "worlds_greatest_stretch",
  "cat_cow",
  "leg_swing",
  "hip_switch",
  "arm_circle",
];

/** The easy exercises that spare time may be filled with. */
export function easyWorkIn(allowed: ReadonlyMap<string, Exercise>, unusable: readonly string[]): Exercise[] {
  return [...EASY_CARDIO, ...MOBILITY].flatMap((id) => unusable.includes(id) ? [] : allowed.get(id) ?? []);
}

/** An outline's `unusable`. */
export function unusableEasyWork(usable: (id: string) => boolean): string[] {
  return [...EASY_CARDIO, ...MOBILITY].filter((id) => !usable(id));
}

/** Adds one set or round where it does most good, if time and the ceilings allow. `over` lifts the ceilings a little. */
export function addSet(
  items: Item[],
  athlete: Athlete,
  mostMinutes: number,
  weekly: WeeklySets | undefined,
  over = 0,
): boolean {
  const ceilings = VOLUME_CEILINGS[athlete.experience];
  const lifts = (item: Item) => item.slots.filter((slot) => isLifting(exerciseOf(slot)));
  const total = items.reduce((sum, item) => sum + lifts(item).length * setsOf(item), 0);
  const hasRoom = (item: Item) => {
    const first = item.slots[0]!;
    if (isSteady(first) || exerciseOf(first).pattern === "mobility" || first.rpe <= 6 && isLifting(exerciseOf(first))) {
      return false;
    }
    if (lifts(item).length === 0) return setsOf(item) < MOST_ROUNDS;
    // Heavy pulls from the floor cost too much recovery to be a way of filling time.
    const isHeavyPull = exerciseOf(first).pattern === "hinge" && exerciseOf(first).implement === "barbell";
    const most = Math.min(
      ceilings.exercise,
      isHeavyPull || roleOf(item) === "accessory" ? 3 : first.low <= 5 ? 5 : 4,
    );
    return setsOf(item) < most + over && total + lifts(item).length <= ceilings.session + 4 * over;
  };
  for (const item of items.filter(hasRoom).sort((a, b) => setsOf(a) - setsOf(b))) {
    setSets(item, setsOf(item) + 1);
    if (minutesOf(items, athlete.minutes) <= mostMinutes && (weekly?.tryAdd(item.slots.map(exerciseOf), 1) ?? true)) {
      return true;
    }
    setSets(item, setsOf(item) - 1);
  }
  return false;
}

/** Lengthens one rest, up to what still helps the next set. */
export function addRest(items: Item[], athlete: Athlete, mostMinutes: number): boolean {
  const longest = (item: Item) => {
    const [first] = item.slots as [Slot];
    if (item.slots.length > 1 || !takesLoad(exerciseOf(first)) || first.role === "accessory") return 90;
    return first.role === "main" && first.low <= 6 ? first.low <= 5 ? 240 : 180 : 120;
  };
  const restful = (item: Item) =>
    item.slots.every((slot) => isLifting(exerciseOf(slot)) && slot.role !== "conditioning");
  for (const item of items.filter((item) => restful(item) && item.restSeconds < longest(item))) {
    const before = item.restSeconds;
    setRest(item, Math.min(longest(item), before + 30));
    if (minutesOf(items, athlete.minutes) <= mostMinutes) return true;
    setRest(item, before);
  }
  return false;
}

/** A copy of a session that easy cardio and mobility bring to between `least` and `most` minutes, as far as there is any. */
export function withEasyWork(
  items: readonly Item[],
  easy: readonly Exercise[],
  athlete: Athlete,
  { least, most }: { least: number; most: number },
): Item[] {
  const session = copyOf(items);
  const minutes = () => minutesOf(session, athlete.minutes);
  const gap = () => least - minutes();
  if (gap() <= 0) return session;
  const unused = easy.filter(({ id }) => !slotsOf({ items }).some(({ exerciseId }) => exerciseId === id));
  const cardio = unused.filter(({ pattern, measure }) => pattern === "conditioning" && measure === "seconds");
  const mobility = unused.filter(({ pattern }) => pattern === "mobility");
  const steady = slotsOf({ items: session }).filter(isSteady);

  const stretch = (count: number) => {
    for (const exercise of mobility.splice(0, count)) {
      if (gap() <= 0) return;
      for (const amount of exercise.measure === "seconds" ? [45, 20] : [10, 5]) {
        session.push(easyItem(exercise, amount));
        if (minutes() <= most) break;
        session.pop();
      }
    }
  };
  // Two minutes on a bike are not worth getting on it.
  if (steady.length === 0) stretch(gap() < 6 ? 4 : gap() < 20 ? 0 : gap() < 45 ? 2 : 4);
  else if (gap() > 20) stretch(2);

  // A long stretch is shared between two machines, where there are two.
  const kinds = gap() > 45 && cardio[0]?.equipment.length ? 2 : 1;
  for (const exercise of gap() > 0 ? cardio.slice(0, Math.max(0, kinds - steady.length)) : []) {
    const item = easyItem(exercise, STEADY_SECONDS);
    const place = session.findLastIndex(({ slots }) => exerciseOf(slots[0]!).pattern !== "mobility") + 1;
    session.splice(place, 0, item);
    if (minutes() > most) session.splice(place, 1);
    else steady.push(item.slots[0]!);
  }
  steady.forEach((slot, index) => lengthen(slot, Math.ceil(gap() / (steady.length - index)), most - minutes()));

  stretch(mobility.length);
  for (let sets = 2; sets <= 4; sets++) {
    for (
      const item of session.filter(({ slots }) =>
        exerciseOf(slots[0]!).pattern === "mobility" && slots[0]!.sets === sets - 1
      )
    ) {
      if (gap() <= 0) return session;
      setSets(item, sets);
      if (minutes() > most) setSets(item, sets - 1);
    }
  }
  return session;
}

/** Adds at least `wanted` and at most `room` minutes, ending on a round figure where that fits. */
function lengthen(slot: Slot, wanted: number, room: number): void {
  if (wanted <= 0) return;
  const now = slot.sets * slot.high / 60;
  const sets = Math.max(slot.sets, Math.ceil((now + wanted) / LONGEST_CARDIO_MINUTES));
  const each = Math.ceil((now + wanted) / sets);
  const round = Math.ceil(each / 5) * 5;
  slot.low = slot.high = 60 * (round * sets - now <= room ? round : Math.min(each, Math.floor((now + room) / sets)));
  slot.sets = sets;
}

function easyItem({ id, measure, pattern }: Exercise, amount: number): Item {
  const role = pattern === "mobility" ? "accessory" : "conditioning";
  const slot: Slot = {
    exerciseId: id,
    role,
    sets: 1,
    measure,
    low: amount,
    high: amount,
    rpe: EASY_RPE,
    restSeconds: 0,
    loadReason: "",
  };
  return { slots: [slot], restSeconds: 0 };
}
