import type { LocalDate } from "../../calendar.ts";
import { matchExercise } from "../../training/catalogue/match.ts";
import type { Unit } from "../../units.ts";
import { dateOf, type Session } from "../session.ts";
import type { Format } from "./columns.ts";
import type { DateOrder } from "./dates.ts";
import {
  type ChangeReason,
  type FileError,
  MOST_FILE_BYTES,
  type Question,
  type RowProblem,
  type SkipReason,
  tooLarge,
} from "./problems.ts";
import { sessionsOf } from "./sessions.ts";
import { findTable, forEachRow } from "./table.ts";
import { type Workout, WorkoutReader } from "./workout_reader.ts";

/** Answers to what a file may leave open. What the file itself says always wins. */
export interface ReadOptions {
  unit?: Unit;
  dateOrder?: DateOrder;
  /** For distances that name no unit. By default they are kilometres beside kg, and miles beside lb. */
  distanceUnit?: "km" | "mi";
}

/** One of a file's distinct exercise names. */
export interface NamedExercise {
  name: string;
  /** Absent when the catalogue does not know the name. */
  exerciseId?: string;
  sets: number;
}

/** What a file holds, for a preview. None of it depends on a guess. */
export interface FileSummary {
  format: Format;
  workouts: number;
  sets: number;
  /** The most used first. */
  exercises: NamedExercise[];
  /** The names that stay the athlete's own exercises unless they choose otherwise, the most used first. */
  unknownExercises: string[];
  skippedRows: RowProblem<SkipReason>[];
  changedRows: RowProblem<ChangeReason>[];
  restTimerRows: number;
  noteRows: number;
  /** Absent while the order of day and month is open. */
  dates?: { first: LocalDate; last: LocalDate };
  /** Set when distances named no unit and were read in this one. */
  assumedDistanceUnit?: "km" | "mi";
}

/** A file with open questions gives no sessions, so that nothing guessed can reach the log. Ask, and read it again. */
export type HistoryFile =
  | { status: "ready"; summary: FileSummary; sessions: Session[] }
  | { status: "needsAnswers"; summary: FileSummary; questions: Question[] }
  | { status: "failed"; error: FileError };

/** With this many rows skipped and fewer read, the rest of the file is not worth the time and memory. */
const MOST_SKIPPED_ROWS = 10_000;

/** Reads a CSV export of Strong, of Hevy or of our own. It never throws, and its cost grows in step with the file. */
export function readHistoryFile(bytes: Uint8Array, options: ReadOptions = {}): HistoryFile {
  if (bytes.length > MOST_FILE_BYTES) return failed(tooLarge(bytes.length));
  let text: string;
  try {
    // As a stream, a file that was cut inside a character loses only that character.
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return failed({ code: "notText" });
  }
  const table = findTable(text);
  if ("code" in table) return failed(table);

  let needsUnit = false;
  let assumedDistanceUnit: ReadOptions["distanceUnit"];
  const load = () => {
    needsUnit ||= !options.unit;
    return options.unit;
  };
  const distance = () => {
    const unit = options.distanceUnit ? undefined : table.layout.loadUnit ?? load();
    return assumedDistanceUnit = options.distanceUnit ?? (unit && (unit === "kg" ? "km" : "mi"));
  };
  const reader = new WorkoutReader(table, { load, distance });
  const { workouts, skippedRows, changedRows, counts } = reader;
  const hopeless = () => skippedRows.length > Math.max(MOST_SKIPPED_ROWS, 2 * counts.sets);
  forEachRow(table, (row) => {
    reader.read(row);
    return !hopeless();
  });
  if (workouts.length === 0 || hopeless()) {
    return failed(skippedRows[0] ? { code: "unreadableRows", first: skippedRows[0] } : { code: "noWorkouts" });
  }

  const exercises = matchNames(workouts);
  const summary: FileSummary = {
    format: table.layout.format,
    workouts: workouts.length,
    ...counts,
    exercises,
    unknownExercises: exercises.filter(({ exerciseId }) => !exerciseId).map(({ name }) => name),
    skippedRows,
    changedRows,
    ...(assumedDistanceUnit && { assumedDistanceUnit }),
  };

  const questions: Question[] = needsUnit ? [{ option: "unit" }] : [];
  const dateOrder = settleDateOrder(workouts, options.dateOrder);
  if (typeof dateOrder !== "string") return { status: "needsAnswers", summary, questions: [...questions, dateOrder] };
  const sessions = sessionsOf(workouts, dateOrder);
  summary.dates = { first: dateOf(sessions[0]!), last: dateOf(sessions.at(-1)!) };
  return questions.length > 0 ? { status: "needsAnswers", summary, questions } : { status: "ready", summary, sessions };
}

function failed(error: FileError): HistoryFile {
  return { status: "failed", error };
}

/** Gives each exercise its catalogue id, looking up each name once. Our own export already says which are the athlete's. */
function matchNames(workouts: readonly Workout[]): NamedExercise[] {
  const byName = new Map<string, NamedExercise>();
  for (const workout of workouts) {
    for (const exercise of workout.exercises) {
      const { name } = exercise;
      let named = byName.get(name);
      if (!named) {
        const exerciseId = workout.id ? exercise.exerciseId : matchExercise(name)?.id;
        byName.set(name, named = { name, ...(exerciseId && { exerciseId }), sets: 0 });
      }
      named.sets += exercise.sets.length;
      if (!workout.id && named.exerciseId) exercise.exerciseId ??= named.exerciseId;
    }
  }
  return [...byName.values()].sort((a, b) => b.sets - a.sets);
}

function settleDateOrder(workouts: readonly Workout[], answer: DateOrder | undefined): DateOrder | Question {
  const open = workouts.find(({ start, end }) => start.dmy !== start.mdy || end?.dmy !== end?.mdy);
  if (!open) return "dmy";
  const proven = new Set(workouts.flatMap(({ start, end }) => start.proves ?? end?.proves ?? []));
  if (proven.size === 1) return [...proven][0]!;
  return answer ?? { option: "dateOrder", line: open.line, value: open.dateText };
}
