/** Why a row was left out. */
export type SkipReason =
  | "badDate"
  | "badNumber"
  | "ambiguousNumber"
  | "badUnit"
  | "noExercise"
  | "tooFewCells"
  | "tooManyCells"
  | "cutOff"
  | "repeatedWorkout";

/** Why a row was read, but not quite as it stands. */
export type ChangeReason = "valueLeftOut" | "partialRep" | "unknownSetType" | "textShortened";

/** Something wrong with one row. `messages/` puts it into words. */
export interface RowProblem<Reason = SkipReason | ChangeReason> {
  /** Where the row starts in the file, counted from 1. */
  line: number;
  reason: Reason;
  /** The column's name and the start of the cell, as the file spells them. */
  column?: string;
  value?: string;
}

/** Why nothing could be read. `messages/` puts it into words. */
export type FileError =
  | { code: "tooLarge"; megabytes: number; mostMegabytes: number }
  | { code: "notText" }
  | { code: "empty" }
  | { code: "notAnExport"; firstLine: string }
  | { code: "missingColumns"; columns: string[] }
  | { code: "noWorkouts" }
  | { code: "unreadableRows"; first: RowProblem<SkipReason> };

/** What the file leaves open, and only the athlete can settle. Each is named after the option that answers it. */
export type Question = { option: "unit" } | { option: "dateOrder"; line: number; value: string };

export const MOST_FILE_BYTES = 50 * 1024 * 1024;

const EXCERPT_LENGTH = 60;

/** The start of a file's text, fit to be quoted in a message. */
export function excerpt(text: string): string {
  const start = text.slice(0, EXCERPT_LENGTH).toWellFormed().replace(/\p{Cc}/gu, " ").trim();
  return text.length > EXCERPT_LENGTH ? `${start}…` : start;
}

export function tooLarge(bytes: number): FileError {
  const megabytesOf = (size: number) => Math.ceil(size / 1024 / 1024);
  return { code: "tooLarge", megabytes: megabytesOf(bytes), mostMegabytes: megabytesOf(MOST_FILE_BYTES) };
}
