import type { Weekday } from "../../../calendar.ts";
import type { EquipmentId } from "../../../protocol/equipment.ts";
import type { Unit } from "../../../units.ts";
import type { EnduranceKind } from "../../athlete.ts";
import type { Demand, Implement, Joint, Muscle, Pattern } from "../../catalogue/exercise.ts";

/** Words that say how the athlete stands to something. */
export type Cue =
  /** Plain negation, which can also deny a pain. `no` stands before its noun, so it can start a new thought. */
  | "not"
  | "no"
  /** Rules something out, and never denies a pain. */
  | "avoid"
  /** Rules out a weekday only. */
  | "busy"
  | "pain"
  | "fine"
  | "healed"
  | "like"
  | "hate"
  | "have"
  | "only"
  | "yet"
  | "self"
  | "rest"
  | "any"
  | "timeOfDay"
  | "atMost"
  | "over"
  | "step"
  | "plate"
  | "heavy"
  /** A word of a goal, such as "muscle" or "fitter". */
  | "aim";

/** What ends a part of a text. After `instead` comes what is wanted, and after `insteadOf` what is not. */
export type Break = "instead" | "insteadOf" | "stop" | "but" | "except" | "because" | "comma" | "and" | "or";

export interface BodyPart {
  joints?: Joint[];
  muscles?: Muscle[];
  /** It names an injury, and so needs no word for pain beside it. */
  hurts?: boolean;
  /** The joint is only its usual place: an impingement is the shoulder's unless the hip is named. */
  isUsual?: boolean;
}

/** What a word for a movement or a condition rules out. */
export interface Scope {
  /** Matches catalogue ids. */
  ids?: RegExp;
  patterns?: Pattern[];
  demands?: Demand[];
  muscles?: Muscle[];
}

export interface Movement extends Scope {
  /** The exercise that is meant when someone wants this movement. */
  usual?: string;
}

export type Term =
  | { kind: "cue"; cue: Cue }
  | { kind: "break"; at: Break }
  | { kind: "body"; part: BodyPart }
  | { kind: "medical"; scope: Scope }
  | { kind: "movement"; movement: Movement }
  /** Narrows the movement beside it, as "front" does with "squat". */
  | { kind: "qualifier"; ids: RegExp }
  /** `lift` is what the word means when it is no piece of equipment, as with "bench". A list outranks what `isVague`. */
  | { kind: "equipment"; ids: EquipmentId[]; implement?: Implement; lift?: Movement; isVague?: boolean }
  | { kind: "days"; days: Weekday[] }
  | { kind: "sport"; session: EnduranceKind; movement?: Movement }
  | { kind: "unit"; unit: Unit }
  /** "to" and the hyphen, which may join a range. */
  | { kind: "to" }
  /** A word that changes nothing. Those with `glue` may stand between a negation and the pain that it denies. */
  | { kind: "filler"; glue?: boolean }
  | { kind: "unknown"; word: string };

/**
 * A term and its folded spellings, divided by `|`. Endings in brackets are optional: `schmerz(en,t)`.
 * Plurals, compounds, "ue" for "ü" and small typos are found without being listed.
 */
export type Entry = readonly [Term, string];

/** Whether a word names a lift, or can, as "bench" does. */
export function mayNameLift(term: Term | { kind: "numbers" }): boolean {
  return term.kind === "movement" || (term.kind === "equipment" && term.lift !== undefined);
}

/** The words before the day on which something ends, for a pattern. */
export const UNTIL_WORDS = "until|till|bis|hasta";
