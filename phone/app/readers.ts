/** What reads the athlete's words and history files. It is large, and Today does not need it, so it loads on demand. */
export { exportCsv, exportJson } from "../../core/history/export.ts";
export { planImport } from "../../core/history/import/plan_import.ts";
export { MOST_FILE_BYTES, tooLarge } from "../../core/history/import/problems.ts";
export { readHistoryFile } from "../../core/history/import/read_history_file.ts";
export { readAthlete } from "../../core/training/limits/read_athlete.ts";
export { setupFromDraft, setupFromProfile } from "../../core/training/setup_draft.ts";
export { missionProgress } from "../../core/training/progress.ts";
export { matchExercise } from "../../core/training/catalogue/match.ts";
