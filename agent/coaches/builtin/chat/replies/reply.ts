import { daysBetween, type LocalDate } from "../../../../../core/calendar.ts";
import { formatDate } from "../../../../../core/language/format.ts";
import { exerciseById } from "../../../../../core/training/catalogue/catalogue.ts";
import { endDateOf } from "../../../../../core/training/schedule.ts";
import type { Change } from "../../../../chat/change_schema.ts";
import { dayOf, titleOf } from "../../../../chat/describe.ts";
import type { ChatFacts } from "../../../../chat/facts.ts";
import { nameOf, plannedVariation } from "../../../../chat/lifts.ts";
import { comingOf, type Entry, entryOn, exerciseIdsOf, slotsOn } from "../../../../chat/plan.ts";
import type { Period } from "../days.ts";
import type { Reading } from "../reading.ts";
import { DE_REPLIES } from "../texts/de.ts";
import { EN_REPLIES } from "../texts/en.ts";
import { ES_REPLIES } from "../texts/es.ts";

export interface Suggestion {
  label: string;
  message: string;
}

export interface Answer {
  /** It may be empty beside a change, whose own text follows it. */
  reply: string;
  change?: Change;
  choices?: Suggestion[];
}

export type Replier = (reading: Reading, facts: ChatFacts) => Answer;

/** The most exercises, days or periods that one question is answered for. */
export const MOST_SUBJECTS = 4;

export function textsOf({ language }: ChatFacts): typeof EN_REPLIES {
  return { en: EN_REPLIES, de: DE_REPLIES, es: ES_REPLIES }[language];
}

type Piece = string | false | undefined;

export function sentences(...pieces: Piece[]): string {
  return pieces.filter(Boolean).join(" ");
}

export function lines(...pieces: Piece[]): string {
  return pieces.filter(Boolean).join("\n");
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function choice(message: string, label = message): Suggestion {
  return { label, message };
}

/** Several answers as one, with no text said twice. */
export function joined(answers: readonly Answer[]): Answer {
  const reply = [...new Set(answers.map(({ reply }) => reply))].filter(Boolean).join("\n\n");
  return {
    reply,
    change: answers.find(({ change }) => change)?.change,
    choices: answers.flatMap(({ choices = [] }) => choices),
  };
}

/** A day at the start of a line: "Today (Tuesday 5 January)". */
export function headingOf(date: LocalDate, facts: ChatFacts): string {
  const near = textsOf(facts).near[daysBetween(facts.today, date)];
  const day = dayOf(date, facts);
  return near ? `${near} (${day})` : day[0]!.toUpperCase() + day.slice(1);
}

export function periodHeading({ from, to }: Period, facts: ChatFacts): string {
  if (from === to) return headingOf(from, facts);
  const style = from.slice(0, 4) === facts.today.slice(0, 4) && to.slice(0, 4) === from.slice(0, 4) ? "day" : "full";
  return textsOf(facts).range(formatDate(from, facts.language, style), formatDate(to, facts.language, style));
}

/** The next workout after a day, or why there is none. */
export function whatFollows(facts: ChatFacts, after = ""): Answer {
  const texts = textsOf(facts);
  const next = comingOf(facts).find(({ date }) => date > after);
  if (next) return { reply: texts.upNext(titleOf(next.workout, facts), dayOf(next.date, facts)) };
  const reply = facts.active ? texts.blockOver(dayOf(endDateOf(facts.active), facts)) : texts.noBlock;
  return facts.isPlanning
    ? { reply: sentences(reply, texts.blockComing) }
    : { reply, choices: [choice(texts.say.newBlock)] };
}

/** The coming workouts that a title, an exercise or a muscle names: "Push", "squats", "leg day". */
export function workoutsNamed({ title, muscles, lifts: [lift] }: Reading, facts: ChatFacts): Entry[] {
  const coming = comingOf(facts);
  const titled = coming.filter(({ workout }) => workout.title === title);
  if (titled.length > 0) return titled;
  const key = lift && plannedVariation(lift, facts);
  const holding = key ? coming.filter((entry) => exerciseIdsOf(entry).includes(key)) : [];
  if (holding.length > 0) return holding;
  const trains = (entry: Entry, count: number) =>
    slotsOn(entry, facts).slice(0, count).some(({ exerciseId }) =>
      muscles.includes(exerciseById(exerciseId)?.primary[0]!)
    );
  const led = coming.filter((entry) => trains(entry, 1));
  return led.length > 0 ? led : coming.filter((entry) => trains(entry, Infinity));
}

/** The open workout that a message is about: by its day, by its name, or else the next. */
export function workoutMeant(reading: Reading, facts: ChatFacts): Entry | undefined {
  const [day] = reading.days;
  const entry = day && entryOn(day.coming, facts);
  if (day) return entry?.standing === "planned" ? entry : undefined;
  return workoutsNamed(reading, facts)[0] ?? comingOf(facts)[0];
}

/** Asks for the exercise, with those of the workout at hand to tap. */
export function askForLift(reading: Reading, facts: ChatFacts, say: (name: string) => string): Answer {
  const entry = workoutMeant(reading, facts);
  const keys = entry
    ? slotsOn(entry, facts).map(({ exerciseId }) => exerciseId)
    : facts.history.exerciseKeys().map(({ key }) => key);
  const names = keys.slice(0, MOST_SUBJECTS).map((key) => nameOf(key, facts));
  return { reply: textsOf(facts).whichLift, choices: names.map((name) => choice(say(name), name)) };
}
