import type { EquipmentId } from "../../protocol/equipment.ts";
import type { Unit } from "../../units.ts";
import { type Limits, noLimits, type Stated } from "../athlete.ts";
import type { Demand, Joint, Muscle } from "../catalogue/exercise.ts";
import { type Clause, clausesOf, rulesOut } from "./clauses.ts";
import { missingIn } from "./equipment.ts";
import type { BodyPart } from "./lexicon/term.ts";
import { readEffortCap } from "./effort.ts";
import { readLoads } from "./loads.ts";
import { idsIn, type Mention, mentionsIn } from "./movements.ts";
import { isTopic } from "./split.ts";
import { ofKind } from "./tokens.ts";
import { daysOf, weekdaysIn } from "./weekdays.ts";

export interface ReadLimitsOptions {
  /** The texts are preferences, so that a bare "squats" or "Sundays" is wanted. In a list of limits it is ruled out. */
  areWishes?: boolean;
  /** They are a goal or a playful theme, where "boulder shoulders" is no complaint. */
  areGoals?: boolean;
  /** For loads that name none. The default is kg. */
  unit?: Unit;
}

type ListKey = Exclude<keyof Limits, "medical" | "unread">;
type Add = <K extends ListKey>(key: K, values: readonly Limits[K][number]["value"][]) => void;

/** The longest chat message. What lies beyond it is not read, and the text is listed as unread. */
export const MOST_CHARACTERS = 8000;

/** "Nothing heavy" ends sets where a medical condition does. */
const GENTLE_RPE = 7;

/** What a hurt joint rules out beyond the exercises that list it. */
const JOINT_DEMANDS: Partial<Record<Joint, Demand[]>> = {
  shoulder: ["overhead"],
  lowerBack: ["spinalLoad"],
  knee: ["jumping", "kneeling"],
  ankle: ["jumping", "running"],
};

const LEG_MUSCLES: readonly Muscle[] = ["quads", "glutes", "hamstrings", "adductors", "calves"];
const UPPER_BODY = /^(?:upper body|oberkorper|tren superior)$/;
const ANGLE = /^(?:degrees?|grad|grados)$/;
const LOADS: readonly EquipmentId[] = [
  "dumbbells",
  "barbell",
  "curlBar",
  "kettlebells",
  "bands",
  "bosu",
  "machines",
  "cableMachine",
  "fullGym",
];

/** Reads what people type about their limits, in English, German or Spanish. In doubt it rules out, and lists the text as unread. */
export function readLimits(texts: readonly string[], options: ReadLimitsOptions = {}): Limits {
  const limits = noLimits();
  for (const text of new Set(texts)) readText(text, limits, options);
  return limits;
}

/** The limits of several readings together. */
export function mergeLimits(...readings: Partial<Limits>[]): Limits {
  const merged = noLimits();
  for (const key of Object.keys(merged) as (keyof Limits)[]) {
    Object.assign(merged, { [key]: [...new Set(readings.flatMap((limits): unknown[] => limits[key] ?? []))] });
  }
  return merged;
}

function readText(
  text: string,
  limits: Limits,
  { areGoals = false, areWishes = areGoals, unit = "kg" }: ReadLimitsOptions,
): void {
  const seen = new Set<string>();
  const add: Add = (key, values) => {
    for (const value of values) {
      const id = key + JSON.stringify(value);
      if (!seen.has(id)) (limits[key] as Stated<unknown>[]).push({ value, text });
      seen.add(id);
    }
  };
  const clauses = clausesOf(text.slice(0, MOST_CHARACTERS));
  const days = weekdaysIn(clauses, !areWishes);
  add("wantedWeekdays", days.wanted);
  add("barredWeekdays", days.barred);
  add("enduranceWeekdays", days.endurance);

  let isUnread = days.isPartial || text.length > MOST_CHARACTERS;
  let subject: Clause | undefined;
  const ruledOut: [Mention, Clause][] = [];
  const allowed: Mention[] = [];
  const namesEquipment = clauses.some((clause) => mentionsIn(clause).spare.length > 0);
  const named = new Set(clauses.flatMap(({ tokens }) => ofKind(tokens, "equipment")).flatMap(({ ids }) => ids));
  const hasAnyTopic = clauses.some(({ tokens }) => tokens.some(isTopic));

  for (const [index, clause] of clauses.entries()) {
    const { tokens, cues } = clause;
    if (clause.after === "stop") subject = undefined;
    const hasUnknown = tokens.some(({ kind }) => kind === "unknown");
    const hasTopic = tokens.some(isTopic);
    const hasAngle = tokens.some(({ spelling }) => ANGLE.test(spelling));
    const loads = readLoads(clause, { subject, previous: clauses[index - 1] }, unit);
    const effortCap = readEffortCap(clause);
    if (hasTopic) subject = clause;

    const isNegative = rulesOut(clause.stance);
    // Among limits, a mere mention is one too, unless it tells what the athlete does: "I squat twice a week".
    const isImplied = clause.stance === "bare" && !areWishes && !loads &&
      (!cues.has("only") || hasAngle) &&
      (hasUnknown || !(cues.has("self") || cues.has("have")));
    const isWanted = clause.stance === "like" || (clause.stance === "bare" && areWishes);

    if (ofKind(tokens, "medical").length > 0 && clause.stance !== "fine") {
      if (!limits.medical.includes(text)) limits.medical.push(text);
      for (const { scope } of ofKind(tokens, "medical")) {
        add("muscles", scope.muscles ?? []);
        ruledOut.push([
          { ids: idsIn(scope), patterns: scope.patterns ?? [], demands: scope.demands ?? [] },
          clause,
        ]);
      }
    }
    const hasDays = daysOf(clause).length > 0;
    if (!hasDays || cues.has("pain")) {
      const parts = ofKind(tokens, "body").map(({ part }) => part);
      const isPlaced = parts.some(({ joints, isUsual }) => joints && !isUsual);
      for (const part of parts.filter(({ isUsual }) => !isUsual || !isPlaced)) {
        // Among wishes, "my shoulder clicks" is still a limit.
        const isDoubtful = clause.stance === "bare" && part.joints !== undefined && (hasUnknown || !part.muscles) &&
          !areGoals;
        if (isWanted && !part.hurts && !isDoubtful) add("emphasis", part.muscles ?? []);
        else if (!areGoals || part.hurts || cues.has("pain")) ruleOutBodyPart(part, clause, add);
      }
    }
    if (hasDays && !cues.has("pain")) continue;

    const { mentions, spare } = mentionsIn(clause);
    const loadCount = loads ? loads.loadCaps.length + loads.loadSteps.length + loads.ownedLoads.length : 0;
    if (loads) {
      add("loadCaps", loads.loadCaps);
      add("loadSteps", loads.loadSteps);
      add("ownedLoads", loads.ownedLoads);
    }
    if (effortCap) add("effortCaps", [effortCap]);
    const isBounded = loadCount > 0 || effortCap !== undefined;
    if (!isBounded) {
      // A bare "bench" among equipment is no lift.
      const isListed = clause.stance === "bare" && namesEquipment;
      if (isNegative || (isImplied && !(isListed && tokens.some(({ kind }) => kind === "equipment")))) {
        ruledOut.push(...mentions.map((mention): [Mention, Clause] => [mention, clause]));
      } else if (isWanted) add("likes", mentions.flatMap(({ usual }) => usual ?? []));
      // What is wanted in place of something else is exempt from its ban.
      const isStandIn = clause.after === "instead" || clauses[index + 1]?.after === "insteadOf";
      if (clause.stance === "fine" || (isStandIn && !isNegative)) allowed.push(...mentions);
      if (isNegative) readMissing(clause, add);
    }
    if (cues.has("only") && !isNegative && !hasUnknown && !loads && spare.length > 0 && mentions.length === 0) {
      if (!named.has("fullGym")) add("lacking", LOADS.filter((id) => !named.has(id)));
    }
    // "Only upper body" leaves the legs out.
    if (
      cues.has("only") && !isNegative && !cues.has("pain") && tokens.some(({ spelling }) => UPPER_BODY.test(spelling))
    ) {
      add("muscles", LEG_MUSCLES);
    }
    const isGentle = isNegative && cues.has("heavy") && mentions.length === 0 && !loads && !effortCap;
    if (isGentle) add("effortCaps", [GENTLE_RPE]);

    const isGuess = isImplied && hasUnknown && mentions.length > 0 && !isBounded;
    // "Squats max 5 reps" asks for something that no rule checks.
    const isOtherBound = !isBounded && !isWanted && ofKind(tokens, "numbers").length > 0 &&
      (hasAngle || (isNegative ? cues.has("over") : cues.has("atMost") || cues.has("only") || cues.has("step")));
    const isLost = !hasTopic && !isGentle && !isBounded && clause.after !== "because" &&
      (hasUnknown || tokens.some(({ kind }) => kind === "numbers" || kind === "qualifier") ||
        (isNegative && cues.has("pain") && !hasAnyTopic));
    isUnread ||= isGuess || isOtherBound || !!clause.hasCondition || isLost ||
      (loads !== undefined && loadCount === 0 && !isWanted && !isNegative);
  }

  for (const [mention, clause] of ruledOut) ruleOut(mention, clause, allowed, add);
  add("cleared", allowed.flatMap(({ usual }) => usual ?? []));
  if (isUnread) limits.unread.push(text);
}

function ruleOutBodyPart({ joints = [], muscles = [] }: BodyPart, { stance, cues }: Clause, add: Add): void {
  if (stance === "fine") return;
  if (stance === "bare" && joints.length === 0 && (cues.has("self") || cues.has("only"))) return;
  add("joints", joints);
  add("demands", joints.flatMap((joint) => JOINT_DEMANDS[joint] ?? []));
  // A sore shoulder or back is a joint, and needs the muscles around it trained.
  if (joints.length > 0 && !muscles.includes("adductors")) return;
  add("muscles", muscles);
  if (!cues.has("pain")) return;
  if (muscles.some((muscle) => LEG_MUSCLES.includes(muscle))) add("demands", ["jumping", "running"]);
  // A hurt leg cannot stand under a load either.
  if (muscles.includes("quads") && muscles.includes("calves")) add("joints", ["knee", "ankle", "hip"]);
  if (muscles.includes("biceps") && muscles.includes("triceps")) add("joints", ["elbow", "wrist"]);
}

function readMissing(clause: Clause, add: Add): void {
  const missing = missingIn(clause);
  add("lacking", missing);
  add(
    "implements",
    ofKind(clause.tokens, "equipment").flatMap(({ ids, implement }) =>
      implement && missing.includes(ids[0]!) ? implement : []
    ),
  );
  // A plain "no bench" may mean the lift or the thing, so both go.
  const isPlain = clause.tokens.every(({ kind }) => kind === "equipment" || kind === "cue") && clause.cues.has("no") &&
    clause.cues.size === 1 && ofKind(clause.tokens, "equipment").length === 1;
  if (isPlain && ofKind(clause.tokens, "equipment").some(({ lift }) => lift)) add("lacking", ["bench"]);
}

function ruleOut(mention: Mention, { stance, cues }: Clause, allowed: readonly Mention[], add: Add): void {
  // "No squats except goblet squats" narrows the ban. "No front squats, other squats are fine" does not lift it.
  const spared = allowed.filter(({ ids }) =>
    ids.length < mention.ids.length && ids.every((id) => mention.ids.includes(id))
  )
    .flatMap(({ ids }) => ids);
  // Whoever cannot do a pull-up yet needs the steps towards one.
  const isStep = (id: string) =>
    cues.has("yet") && !cues.has("pain") && /assisted|negative|scapular|(wall|incline|knee)_push/.test(id);
  const ids = mention.ids.filter((id) => !spared.includes(id) && !isStep(id));
  add("demands", mention.demands);
  if (stance === "dislike") return add("dislikes", ids);
  add("exercises", ids);
  if (spared.length === 0) add("patterns", mention.patterns);
}
