import { fold, wholeWordsOf, wordsOf } from "../../../../core/language/fold.ts";
import type { EquipmentId } from "../../../../core/protocol/equipment.ts";
import {
  readEquipment,
  readGoalKind,
  readLimits,
  readUnit,
  readWeekdays,
  type Statement,
  statementsOf,
} from "../../../../core/training/limits/mod.ts";
import type { Answers, Step } from "../../../onboarding/answers.ts";
import type { TypedAnswer } from "../../coach.ts";
import { goalOf, isAboutBodyWeight, isAiming, isTheme, namesGoal } from "./goal.ts";
import { afterRemoval, afterRetraction, filingOf, withNewLimits } from "./limit_texts.ts";
import { takeStyle, takeUnit } from "./manner.ts";
import { takeAnyDay, takeNoEquipment, takeNoLimits } from "./nothing.ts";
import { takeExperience, takePerson } from "./person.ts";
import { takeLoneNumbers, takeSchedule } from "./schedule.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { TypedText } from "./typed_text.ts";

const REVISING: readonly Step[] = ["mission", "summary", "edit"];
const REPLACING =
  /\b(?:only|just|instead|switch\w*|change\w*|nur|statt|ander\w*|wechs\w+|solo|solamente|en vez|cambi\w+)\b/;
const ADDING = /\b(?:also|add|too|auch|zusatzlich|dazu|tambien|anade|ademas)\b/;
const EVERYTHING = /\b(?:everything|all of it|the (?:works|lot)|fully equipped|alles|todo)\b/;
const NO_WEIGHTS =
  /\b(?:home|floor|chair|towel|backpack|trx|rings|rope|park|outside|outdoors|myself|zuhause|hause|daheim|stuhl|schlingentrainer|ringe|springseil|draussen|casa|silla|mochila|anillas|comba|parque)\b/;
const GOAL_WORD = /\b(?:goal|ziel|objetivo|meta)\b/i;
/** "The goal is wrong" and "that is my goal" name none. */
const ONLY_OF_THE_GOAL =
  /^(?:(?:thats?|this|its?|is|not|my|the|das|ist|nicht|mein|es[eo]?|no|mi|el) )+(?:goal|ziel|objetivo|meta)(?: (?:is|ist|esta|es|wrong|falsch|stimmt|nicht|mal|not|right))*$/;

/** A statement, with the question that it was written for. */
type Said = Statement & Pick<Section, "asked">;

function defined(answers: Answers): Answers {
  return Object.fromEntries(Object.entries(answers).filter(([, value]) => value !== undefined));
}

function linesOf(said: readonly Said[]): string {
  return said.map(({ text }) => text).join("\n");
}

/** The answers that are a number or one of a few words. What is left of the section stays in `text`. */
function takeValues(text: TypedText, asked: Step): Answers {
  const isAnyOfSome = /\bany \d/.test(text.plain);
  const values: Answers = {
    ...takePerson(text),
    ...takeSchedule(text, asked),
    experience: takeExperience(text, asked === "experience"),
    unit: takeUnit(text, asked === "unit"),
    coachingStyle: takeStyle(text, asked === "coachingStyle"),
    equipment: takeNoEquipment(text, asked === "equipment") ? ["bodyweight"] : undefined,
    weekdays: takeAnyDay(text, asked === "weekdays") || isAnyOfSome ? [] : undefined,
    noLimits: takeNoLimits(text, asked === "limits") || undefined,
  };
  const isCorrection = (asked === "summary" || asked === "edit") && wordsOf(text.plain).length <= 6 &&
    statementsOf(text.plain).every(({ topics }) => topics.length === 0);
  // In "change the days to 4" the thing comes first, and "make it 60" names none.
  const [number] = isCorrection ? takeLoneNumbers(text) : [];
  const isOfDays = /\b(?:days|tage|dias)\b/.test(text.plain) || (number! <= 7 && !/\bmin/.test(text.plain));
  if (number !== undefined) values[isOfDays ? "trainingDays" : "sessionMinutes"] ??= number;
  return defined(values);
}

function equipmentIn(
  said: readonly Said[],
  saysNone: boolean,
  { known, step, text }: TypedAnswer,
): EquipmentId[] | undefined {
  // Once it is settled, a limit that names a machine does not reopen it.
  const open = said.filter(({ topics, asked, text }) =>
    asked === "equipment" ||
    (topics.includes("equipment") && !(known.equipment && step === "limits" && !/\b(?:have|hab|tengo)/.test(text)))
  );
  const { has, lacks } = readEquipment(linesOf(open));
  const owned = has.filter((id) => id !== "bodyweight");
  const isReplaced = saysNone ||
    (has.length > 0 && (REPLACING.test(fold(text)) && !ADDING.test(fold(text)) || has.includes("fullGym")));
  if (known.equipment && owned.length + lacks.length === 0 && !isReplaced) return undefined;
  const kept = isReplaced ? [] : known.equipment?.filter((id) => id !== "bodyweight" && !lacks.includes(id)) ?? [];
  if (kept.length + owned.length > 0) return [...new Set([...kept, ...owned])];
  const answer = fold(linesOf(said.filter(({ asked }) => asked === "equipment")));
  if (!saysNone && EVERYTHING.test(answer) && !lacks.includes("fullGym")) return ["fullGym"];
  const hasNone = saysNone || has.length > 0 || known.equipment ||
    (answer && (lacks.length > 0 || NO_WEIGHTS.test(answer)));
  return hasNone ? ["bodyweight"] : undefined;
}

function weekdaysIn(said: readonly Said[], { known: { weekdays = [] }, text }: TypedAnswer): Answers["weekdays"] {
  const dated = said.filter(({ topics, asked }) => topics.includes("days") && asked !== "limits");
  const { wanted, barred } = readWeekdays(linesOf(dated));
  if (wanted.length === 0) return barred.length > 0 && dated.some(({ asked }) => asked === "weekdays") ? [] : undefined;
  // "Saturday instead of Friday" and "also Sunday" keep the other days.
  const isPartial = wanted.length < weekdays.length && !/\b(?:only|just|nur|solo)\b/.test(fold(text)) &&
    (barred.some((day) => weekdays.includes(day)) ||
      ADDING.test(fold(text)));
  return isPartial ? [...weekdays.filter((day) => !barred.includes(day)), ...wanted] : wanted;
}

function isMission(said: readonly Said[], { text, step }: TypedAnswer): boolean {
  const isPlain = said.every(({ stance, topics }) =>
    stance !== "against" && stance !== "dislike" && !topics.includes("days")
  );
  const isAim = /\d/.test(text) || isAiming(text) || readGoalKind(text) || (wordsOf(text).length > 2 && isTheme(text));
  const isOther = /[?¿]|\b(?:love|mag|encanta\w*)\b/i.test(text) || GOAL_WORD.test(text) || isAboutBodyWeight(text);
  return step === "mission" && isPlain && Boolean(isAim) && !isOther;
}

/** Reads all that a typed message answers, whichever question was asked. */
export function understandByRules(typed: TypedAnswer): Answers {
  const { step, known } = typed;
  const text = typed.text.replace(/(?<=\p{L} )'?n'?(?= \p{L})/gu, "and");
  const isRevising = REVISING.includes(step);
  const left = isRevising && known.limits ? afterRemoval(known.limits, text) : undefined;
  if (left) return left.length < known.limits!.length ? { limits: left } : {};
  const stated: Answers = {};
  const all = sectionsOf(text, step).flatMap(({ text, asked }): Said[] => {
    const typedText = new TypedText(text);
    Object.assign(stated, { ...takeValues(typedText, asked), ...stated });
    return statementsOf(typedText.rest).map((statement) => ({ ...statement, asked }));
  }).filter(({ text }) => !ONLY_OF_THE_GOAL.test(wholeWordsOf(text).join(" ")));
  let limits = known.limits ?? [];
  const said = all.filter((statement) => {
    const before = limits.length;
    if (isRevising || step === "limits") limits = afterRetraction(limits, statement);
    return limits.length === before;
  });

  stated.equipment = equipmentIn(said, stated.equipment !== undefined, typed);
  stated.weekdays = weekdaysIn(said, typed) ?? stated.weekdays;
  const equipment = stated.equipment ?? known.equipment;
  const aims = said.filter((statement) =>
    statement.asked === "goal" || (isRevising && GOAL_WORD.test(text))
      ? namesGoal(statement, true)
      : isRevising && statement.topics.length === 0 && namesGoal(statement, false)
  );
  const filed = Map.groupBy(said, (statement) =>
    // A goal's loads are aims and its lifts are featured, but its sore back is a limit too.
    aims.includes(statement) && !statement.hurts && readLimits([statement.text]).medical.length === 0
      ? undefined
      : filingOf(statement, { isAsked: statement.asked === "limits", equipment }));
  const [newLimits = [], wishes = []] = (["limit", "wish"] as const).map((filing) =>
    filed.get(filing)?.map(({ text }) => text)
  );
  const isOnlyNews = Object.keys(defined(stated)).length + newLimits.length === 0 && said.length === all.length;
  if (isOnlyNews && isMission(said, typed)) return { mission: text };

  // "Bigger arms" is a goal where nothing else is said, and so are words that we do not know.
  const isOwnTheme = step === "goal" && isOnlyNews && said.every(({ stance }) => stance !== "dislike") &&
    (wishes.length > 0 || isTheme(text)) && !isAboutBodyWeight(text);
  const forBody = filed.get("wish")?.filter(({ asked, stance, topics }) =>
    asked === "goal" && stance === "like" && topics.join() === "body"
  );
  stated.goal = goalOf(aims.length > 0 ? aims : forBody ?? [], typed.language) ?? (isOwnTheme ? text : undefined);
  if (newLimits.length > 0 || said.length < all.length) stated.limits = withNewLimits(limits, newLimits);
  const newWishes = wishes.filter((wish) => !stated.goal?.includes(wish));
  if (newWishes.length > 0) stated.wishes = [...known.wishes ?? [], ...newWishes];
  if (!known.unit) {
    stated.unit ??= readUnit([...newLimits.filter((limit) => !isAboutBodyWeight(limit)), stated.goal].join("\n"));
  }
  // An answer that only clears something ("bench is fine") still answers the question.
  const clears =
    said.some(({ asked, stance, topics }) => asked === "limits" && stance === "fine" && topics.length > 0) ||
    (step === "limits" && /^\W*(?:no|nein|nope) ?[,.]/i.test(text));
  if (clears && newLimits.length === 0 && !/[?¿]/.test(text)) stated.noLimits = true;
  return defined(stated);
}
