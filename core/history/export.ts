// @ts-types="@types/papaparse"
import Papa from "papaparse";
import type { LoggedExercise, LoggedSet, Session } from "./session.ts";
import { guardText } from "./spreadsheet_text.ts";

/** A set in its place. An exercise without sets, or a session without exercises, still gets a row. */
interface ExportRow {
  session: Session;
  exercise?: LoggedExercise;
  exerciseNumber?: number;
  set?: LoggedSet;
  setNumber?: number;
}

const typed = (text: string | undefined) => text && guardText(text);

/** Strong's names where it has the column, so that other tools read the file too. Notes stand once, on their first row. */
const COLUMNS: Record<string, (row: ExportRow) => string | number | undefined> = {
  "Date": ({ session }) => session.startedAt.replace("T", " "),
  "Workout Name": ({ session }) => typed(session.title),
  "Duration (sec)": ({ session }) => session.durationSeconds,
  "Exercise Name": ({ exercise }) => typed(exercise?.name),
  "Set Order": ({ setNumber }) => setNumber ?? "Note",
  "Set Type": ({ set }) => set?.kind,
  "Weight": ({ set }) => set?.load?.value,
  "Weight Unit": ({ set }) => set?.load?.unit,
  "Reps": ({ set }) => set?.reps,
  "RPE": ({ set }) => set?.rpe,
  "Distance (meters)": ({ set }) => set?.meters,
  "Seconds": ({ set }) => set?.seconds,
  "Notes": ({ exercise, setNumber = 1 }) => setNumber === 1 ? typed(exercise?.notes) : undefined,
  "Workout Notes": ({ session, exerciseNumber = 1, setNumber = 1 }) =>
    exerciseNumber === 1 && setNumber === 1 ? typed(session.notes) : undefined,
  "Exercise Order": ({ exerciseNumber }) => exerciseNumber,
  "Exercise ID": ({ exercise }) => typed(exercise?.exerciseId),
  "T4L Session ID": ({ session }) => typed(session.id),
  "Source": ({ session }) => session.source,
  "Block ID": ({ session }) => typed(session.planned?.blockId),
  "Planned Workout ID": ({ session }) => typed(session.planned?.workoutId),
  "Variant": ({ session }) => session.planned?.variant,
};

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** One row for each set. `readHistoryFile` reads it back to the same sessions, with the same ids. */
export function exportCsv(sessions: readonly Session[]): string {
  const columns = Object.values(COLUMNS);
  const rows = sessions.flatMap(rowsOf).map((row) => columns.map((cellOf) => cellOf(row)));
  return `${BYTE_ORDER_MARK}${Papa.unparse([Object.keys(COLUMNS), ...rows])}\r\n`;
}

/** The sessions exactly as the log holds them, and whatever else belongs in the file. */
export function exportJson(sessions: readonly Session[], more: object = {}): string {
  return `${JSON.stringify({ format: "t4l-history", version: 1, sessions, ...more }, null, 2)}\n`;
}

function rowsOf(session: Session): ExportRow[] {
  if (session.exercises.length === 0) return [{ session }];
  return session.exercises.flatMap((exercise, index): ExportRow[] => {
    const place = { session, exercise, exerciseNumber: index + 1 };
    if (exercise.sets.length === 0) return [place];
    return exercise.sets.map((set, setIndex) => ({ ...place, set, setNumber: setIndex + 1 }));
  });
}
