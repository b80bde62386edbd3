import { join } from "node:path";
import { History } from "../../../core/history/history.ts";
import { readHistoryFile } from "../../../core/history/import/mod.ts";
import { bestsOf, setsPerMuscle } from "../../../core/history/summaries.ts";
import { generateSessions, generateStrongCsv } from "../../../tests/stand_ins/history.ts";
import { withInstalled } from "./installed.ts";
import { rowsBySize, strongExportOf } from "./sizes.ts";
import { medianMs, type Row } from "./timing.ts";

const UNTIL = "2026-12-31";

/** A query takes too little time for the clock, so each round runs this many. */
const QUERIES = 1000;

export async function measure(): Promise<Row[]> {
  const fiveYears = generateSessions({ years: 5, until: UNTIL });
  const short = new History(fiveYears);
  const long = new History(generateSessions({ years: 50, until: UNTIL }));
  const session = long.latest(4).find(({ exercises }) => exercises[0]?.exerciseId === "back_squat")!;
  const correct = () => {
    long.apply({ id: "correction", sessionId: session.id, session });
    bestsOf(long, "back_squat", "kg");
  };
  const readMs = await readingMs(100_000);
  return [
    ...await timeCommand(),
    { name: "Read a Strong export of 100,000 sets", value: readMs, unit: "ms", target: 1000 },
    // Linear growth gives 4, plus the collection of earlier rounds. Quadratic growth would give 16.
    { name: "Read 400,000 sets, against 100,000", value: await readingMs(400_000) / readMs, unit: "×", target: 6 },
    { name: "Index 1,000 sessions", value: await medianMs(15, () => new History(fiveYears)), unit: "ms", target: 10 },
    { name: "A best and a week's sets, 1,000 sessions", value: await queryMicroseconds(short), unit: "µs" },
    { name: "A best and a week's sets, 10,000 sessions", value: await queryMicroseconds(long), unit: "µs" },
    { name: "Correct a session and find a best, 10,000 sessions", value: await medianMs(15, correct), unit: "ms" },
  ];
}

/** The installed command, from its start to its end, on exports of a month, of 5 years and of 50. */
function timeCommand(): Promise<Row[]> {
  return withInstalled((t4l, folder) => {
    const file = join(folder, "strong.csv");
    return rowsBySize(async (years, note) => {
      Deno.writeTextFileSync(file, strongExportOf(years));
      note("The export", Deno.statSync(file).size / 1e6, "MB");
      for (const flags of [[], ["--json"]]) {
        const command = new Deno.Command(Deno.execPath(), { args: [...t4l, "history", file, ...flags] });
        const ms = await medianMs(5, async () => {
          if (!(await command.output()).success) throw new Error("t4l history failed");
        });
        note(["t4l history FILE", ...flags].join(" "), ms);
      }
    });
  });
}

function readingMs(sets: number): Promise<number> {
  const bytes = new TextEncoder().encode(generateStrongCsv(sets));
  return medianMs(3, () => {
    const result = readHistoryFile(bytes);
    if (result.status !== "ready" || result.summary.sets !== sets) throw new Error(`Did not read ${sets} sets`);
  });
}

async function queryMicroseconds(history: History): Promise<number> {
  const roundMs = await medianMs(9, () => {
    for (let query = 0; query < QUERIES; query++) {
      bestsOf(history, "back_squat", "kg");
      setsPerMuscle(history, "2026-12-25", UNTIL);
    }
  });
  return roundMs * 1000 / QUERIES;
}
