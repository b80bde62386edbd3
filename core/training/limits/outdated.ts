import { fold } from "../../language/fold.ts";
import { inUnit } from "../../units.ts";
import type { Limits } from "../athlete.ts";
import type { Implement } from "../catalogue/exercise.ts";
import { readLimits } from "./read_limits.ts";

/** What a limit says of one implement. */
interface Gear {
  kind: "cap" | "owned" | "step";
  implement: Implement;
  kgs: number[];
}

const ADDING =
  /\b(?:also|too|another|new|bought|added|auch|noch|neue?n?|gekauft|dazu|tambien|otr[ao]s?|nuev[ao]s?|compr\w+)\b/;

/** What rules something out: no wish, nothing that is cleared, and nothing unread. */
export function bindingIn(
  limits: Limits,
): Omit<Limits, "unread" | "likes" | "emphasis" | "wantedWeekdays" | "cleared"> {
  const { unread: _unread, likes: _likes, emphasis: _more, wantedWeekdays: _days, cleared: _fine, ...binding } = limits;
  return binding;
}

function gearIn({ loadCaps, ownedLoads, loadSteps }: Limits): Gear[] {
  return [
    ...loadCaps.flatMap(({ value: { implement, load } }): Gear[] =>
      implement ? [{ kind: "cap", implement, kgs: [inUnit(load, "kg")] }] : []
    ),
    ...ownedLoads.map(({ value: { implement, loads } }): Gear => ({
      kind: "owned",
      implement,
      kgs: loads.map((load) => inUnit(load, "kg")),
    })),
    ...loadSteps.map(({ value: { implement } }): Gear => ({ kind: "step", implement, kgs: [] })),
  ];
}

function replaces(next: Gear, old: Gear, isAddition: boolean): boolean {
  if (next.implement !== old.implement) return false;
  // A cap and a list of loads both hold, unless the old one would keep the new loads out of reach.
  if (next.kind !== old.kind) return old.kind !== "step" && Math.max(...next.kgs) > Math.max(...old.kgs);
  // Lists add up, and one load alone does not restate several.
  return old.kind !== "owned" || (!isAddition && next.kgs.length >= Math.min(old.kgs.length, 2));
}

/** Whether an old limit says only how heavy some implements go, or in what steps, and a new one says all that anew. */
export function isOutdatedBy(text: string, oldText: string): boolean {
  const limits = readLimits([oldText]);
  const [renewed, gear] = [gearIn(readLimits([text])), gearIn(limits)];
  const isAddition = ADDING.test(fold(text));
  return gear.length > 0 && gear.length === Object.values(bindingIn(limits)).flat().length &&
    gear.every((old) => renewed.some((next) => replaces(next, old, isAddition)));
}
