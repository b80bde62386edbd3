/** Reading Strong, Hevy and our own exports. It brings Papa Parse along, so the app loads it only when needed. */
export { DATE_ORDERS, type DateOrder } from "./dates.ts";
export { IMPORT_MESSAGES as ENGLISH_MESSAGES } from "./messages/en.ts";
export { type ImportPlan, type NameChoices, planImport } from "./plan_import.ts";
export { type FileError, MOST_FILE_BYTES, type Question, type RowProblem, tooLarge } from "./problems.ts";
export {
  type FileSummary,
  type HistoryFile,
  type NamedExercise,
  readHistoryFile,
  type ReadOptions,
} from "./read_history_file.ts";
