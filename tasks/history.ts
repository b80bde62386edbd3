import { History } from "../core/history/history.ts";
import {
  type DateOrder,
  ENGLISH_MESSAGES,
  type FileError,
  type FileSummary,
  type HistoryFile,
  MOST_FILE_BYTES,
  type Question,
  readHistoryFile,
  type RowProblem,
  tooLarge,
} from "../core/history/import/mod.ts";
import { exerciseKey, type Session } from "../core/history/session.ts";
import { bestsOf, formatSet } from "../core/history/summaries.ts";
import { formatDate, formatNumber } from "../core/language/format.ts";
import type { Unit } from "../core/units.ts";
import { CommandError } from "./errors.ts";

interface HistoryOptions {
  unit?: Unit;
  dateOrder?: DateOrder;
  json?: boolean;
}

type ReadFile = Exclude<HistoryFile, { status: "failed" }>;

const FORMAT_NAMES = { strong: "Strong", hevy: "Hevy", t4l: "T4L" } as const;

/** How much of each list the plain output shows. The JSON has all of it. */
const SHOWN = { exercises: 10, names: 30, rows: 20 };

/** Reads a Strong or Hevy export and says what is in it. It stores nothing. */
export async function history(file: string, options: HistoryOptions): Promise<void> {
  const result = readHistoryFile(await readBytes(file), options);
  if (result.status === "failed") throw refusal(file, result.error);
  console.log(options.json ? JSON.stringify(report(result), null, 2) : describe(result, options.unit));
}

/** A pipe has no size to check beforehand, so the reading itself also stops past the limit. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes: number;
  try {
    const { size, isDirectory } = await Deno.stat(path);
    if (isDirectory) throw new Error("It is a folder. Name the CSV file itself.");
    bytes = size > MOST_FILE_BYTES ? size : 0;
    for await (const chunk of bytes > 0 ? [] : (await Deno.open(path)).readable) {
      if ((bytes += chunk.length) > MOST_FILE_BYTES) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    const reason = cause instanceof Deno.errors.NotFound ? "There is no such file." : (cause as Error).message;
    throw new CommandError(`Cannot read ${path}. ${reason}`, { cause });
  }
  if (bytes > MOST_FILE_BYTES) throw refusal(path, tooLarge(bytes));
  return await new Blob(chunks).bytes();
}

function refusal(file: string, error: FileError): CommandError {
  return new CommandError(`Cannot read ${file}. ${ENGLISH_MESSAGES.fileError(error)}`);
}

function report(result: ReadFile): object {
  const { summary } = result;
  const inWords = (row: RowProblem) => ({ line: row.line, reason: ENGLISH_MESSAGES.rowProblem(row), code: row.reason });
  return {
    format: summary.format,
    workouts: summary.workouts,
    sets: summary.sets,
    exercises: summary.exercises.length,
    unknownExercises: summary.unknownExercises,
    skippedRows: summary.skippedRows.map(inWords),
    changedRows: summary.changedRows.map(inWords),
    restTimerRows: summary.restTimerRows,
    noteRows: summary.noteRows,
    firstDate: summary.dates?.first ?? null,
    lastDate: summary.dates?.last ?? null,
    units: result.status === "ready" ? unitsOf(result.sessions) : null,
    assumedDistanceUnit: summary.assumedDistanceUnit ?? null,
    questions: questionsOf(result).map((question) => ({ option: question.option, message: advice(question) })),
    byExercise: exerciseLines(result),
  };
}

function describe(result: ReadFile, givenUnit: Unit | undefined): string {
  const { summary } = result;
  const { dates, workouts, sets, exercises, unknownExercises } = summary;
  const span = dates && [...new Set([dates.first, dates.last])].map((date) => formatDate(date, "en", "full"));
  const counts = [count(workouts, "workout"), count(sets, "set"), count(exercises.length, "exercise")];
  const problemLines = (rows: readonly RowProblem[]) =>
    rows.slice(0, SHOWN.rows).map((row) => `Line ${row.line}: ${ENGLISH_MESSAGES.rowProblem(row)}`);
  return [
    `${FORMAT_NAMES[summary.format]} export${span ? `, ${span.join(" to ")}` : ""}\n${counts.join(", ")}`,
    [...questionsOf(result).map(advice), ...remarks(result, givenUnit)].join("\n"),
    section("Most trained", table(exerciseLines(result, SHOWN.exercises)), exercises.length),
    section(
      "Not in the catalogue, so kept as your own exercises",
      unknownExercises.slice(0, SHOWN.names),
      unknownExercises.length,
    ),
    section("Read with a change", problemLines(summary.changedRows), summary.changedRows.length),
    section("Skipped rows", problemLines(summary.skippedRows), summary.skippedRows.length) || "No row was skipped.",
  ].filter(Boolean).join("\n\n").replace(/[^\P{Cc}\n]/gu, " ");
}

function questionsOf(result: ReadFile): Question[] {
  return result.status === "needsAnswers" ? result.questions : [];
}

function advice(question: Question): string {
  return question.option === "unit"
    ? "The unit is unknown: the file names none, so no loads are shown. Add --unit kg or --unit lb."
    : `The date "${question.value}" on line ${question.line} is ambiguous, so no dates or loads are shown. ` +
      "Add --date-order dmy if the day comes first, or --date-order mdy if the month does.";
}

function remarks(result: ReadFile, givenUnit: Unit | undefined): string[] {
  const { assumedDistanceUnit, restTimerRows, noteRows } = result.summary;
  const units = result.status === "ready" ? unitsOf(result.sessions) : [];
  const otherRows = [restTimerRows && count(restTimerRows, "rest timer"), noteRows && count(noteRows, "note")];
  return [
    givenUnit && units.length > 0 && !units.includes(givenUnit) &&
    `The file says that its loads are in ${units[0]}, so --unit ${givenUnit} is not used.`,
    assumedDistanceUnit &&
    `Distances name no unit and are read as ${assumedDistanceUnit === "km" ? "kilometres" : "miles"}.`,
    restTimerRows + noteRows > 0 && `Rows that are not sets: ${otherRows.filter(Boolean).join(" and ")}.`,
  ].filter((remark) => typeof remark === "string");
}

function unitsOf(sessions: readonly Session[]): Unit[] {
  const units = new Set<Unit>();
  for (const { exercises } of sessions) {
    for (const { sets } of exercises) for (const { load } of sets) if (load) units.add(load.unit);
  }
  return [...units].sort();
}

type ExerciseLine = FileSummary["exercises"][number] & { bestSet?: string; bestDate?: string };

function exerciseLines(result: ReadFile, most = Infinity): ExerciseLine[] {
  // Two names may stand for one catalogue exercise, but each line speaks of its own name's sets.
  const byName = (session: Session) => ({
    ...session,
    exercises: session.exercises.map(({ name, sets }) => ({ name, sets })),
  });
  const log = new History(result.status === "ready" ? result.sessions.map(byName) : []);
  return result.summary.exercises.slice(0, most).map((exercise) => {
    const bests = bestsOf(log, exerciseKey({ name: exercise.name }), "kg");
    const best = bests.heaviest ?? bests.longestDistance ?? bests.mostReps ?? bests.longestHold;
    return best ? { ...exercise, bestSet: formatSet(best.set, "en"), bestDate: best.date } : exercise;
  });
}

function table(lines: readonly ExerciseLine[]): string[] {
  const widest = (textOf: (line: ExerciseLine) => string) => Math.max(...lines.map((line) => textOf(line).length));
  const setsOf = ({ sets }: ExerciseLine) => count(sets, "set");
  return lines.map((line) =>
    `${line.name.padEnd(widest(({ name }) => name))}  ${setsOf(line).padStart(widest(setsOf))}` +
    (line.bestDate ? `  best ${line.bestSet} on ${formatDate(line.bestDate, "en", "full")}` : "")
  );
}

function section(title: string, lines: readonly string[], total: number): string {
  const more = total > lines.length ? [`and ${formatNumber(total - lines.length, "en")} more (--json lists all)`] : [];
  return total === 0 ? "" : [`${title}:`, ...lines, ...more].join("\n  ");
}

function count(amount: number, noun: string): string {
  return `${formatNumber(amount, "en")} ${noun}${amount === 1 ? "" : "s"}`;
}
