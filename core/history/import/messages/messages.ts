import type { FileError, Question, RowProblem } from "../problems.ts";

/** Each language has a file of its own, so that the app loads only one. */
export interface ImportMessages {
  /** Why a file could not be read, and what to do about it. */
  fileError: (error: FileError) => string;
  /** What was wrong with a row, without its line number. */
  rowProblem: (problem: RowProblem) => string;
  question: (question: Question) => string;
}
