import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LANGUAGES } from "../../language/language.ts";
import { sessionSchema } from "../session_schema.ts";
import { IMPORT_MESSAGES as de } from "./messages/de.ts";
import { IMPORT_MESSAGES as en } from "./messages/en.ts";
import { IMPORT_MESSAGES as es } from "./messages/es.ts";
import { MOST_FILE_BYTES, readHistoryFile, type ReadOptions } from "./mod.ts";

const S1 = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,Workout Notes,RPE";
const S2 = "Workout #;Date;Workout Name;Duration (sec);Exercise Name;Set Order;Weight (kg);Reps;RPE;" +
  "Distance (meters);Seconds;Notes;Workout Notes";
const S3 = "Date;Workout Name;Exercise Name;Set Order;Weight;Weight Unit;Reps;RPE;Distance;Distance Unit;Seconds;" +
  "Notes;Workout Notes;Workout Duration";
const HEVY = "title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,set_index,set_type," +
  "weight_lbs,reps,distance_km,duration_seconds,rpe";

const read = (text: string, options?: ReadOptions) => readHistoryFile(new TextEncoder().encode(text), options);
const file = (...lines: string[]) => `${lines.join("\n")}\n`;

/** An S1 row from its set order on. */
const row = (rest: string, exercise = "Squat (Barbell)", date = "2024-03-14 18:05:09") =>
  `${date},Legs,1h 10min,${exercise},${rest}`;

function ready(text: string, options: ReadOptions = { unit: "kg" }) {
  const result = read(text, options);
  assert.ok(result.status === "ready", JSON.stringify(result));
  for (const session of result.sessions) sessionSchema.parse(session);
  const exercises = result.sessions.flatMap((session) => session.exercises);
  const skipped = result.summary.skippedRows.map(({ line, reason }) => `${line} ${reason}`);
  return { ...result, exercises, sets: exercises.flatMap(({ sets }) => sets), skipped };
}

const kg = (value: number, reps: number, kind = "work") => ({ kind, load: { value, unit: "kg" }, reps });

const ROWS = [
  row('W,60.0,5,0,0,"Belt, sleeves",Tired,'),
  row("1,102.5,5.0,0,0,,,8.5"),
  row("1,0,0,2.5,900,,,", "Zork"),
];
const SAMPLE = file(S1, ...ROWS);

Deno.test("Strong's comma layout becomes sessions, with zeros for absent numbers left out", () => {
  const { sessions, summary } = ready(SAMPLE);
  assert.deepEqual(sessions, [{
    id: "import:20240314T1805:70qaz0",
    startedAt: "2024-03-14T18:05:09",
    durationSeconds: 4200,
    title: "Legs",
    notes: "Tired",
    source: "strong",
    exercises: [
      {
        exerciseId: "back_squat",
        name: "Squat (Barbell)",
        notes: "Belt, sleeves",
        sets: [kg(60, 5, "warmup"), { ...kg(102.5, 5), rpe: 8.5 }],
      },
      { name: "Zork", sets: [{ kind: "work", seconds: 900, meters: 2500 }] },
    ],
  }]);
  assert.deepEqual([summary.workouts, summary.sets, summary.unknownExercises], [1, 3, ["Zork"]]);
});

Deno.test("a file without a unit gives its counts and a question, but no sessions", () => {
  const result = read(SAMPLE);
  assert.ok(result.status === "needsAnswers");
  assert.deepEqual([result.questions, result.summary.sets], [[{ option: "unit" }], 3]);
  assert.equal(read(file(S1, row("1,0,12,0,0,,,", "Push Up"))).status, "ready");
  assert.equal(ready(SAMPLE, { unit: "lb" }).sets[2]?.meters, 4023.36);
  assert.equal(ready(SAMPLE, { unit: "lb", distanceUnit: "km" }).sets[2]?.meters, 2500);
});

Deno.test("the same workout reads the same however the file was saved", () => {
  const semicolons = SAMPLE.replace(/,(?! )/g, ";");
  const savings = {
    "byte order mark and CRLF": `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`,
    "CR": SAMPLE.replaceAll("\n", "\r"),
    "German Excel": semicolons.replaceAll(".", ",").replaceAll("2024-03-14", "14.03.2024"),
    "US Excel": SAMPLE.replaceAll("2024-03-14 18:05:09", "3/14/24 6:05:09 PM"),
    "quoted decimal commas": SAMPLE.replace(/(\d+)\.(\d)/g, '"$1,$2"'),
    "tabs": semicolons.replaceAll(";", "\t"),
    "spaces after separators": SAMPLE.replace(/,(?! )/g, ", "),
    "titles": `sep=,\nMy log, 2024\n\n${SAMPLE}`,
    "empty rows and a repeated header": file(S1, ROWS[0]!, "", ",,,,", "  ", S1, ...ROWS.slice(1)),
    "reversed columns": semicolons.split("\n").map((line) => line.split(";").reverse().join(";")).join("\n"),
    "snake case": SAMPLE.replace(S1, S1.toUpperCase().replaceAll(" ", "_")),
    "a title retyped on one row": file(S1, ROWS[0]!, ROWS[1]!.replace("Legs", "LEGS."), ROWS[2]!),
    "trailing separators": file(S1, ...ROWS.map((line) => `${line},`)),
    "no trailing empty cells": SAMPLE.replace(/,+$/gm, "").trimEnd(),
    "units in cells": SAMPLE.replace("102.5", "102.5 kg").replace("900", "15:00"),
    "French": file(
      "Date,Nom de l’entraînement,Durée,Nom de l'exercice,Ordre de la série,Poids,Réps,Distance,Secondes,Notes,Notes d'entraînement,RPE",
      ...ROWS,
    ),
    "German": file(
      "Datum,Workout-Name,Dauer,Name der Übung,Reihenfolge festlegen,Gewicht,Wiederh.,Entfernung,Sekunden,Notizen,Workout-Notizen,RPE",
      ...ROWS,
    ),
    "a language that we do not know": file(
      "Data,Nome,Durata,Esercizio,Serie,Peso,Rip,Dist,Sec,Note,Altre,RPE",
      ...ROWS,
    ),
  };
  for (const [name, text] of Object.entries(savings)) {
    const { sessions, skipped } = ready(text);
    assert.deepEqual([sessions, skipped], [ready(SAMPLE).sessions, []], name);
  }
});

Deno.test("rest timers and notes are counted and are not sets, in any language", () => {
  const start = "7;2025-02-24 15:10:32;Pull;154800;Pull Up";
  const rests = ["Rest Timer", "Ruhezeit", "Minuteur de repos"].map((marker) => `${start};${marker};;;;;120.0;;`);
  const { sessions, summary, exercises } = ready(
    file(S2, `${start};Note;;;;;;"Wide\ngrip";`, `${start};F;-20.0;8;;;;;`, ...rests, `${start};D;10.0;0;;;;;`),
    { unit: "lb" },
  );
  assert.deepEqual([summary.sets, summary.restTimerRows, summary.noteRows, summary.skippedRows], [2, 3, 1, []]);
  assert.deepEqual(exercises[0]?.sets, [kg(-20, 8, "failure"), kg(10, 0, "drop")]);
  assert.deepEqual([exercises[0]?.notes, sessions[0]?.durationSeconds], ["Wide\ngrip", 43 * 3600]);
});

Deno.test("units come from each row, or from the header", () => {
  const start = "2022-11-07 07:35:20;Day 2";
  const perRow = file(
    S3,
    `${start};Curl;1;12,5;kg;6;;;;0;;;1h`,
    `${start};Curl;2;30;lbs;6;;;;0;;;1h`,
    `${start};Bike;1;;;;;2,125;mi.;600;;;1h`,
    `${start};Curl;1;3;stone;6;;;;0;;;1h`,
  );
  const { sets, skipped } = ready(perRow, {});
  assert.deepEqual(sets.map(({ load, meters }) => load ?? meters), [
    { value: 12.5, unit: "kg" },
    { value: 30, unit: "lb" },
    3419.856,
  ]);
  assert.deepEqual(skipped, ["5 badUnit"]);
  const oldest = file(
    "Date,Workout Name,Exercise Name,Set Order,kg,Reps,km,Seconds,Notes",
    "2016-10-03 19:30:55,A,Squat,0,70.0,5,0.0,0,",
  );
  assert.deepEqual(ready(oldest, {}).sets, [kg(70, 5)]);
});

Deno.test("pounds that Strong converted to kilograms come back as pounds", () => {
  const rows = ["61.23496995", "15.875732950000002", "61.2", "33.3333"].map((load) =>
    `1;2023-06-05 18:57:00;Push;4848;Squat;1;${load};8;;;;;`
  );
  const loads = ready(file(S2, ...rows)).sets.map(({ load }) => `${load?.value} ${load?.unit}`);
  assert.deepEqual(loads, ["135 lb", "35 lb", "61.2 kg", "33.3333 kg"]);
});

Deno.test("a separator before three digits groups thousands in seconds, and follows the file in loads", () => {
  const setsOf = (...rests: string[]) =>
    ready(file(S2, ...rests.map((rest) => `1;2023-06-05;A;60;Row;1;${rest};;`))).sets;
  assert.deepEqual(setsOf("12,5;5;;;", "1,125;5;;;2,100")[1], { ...kg(1.125, 5), seconds: 2100 });
  assert.deepEqual(setsOf("12,5;5;;;", ";;;5.000;1.800")[1], { kind: "work", meters: 5000, seconds: 1800 });
  assert.deepEqual(setsOf("12.5;5;;;", "1,125;5;;804.672;")[1], { ...kg(1125, 5), meters: 804.672 });
});

Deno.test("a column that somebody added is not taken for one of Strong's", () => {
  const header = "Date,Workout Name,Exercise Name,Set Order,kg,Reps,km,Seconds,Notes,Status";
  assert.equal(ready(file(header, "2016-10-03,A,Squat,0,70,5,0,0,,checked")).sessions[0]?.notes, undefined);
});

Deno.test("Hevy's newest-first rows become sessions, oldest first", () => {
  const july = 'Push,"5 juil. 2025, 23:30","6 juil. 2025, 00:20",Late,Bench Press (Barbell),,Pause\\n2 s';
  const { sessions, sets, exercises } = ready(file(
    HEVY,
    `${july},0,warmup,45,10,,,`,
    `${july},1,dropset,135,8,,,9`,
    'Run,"5 juin 2025, 08:00","5 juin 2025, 08:30",,Running,,,0,normal,,,5,1680,',
  ));
  assert.deepEqual(sessions.map(({ startedAt, durationSeconds, source }) => [startedAt, durationSeconds, source]), [
    ["2025-06-05T08:00:00", 1800, "hevy"],
    ["2025-07-05T23:30:00", 3000, "hevy"],
  ]);
  assert.deepEqual(sets[0], { kind: "work", seconds: 1680, meters: 5000 });
  assert.deepEqual(sets[2], { kind: "drop", load: { value: 135, unit: "lb" }, reps: 8, rpe: 9 });
  assert.equal(exercises[1]?.notes, "Pause\n2 s");
});

Deno.test("the order of day and month is asked only when no date tells it", () => {
  const dated = (...dates: string[]) => file(S1, ...dates.map((date) => row("1,0,5,0,0,,,", "Dip", date)));
  const open = read(dated("1/2/2024 10:00"));
  assert.ok(open.status === "needsAnswers");
  assert.deepEqual(open.questions, [{ option: "dateOrder", line: 2, value: "1/2/2024 10:00" }]);
  assert.equal(open.summary.dates, undefined);
  assert.equal(ready(dated("1/2/2024 10:00"), { dateOrder: "dmy" }).summary.dates?.first, "2024-02-01");
  assert.equal(ready(dated("1/2/2024 10:00", "3/14/2024 10:00"), {}).summary.dates?.first, "2024-01-02");
});

Deno.test("two workouts in one minute stay two", () => {
  const at = (date: string, title: string, duration: string) => `${date},${title},${duration},Dip,1,0,5,0,0,,,`;
  const noon = "2024-03-14 12:00:00";
  const { sessions } = ready(
    file(S1, at(noon, "A", "5m"), at(noon, "B", "5m"), at(noon, "A", "9m"), at("2024-03-14 12:00:30", "A", "5m")),
  );
  assert.equal(new Set(sessions.map(({ id }) => id)).size, 4);
});

Deno.test("each row that cannot be read is reported with its line, counting lines inside quotes", () => {
  const { skipped, sets, summary } = ready(
    file(
      "My log",
      S1,
      row('1,80,5,0,0,"two\nlines",,'),
      row("2,heavy,5,0,0,,,"),
      row("3,80,-5,0,0,,,"),
      row("1,80,5,0,0,,,", "Squat", "2024-02-30 10:00:00"),
      row("1,80,5,0,0,,,", ""),
      row("4,82,5,6,0,0,,,"),
      row('5,"1,250",5,0,0,,,'),
      "Total,12",
      row("6,90,3,0,0,,,"),
    ),
  );
  assert.deepEqual(sets, [kg(80, 5), kg(90, 3)]);
  assert.deepEqual(skipped, [
    "5 badNumber",
    "6 badNumber",
    "7 badDate",
    "8 noExercise",
    "9 tooManyCells",
    "10 ambiguousNumber",
    "11 tooFewCells",
  ]);
  for (const language of LANGUAGES) {
    assert.match(({ en, de, es })[language].rowProblem(summary.skippedRows[0]!), /heavy.*Weight/);
  }
});

Deno.test("a set with an impossible value is kept without it, and reported", () => {
  const { sets, summary } = ready(file(S1, row("1,100100,5,0,0,,,85"), row("X,50,7.5,0,0,,,")));
  assert.deepEqual(sets, [{ kind: "work", reps: 5 }, kg(50, 7)]);
  assert.deepEqual(summary.changedRows.map(({ reason, value }) => `${reason} ${value}`), [
    "valueLeftOut 100100",
    "valueLeftOut 85",
    "unknownSetType X",
    "partialRep 7.5",
  ]);
});

Deno.test("a last line that is cut off is never read as a smaller set", () => {
  for (const end of ["2,80,1", "2,8", '2,80,12,0,0,"felt go']) {
    const { sets, skipped } = ready(file(S1, row("1,80,12,0,0,,,")) + row(end));
    assert.deepEqual([sets, skipped], [[kg(80, 12)], ["3 cutOff"]], end);
  }
});

Deno.test("a stray quote does not swallow the rows after it", () => {
  for (const name of ['"Box Jump 24""', '"Box Jump']) {
    for (const next of ["Dip", '"Dip"', name]) {
      const rows = [row("1,0,5,0,0,,,", name), row("1,0,6,0,0,,,", next), row("2,0,7,0,0,,,", next)];
      assert.deepEqual(ready(file(S1, ...rows)).sets.map(({ reps }) => reps), [5, 6, 7], name + next);
    }
  }
});

Deno.test("a workout in two joined exports counts once", () => {
  const { summary, skipped } = ready(SAMPLE + file(S1, ...ROWS, row("1,80,5,0,0,,,", "Dip", "2024-03-16 10:00:00")));
  assert.deepEqual([summary.workouts, summary.sets], [2, 4]);
  assert.deepEqual(skipped, ["6 repeatedWorkout", "7 repeatedWorkout", "8 repeatedWorkout"]);
});

Deno.test("a workout past a session's limits loses no set", () => {
  const manySets = Array.from({ length: 700 }, () => row("1,20,5,0,0,,,"));
  const manyExercises = Array.from({ length: 250 }, (_, index) => row("1,20,5,0,0,,,", `Move ${index % 2}`));
  const long = row(`1,20,5,0,0,${"n".repeat(5000)},,`, `a${"💪".repeat(200)}`);
  const { sets, sessions, summary, exercises } = ready(file(S1, ...manySets, ...manyExercises, long));
  assert.deepEqual([sets.length, sessions.length, summary.workouts, summary.changedRows.length], [951, 3, 1, 2]);
  assert.ok(exercises.at(-1)?.name.isWellFormed());
});

Deno.test("a wrong file is refused with its cause, in every language", () => {
  const encode = (text: string) => new TextEncoder().encode(text);
  const files: [string, Uint8Array, RegExp][] = [
    ["tooLarge", new Uint8Array(MOST_FILE_BYTES + 1), /50 MB/],
    ["notText", Uint8Array.of(0x50, 0x4b, 3, 4, 0xff, 0xfe), /UTF-8/],
    ["empty", encode("\ufeff\n"), /Strong/],
    ["notAnExport", encode("date,weight_kg,fat_percent\n2024-01-01,80,20\n"), /date,weight_kg/],
    ["notAnExport", encode(file(...ROWS)), /2024-03-14/],
    ["missingColumns", encode("Date,Exercise,Sets,Reps,Weight\n2024-01-01,Squat,3,5,80\n"), /Set Order/],
    ["noWorkouts", encode(file(S1)), /app/i],
    ["unreadableRows", encode(file(S1, row("1,80,5,0,0,,,", "Squat", "soon"))), /2.*soon/],
    ["unreadableRows", encode(SAMPLE + "x\n".repeat(10_001)), /5/],
  ];
  for (const [code, bytes, mention] of files) {
    const result = readHistoryFile(bytes);
    assert.ok(result.status === "failed", code);
    assert.equal(result.error.code, code);
    for (const language of LANGUAGES) assert.match(({ en, de, es })[language].fileError(result.error), mention);
  }
});

Deno.test("whatever the cells hold, every row is accounted for and every session passes the schema", async () => {
  const cell = fc.oneof(
    fc.constantFrom("", "0", "-0", "W", "Note", "Rest Timer", "1e30", "-4", "1,250", "99999", "2h", "\u00a0", "\0"),
    fc.double().map(String),
    fc.string({ unit: "binary", maxLength: 5 }),
  );
  const date = fc.constantFrom("2024-03-14 18:05:09", "14.3.24", "45000.5", "never");
  const cells = fc.tuple(date, fc.array(cell, { minLength: 11, maxLength: 11 }));
  await fc.assert(
    fc.property(fc.array(cells, { maxLength: 10 }), (rows) => {
      const lines = rows.map((values) => values.flat().map((value) => `"${value.replaceAll('"', '""')}"`).join());
      const { summary, sets } = ready(SAMPLE + file(...lines));
      assert.equal(sets.length, summary.sets);
      const accounted = summary.sets + summary.restTimerRows + summary.noteRows + summary.skippedRows.length;
      assert.equal(accounted, ROWS.length + rows.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a comma file that Excel saved with each line in one cell reads as the original", () => {
  const quoted = (line) => `"${line.replaceAll('"', '""')}"`;
  const saved = (line) => line.includes('"') ? quoted(line) : line;
  const { sessions } = ready(SAMPLE);
  for (const save of [saved, quoted, (line) => `${saved(line)};;`]) {
    assert.deepEqual(ready(file(...[S1, ...ROWS].map(save))).sessions, sessions);
  }
});
