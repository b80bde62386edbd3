import type { FileError, Question, RowProblem } from "../problems.ts";
import type { ImportMessages } from "./messages.ts";

export const IMPORT_MESSAGES: ImportMessages = { fileError, rowProblem, question };

function question(question: Question): string {
  return question.option === "unit"
    ? "The file names no unit. Are its loads in kg or lb?"
    : `The date "${question.value}" on line ${question.line} can be read two ways. Is the day or the month first?`;
}

function fileError(error: FileError): string {
  switch (error.code) {
    case "tooLarge": {
      const [size, limit] = [error.megabytes.toLocaleString("en"), error.mostMegabytes];
      return `The file is too large: ${size} MB, and the limit is ${limit} MB. Check that it is your workout export.`;
    }
    case "notText":
      return "The file is not CSV text in the UTF-8 encoding. Use the export as Strong or Hevy wrote it, unpack it " +
        'if it is a ZIP archive, or save it from Excel or Numbers as "CSV UTF-8".';
    case "empty":
      return "The file is empty. Export your workouts from Strong or Hevy again.";
    case "notAnExport":
      return "This is not a CSV export of workouts from Strong or Hevy: no header row names the columns for date, " +
        `exercise, set, weight and reps. It starts with "${error.firstLine}".`;
    case "missingColumns": {
      const columns = error.columns.join(", ");
      return `The header is missing columns that a Strong or Hevy export has: ${columns}. Export your workouts again.`;
    }
    case "noWorkouts":
      return "The file has a header but no workouts. Check that the app holds your history, and export it again.";
    case "unreadableRows": {
      const { line } = error.first;
      const reason = rowProblem(error.first);
      return `The file's rows cannot be read. The first fault is on line ${line}: ${reason}`;
    }
  }
}

function rowProblem({ reason, column = "", value = "" }: RowProblem): string {
  const cell = `"${value}" under ${column}`;
  switch (reason) {
    case "badDate":
      return value ? `${cell} is not a date.` : "The date is missing.";
    case "badNumber":
      return `${cell} is not a valid number.`;
    case "ambiguousNumber":
      return `${cell} could be thousands or decimals. Write it without a thousands separator.`;
    case "badUnit":
      return `${cell} is not a known unit.`;
    case "noExercise":
      return "The exercise name is missing.";
    case "tooFewCells":
      return "The row has too few columns to be a set.";
    case "tooManyCells":
      return "The row has more columns than the header. A value that holds the separator needs quotes.";
    case "cutOff":
      return "The file is cut off in the middle of this row. Export it again before you import it.";
    case "repeatedWorkout":
      return "The same workout stands earlier in the file.";
    case "valueLeftOut":
      return `${cell} is not a possible value, so the row was read without it.`;
    case "partialRep":
      return `${cell} was rounded down to whole reps.`;
    case "unknownSetType":
      return `${cell} is not a known kind of set, so it counts as a working set.`;
    case "textShortened":
      return `${cell} was too long and was shortened.`;
  }
}
