import { type Weekday, weekdayOf, WEEKDAYS } from "../../../core/calendar.ts";
import { formatList, formatWeekday } from "../../../core/language/format.ts";
import { EQUIPMENT_IDS, type EquipmentId } from "../../../core/protocol/equipment.ts";
import { applySetupChange, type SetupChange, type SetupValues } from "../../../core/state/setup.ts";
import { setupChangeSchema } from "../../../core/state/state_schema.ts";
import { whyNot, whyNotOn } from "../../../core/training/athlete.ts";
import { exerciseById } from "../../../core/training/catalogue/catalogue.ts";
import { isOutdatedBy, readAthlete, readEquipment } from "../../../core/training/limits/mod.ts";
import { OBSTACLE_TEXTS } from "../../../core/training/texts/edits.ts";
import type { Change } from "../change_schema.ts";
import type { ChatFacts } from "../facts.ts";
import { freeText } from "../free_text.ts";
import { nameOf } from "../lifts.ts";
import { comingOf, exerciseIdsOf } from "../plan.ts";
import { OFFER_TEXTS } from "../texts/offers.ts";
import { boundsLoads, declined, findLimit, LIMIT_CHARACTERS, quotedLimit, storedLimits } from "./limits.ts";
import { proposed, type Resolution } from "./resolution.ts";

const MOST_NAMES = 4;

/** A setup change as it grows, with the words for each part. */
interface Draft extends Required<SetupChange> {
  parts: string[];
}

/** Checks a change of equipment, week, unit, tone or limits. What the setup already says is left out. */
export function resolveSetup(change: Change, facts: ChatFacts): Resolution {
  const texts = OFFER_TEXTS[facts.language];
  const draft: Draft = { set: {}, add: {}, remove: {}, parts: [] };
  if (change.liftLimit !== undefined && !liftLimit(change.liftLimit, draft, facts)) {
    const limits = storedLimits(facts.setup).slice(0, 6).map(({ text }) => quotedLimit(text, facts));
    return { text: limits.length > 0 ? texts.noSuchLimit(formatList(limits, facts.language)) : texts.noLimits };
  }
  changeEquipment(change, draft, facts);
  changeValues(change, draft, facts);
  const limit = freeText(change.addLimit ?? "", 2 * LIMIT_CHARACTERS);
  if (limit) addLimit(limit, draft, facts);

  const { parts, ...sections } = draft;
  const filled: SetupChange = Object.fromEntries(Object.entries(sections).filter(([, it]) => Object.keys(it).length));
  const hasOddDay = change.weekdays?.some((day) => !WEEKDAYS.includes(day as Weekday));
  if (hasOddDay || !setupChangeSchema.safeParse(filled).success) return { text: texts.outOfRange };
  if (parts.length === 0) return { text: texts.sameSetup };

  const after = readAthlete(applySetupChange(facts.setup, filled));
  for (const day of draft.set.weekdays ?? []) {
    const barrier = whyNotOn(day, after);
    if (barrier === undefined) continue;
    return declined(texts.barredDay(formatWeekday(day, facts.language), quotedLimit(barrier, facts)), barrier, facts);
  }
  const lost = [...new Set(comingOf(facts).flatMap(exerciseIdsOf))].filter((id) => {
    const exercise = exerciseById(id);
    return exercise && whyNot(exercise, after) && !whyNot(exercise, facts.athlete);
  }).slice(0, MOST_NAMES).map((id) => nameOf(id, facts));
  const lacking = after.limits.lacking.find(({ value }) => change.addEquipment?.includes(value));
  const barred = WEEKDAYS.filter((day) =>
    whyNotOn(day, after) && !whyNotOn(day, facts.athlete) && comingOf(facts).some(({ date }) => weekdayOf(date) === day)
  ).map((day) => formatWeekday(day, facts.language));
  // Loads and effort are worked out on the day, so their limits need no new block.
  const isAtOnce = parts.length === Number("unit" in draft.set) + Number("coachingStyle" in draft.set) ||
    (boundsLoads(limit) && !draft.add.equipment);
  return proposed(
    { kind: "setup", change: filled },
    facts,
    formatList(parts, facts.language),
    after.limits.unread.includes(limit) && texts.notChecked,
    lacking && texts.stillLimited(quotedLimit(lacking.text, facts)),
    lost.length > 0
      ? texts.stillPlanned(formatList(lost, facts.language))
      : barred.length > 0
      ? texts.stillOn(formatList(barred, facts.language))
      : facts.active && !isAtOnce && change.liftLimit === undefined && texts.fromNextBlock,
  );
}

function liftLimit(words: string, draft: Draft, facts: ChatFacts): boolean {
  const texts = OFFER_TEXTS[facts.language];
  const limit = findLimit(words.slice(0, 2 * LIMIT_CHARACTERS), facts.setup);
  if (!limit) return false;
  // The same words in a second list would keep the limit alive.
  for (const { list, text } of storedLimits(facts.setup)) if (text === limit.text) draft.remove[list] = [text];
  draft.parts.push(texts.liftLimit(quotedLimit(limit.text, facts)));
  if (limit.rest) {
    draft.add[limit.list] = [limit.rest];
    draft.parts.push(texts.keepLimit(quotedLimit(limit.rest, facts)));
  }
  return true;
}

function addLimit(text: string, draft: Draft, facts: ChatFacts): void {
  if (storedLimits(facts.setup).some((stored) => stored.text.toLowerCase() === text.toLowerCase())) return;
  const texts = OFFER_TEXTS[facts.language];
  draft.add.hardLimits = [...draft.add.hardLimits ?? [], text];
  draft.parts.push(texts.addLimit(quotedLimit(text, facts)));
  for (const old of storedLimits(facts.setup).filter((old) => isOutdatedBy(text, old.text))) {
    draft.remove[old.list] = [...draft.remove[old.list] ?? [], old.text];
    draft.parts.push(texts.liftLimit(quotedLimit(old.text, facts)));
  }
}

function changeEquipment({ addEquipment = [], dropEquipment = [] }: Change, draft: Draft, facts: ChatFacts): void {
  const { language, setup: { equipment } } = facts;
  const texts = OFFER_TEXTS[language];
  const namesOf = (ids: EquipmentId[]) => ids.map((id) => OBSTACLE_TEXTS[language].equipmentNames[id]);
  const named = dropEquipment.slice(0, EQUIPMENT_IDS.length)
    .flatMap((words) => EQUIPMENT_IDS.find((id) => id === words) ?? readEquipment(words.slice(0, 100)).has);
  const added = EQUIPMENT_IDS.filter((id) => addEquipment.includes(id) && !equipment.includes(id));
  const dropped = equipment.filter((id) => named.includes(id) && id !== "bodyweight");
  if (added.length > 0) draft.parts.push(texts.addEquipment(formatList(namesOf(added), language)));
  if (dropped.length > 0) {
    draft.remove.equipment = dropped;
    draft.parts.push(texts.dropEquipment(formatList(namesOf(dropped), language)));
  }
  if (dropped.length === equipment.length && dropped.length > 0 && added.length === 0) added.push("bodyweight");
  if (added.length > 0) draft.add.equipment = added;
  // A gym stands for everything, so only a limit can take one piece out of it.
  if (equipment.includes("fullGym") && !dropped.includes("fullGym")) {
    for (const name of namesOf([...new Set(named)])) {
      addLimit(texts.noMore(name.replace(/^(?:a|einen?|ein|una?) /, "")), draft, facts);
    }
  }
}

function changeValues({ days, minutes, weekdays, unit, style }: Change, draft: Draft, facts: ChatFacts): void {
  const { language, setup } = facts;
  const texts = OFFER_TEXTS[language];
  const set = <K extends keyof SetupValues>(
    key: K,
    value: SetupValues[K] | undefined,
    say: (value: SetupValues[K]) => string,
  ) => {
    if (value === undefined || String(value) === String(setup[key])) return;
    draft.set[key] = value;
    draft.parts.push(say(value));
  };
  const chosen = weekdays?.length ? WEEKDAYS.filter((day) => weekdays.includes(day)) : undefined;
  set("trainingDays", days ?? chosen?.length, texts.days);
  set(
    "weekdays",
    chosen,
    (all) => texts.weekdays(formatList(all.map((day) => formatWeekday(day, language)), language)),
  );
  set("sessionMinutes", minutes, texts.minutes);
  set("unit", unit, texts.unit);
  set("coachingStyle", style, texts.style);
}
