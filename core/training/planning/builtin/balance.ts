import type { Athlete } from "../../athlete.ts";
import { type Slot, slotsOf } from "../../block.ts";
import { exerciseOf, isPushHeavy, pushAndPull, sideOf } from "../work.ts";
import { fittedItems, type Pick } from "./session.ts";
import type { PlacedDay } from "./week.ts";

export interface ArrangedDay extends PlacedDay {
  picks: Pick[];
  /** All that the day could hold, the most wanted first. */
  candidates: readonly Pick[];
  arrange: (candidates: readonly Pick[]) => Pick[];
}

/**
 * Short sessions lose their last exercises, and sparse equipment has more presses than pulls. While the week leans on
 * pushing, a day's last press gives its place to a pull that was left out, or else goes if it is the day's second.
 */
export function evenOutPushing(days: readonly ArrangedDay[], athlete: Athlete): void {
  const slotsOn = ({ picks }: ArrangedDay): Slot[] => slotsOf({ items: fittedItems(picks, athlete) });
  const isLeaning = () => {
    const slots = days.flatMap(slotsOn);
    // Spare time and later weeks give small exercises more sets, so their number counts as well.
    return isPushHeavy(pushAndPull(slots)) || isPushHeavy(pushAndPull(slots.map((slot) => ({ ...slot, sets: 4 }))));
  };
  // Every other day first, so that a week of two-exercise days takes turns.
  for (const day of days.toReversed().toSorted((a, b) => days.indexOf(b) % 2 - days.indexOf(a) % 2)) {
    if (!isLeaning()) return;
    const kept = slotsOn(day).map(exerciseOf);
    const on = (side: string, isKept: boolean) =>
      day.candidates.filter(({ exercise }) => sideOf(exercise) === side && kept.includes(exercise) === isKept);
    const [presses, pulls, [pull]] = [on("push", true), on("pull", true), on("pull", false)];
    const press = presses.findLast(({ job }) => !job.wished && !job.isEmphasis);
    if (!press || presses.length <= pulls.length || (!pull && presses.length < 2)) continue;
    const others = day.candidates.filter((pick) => pick !== pull);
    day.picks = day.arrange(others.flatMap((pick) => pick === press ? pull ?? [] : pick));
  }
}
