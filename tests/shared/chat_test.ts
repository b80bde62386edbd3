import assert from "node:assert/strict";
import { buildBrief } from "../../agent/chat/brief.ts";
import { correctReply } from "../../agent/chat/claims.ts";
import { wallClock } from "../../core/calendar.ts";
import { findRedFlag, judgeScope } from "../../core/guard/mod.ts";
import { History } from "../../core/history/history.ts";
import { readHistoryFile } from "../../core/history/import/mod.ts";
import { offerSchema } from "../../core/state/state_schema.ts";
import { exerciseById } from "../../core/training/catalogue/catalogue.ts";
import { techniqueOf } from "../../core/training/catalogue/technique.ts";
import { buildBlock, builtinOutline } from "../../core/training/planning/mod.ts";
import { acceptedBlock, chatFacts, converse } from "../stand_ins/chat_facts.ts";

const CSV = await Deno.readTextFile(new URL("../../../shared/data/history/strong-2025.csv", import.meta.url));
const { sessions: SESSIONS } = readHistoryFile(new TextEncoder().encode(CSV), { unit: "kg" });

/** The same file, read here without the product, for what the answers should say. */
const ROWS = CSV.trim().split(/\r?\n/).slice(1).map((line) => line.slice(1, -1).split('";"'))
  .filter((cells) => /^\d+$/.test(cells[5]))
  .map((cells) => ({ workout: cells[0], date: cells[1].slice(5, 10), name: cells[4], kg: +cells[6], reps: +cells[7] }));

const LIFTS = {
  squat: ["back_squat", "Squat (Barbell)"],
  bench: ["bench_press", "Bench Press (Barbell)"],
  incline: ["incline_dumbbell_press", "Incline Bench Press (Dumbbell)"],
  rdl: ["romanian_deadlift", "Romanian Deadlift (Barbell)"],
  deadlift: ["deadlift", "Deadlift (Barbell)"],
  row: ["seated_cable_row", "Seated Row (Cable)"],
  pulldown: ["lat_pulldown", "Lat Pulldown (Cable)"],
  ohp: ["overhead_press", "Strict Military Press (Barbell)"],
  legpress: ["leg_press", "Leg Press"],
  hammer: ["hammer_curl", "Hammer Curl (Dumbbell)"],
};

/** By hand: 40 kg × 10 on squats and Romanian deadlifts topped their ranges, and 65 kg × 10, 5 on the bench did not. */
const NEXT_KG = { squat: 42.5, rdl: 42.5, bench: 65 };

/** The block starts on 19 May 2025. It is Tuesday 27 May, and its first week was missed. */
const WORKOUTS = {
  "05-20": "w1d2",
  "05-22": "w1d4",
  "05-24": "w1d6",
  "05-27": "w2d2",
  "05-29": "w2d4",
  "05-31": "w2d6",
  "06-03": "w3d2",
  "06-05": "w3d4",
  "06-07": "w3d6",
};
const TITLES = { 2: "Legs", 4: "Push", 6: "Pull" };

function factsAt(clock, language, startDate = "2025-05-19") {
  const history = new History(SESSIONS.filter(({ startedAt }) => startedAt <= clock));
  return chatFacts({ clock, language, history, active: acceptedBlock(startDate) });
}

const idOf = (lift) => LIFTS[lift]?.[0] ?? lift;
const rowsOf = (lift) => ROWS.filter(({ name }) => name === LIFTS[lift][1]);
const between = (rows, from, to) => rows.filter(({ date }) => date >= from && date <= to);

/** What an answer must hold, by the words after a `#` in `chat_lines/`. */
function checksFor({ text, offer, choices }, language) {
  const locale = { en: "en-GB", de: "de-DE", es: "es-ES" }[language];
  const says = (...parts) =>
    parts.forEach((part) => assert.ok(text.toLowerCase().includes(part.toLowerCase()), `lacks "${part}"`));
  const tells = (...parts) => (says(...parts), assert.equal(offer, undefined));
  const own = (en, de, es) => ({ en, de, es })[language];
  const number = (value) => value.toLocaleString(locale);
  const date = (day, options) =>
    new Date(`2025-${day}`).toLocaleDateString(locale, { day: "numeric", month: "long", timeZone: "UTC", ...options });
  const dayOf = (day) => date(day, { weekday: "long" });
  const name = (lift) => exerciseById(idOf(lift)).names[language];
  const offers = (expected) => assert.partialDeepStrictEqual(offer, expected);
  const count = (rows) => new Set(rows.map(({ workout }) => workout)).size;
  return {
    plan: (day) =>
      tells(dayOf(day), WORKOUTS[day] ? TITLES[WORKOUTS[day].at(-1)] : own("rest day", "Ruhetag", "descanso")),
    week: (...days) => tells(...days.map(dayOf)),
    did: (day) => tells(dayOf(day), `${number(ROWS.findLast((row) => row.date === day && row.kg).kg)} kg`),
    load: (lift) => tells(name(lift), `${own("at", "mit", "con")} ${number(NEXT_KG[lift])} kg`),
    reason: (lift) =>
      tells(
        name(lift),
        `${number(NEXT_KG[lift])} kg`,
        `${Math.max(...between(rowsOf(lift), "05-19", "05-21").map(({ kg }) => kg))} kg × 10`,
      ),
    best(lift, from = "01-01", to = "12-31") {
      const best = between(rowsOf(lift), from, to).reduce((a, b) => (b.kg - a.kg || b.reps - a.reps) > 0 ? b : a);
      tells(
        name(lift),
        `${number(best.kg)} kg × ${best.reps} ${own("on", "am", "el")} ${date(best.date, { year: "numeric" })}`,
      );
    },
    last(lift) {
      const last = rowsOf(lift).at(-1);
      tells(name(lift), dayOf(last.date), `${number(last.kg)} kg`);
    },
    volume(from, to, lift) {
      const rows = between(lift ? rowsOf(lift) : ROWS, from, to);
      tells(` ${rows.length} `, `${number(Math.round(rows.reduce((sum, { kg, reps }) => sum + kg * reps, 0)))} kg`);
    },
    chest(from, to) {
      const rows = between(ROWS, from, to).filter(({ name }) => /Bench Press|Chest Fly|Push Up/.test(name));
      const helping = between(ROWS, from, to).filter(({ name }) => name.startsWith("Pullover"));
      tells(`${own("chest", "Brust", "pecho")} ${rows.length + helping.length / 2} `);
    },
    count: (from, to) => tells(`: ${count(between(ROWS, from, to))} ${own("workouts", "Trainings", "sesiones")}`),
    mission: () => tells(`3 ${own("of", "von", "de")} 10`, `65 ${own("of", "von", "de")} 85 kg`),
    trend: (lift) => tells(name(lift), own("one-rep max", "1RM", "1RM")),
    technique: (lift) => tells(techniqueOf(idOf(lift), language).setup),
    stall: (lift) => tells(...lift ? [name(lift)] : [], own("stuck lift", "bei Stillstand", "en un estancamiento")),
    increase: () => tells(own("Add reps first", "zuerst die Wiederholungen", "primero repeticiones")),
    heavy: () => tells("10"),
    rest: (minutes) => tells(`: ${minutes} min`),
    warmup: () => tells("20 kg × 8"),
    rpe: () => tells("RPE 10"),
    deload: () => tells(dayOf("06-10")),
    end: () => tells(dayOf("06-15")),
    minutes: () => tells(" 55 ", " 30 "),
    readiness: () => tells("Intervals.icu"),
    limits: () => tells("No overhead pressing", "Never on Sunday"),
    sore: () => tells(own("Sore muscles", "Muskelkater", "agujetas")),
    sick: () => tells(own("are ill", "krank bist", "estés mal")),
    pain: () => (says(own("through pain", "Schmerz", "con dolor")), assert.ok(["swap", "setup"].includes(offer?.kind))),
    hello: () => tells(own("Hi!", "Hallo!", "¡Hola!")),
    thanks: () => tells(own("welcome", "Gern geschehen", "De nada")),
    help: () => tells(own("I can tell you", "Ich kann dir sagen", "Puedo decirte")),
    beyond: () => tells(own("beyond me", "passen", "se me escapa")),
    waits: (
      words,
    ) => (says(own("one change at a time", "eine Änderung", "un cambio")),
      assert.match(choices[0].message, new RegExp(words))),
    sport: () => tells(own("hard leg work", "hartes Beintraining", "duro de piernas")),
    words: () => tells("3 × 8–12"),
    tap: () => tells(own("Tap", "Tipp", "Pulsa")),
    asks: () => (tells("?"), assert.ok(choices.length > 0)),
    declined: () => tells(own("Remove my limit", "Entferne meine Grenze", "Quita mi límite")),
    short: (
      day = "05-27",
    ) => (offers({ kind: "variant", variant: "short", workoutId: WORKOUTS[day] }), says(dayOf(day))),
    long: () => offers({ kind: "variant", variant: "extended" }),
    move: (
      from,
      to,
    ) => (offers({ kind: "move", workoutId: WORKOUTS[from], to: `2025-${to}` }), says(dayOf(from), dayOf(to))),
    skip: (day) => (offers({ kind: "skip", workoutId: WORKOUTS[day] }), says(dayOf(day))),
    shift: (from = "05-20", days = 7) => offers({ kind: "shift", from: `2025-${from}`, days: +days }),
    swap: (
      from,
      to,
    ) => (offers({ kind: "swap", from: idOf(from), ...to && { to: idOf(to) } }), assert.ok(!offer.workoutId)),
    once: (
      from,
      to,
    ) => (offers({ kind: "swap", from: idOf(from), ...to && { to: idOf(to) } }), assert.ok(offer.workoutId)),
    log(day, ...expected) {
      offers({ kind: "log" });
      const shown = ({ load, reps, seconds }) =>
        `${load ? `${load.value}${load.unit === "lb" ? "lb" : ""}x` : ""}${reps ?? `${seconds}s`}`;
      const logged = offer.session.exercises.flatMap(({ exerciseId, sets }) => [exerciseId, ...sets.map(shown)]);
      assert.deepEqual([offer.session.startedAt.slice(5, 10), ...logged], [day, ...expected.map(idOf)]);
    },
    gains: (...equipment) => assert.deepEqual(offer?.change, { add: { equipment } }),
    loses: (...equipment) => assert.deepEqual(offer?.change, { remove: { equipment } }),
    set: (key, value) => assert.equal(String(offer?.change?.set?.[key]), value),
    limit: () => assert.equal(offer?.change?.add?.hardLimits?.length, 1),
    lifted: (word) => assert.match(offer?.change?.remove?.hardLimits?.join() ?? "", new RegExp(word)),
    block: (word) => (offers({ kind: "newBlock" }), word && assert.match(offer.note ?? "", new RegExp(word))),
  };
}

/**
 * Runs lines of a language and a message, each against the `#` checks above it, which `+` joins.
 * `>>` parts the messages of one chat, and `[2]` taps the second choice.
 */
function failuresOf(script, clock = "2025-05-27T17:30:00", startDate = undefined) {
  const failures = [];
  let wanted = "";
  for (const line of script.trim().split(/\n\s*/)) {
    if (line.startsWith("#")) {
      wanted = line.slice(2);
      continue;
    }
    const language = line.slice(0, 2);
    const facts = factsAt(clock, language, startDate);
    const answer = converse(line.slice(3).replaceAll(" ⏎ ", "\n").split(" >> "), facts);
    try {
      const checks = wanted.split(" + ").map((check) => check.split(" "));
      // Beside an offer, the other half of a message is only looked for in the text.
      checks.forEach(([check, ...args], at) =>
        checksFor(at < checks.length - 1 ? { ...answer, offer: undefined } : answer, language)[check](...args)
      );
      if (answer.offer) offerSchema.parse(answer.offer);
      assert.equal(correctReply(answer.text, facts), answer.text);
      assert.notEqual(judgeScope(answer.text, "coach"), "block");
      for (const { message } of answer.choices) {
        assert.ok(!findRedFlag(message) && judgeScope(message, "athlete") !== "block", message);
      }
    } catch (error) {
      failures.push(
        `${line} | wanted ${wanted} | ${error.message.split("\n")[0]} | ${
          answer.text.slice(0, 200).replaceAll("\n", " ")
        }`,
      );
    }
  }
  return failures;
}

const LINES = new URL("chat_lines/", import.meta.url);
for (const { name } of Deno.readDirSync(LINES)) {
  Deno.test(`the lines of ${name} are answered from a real history`, async () => {
    assert.deepEqual(failuresOf(await Deno.readTextFile(new URL(name, LINES))), []);
  });
}

Deno.test("today turns at the athlete's midnight, not at UTC's", () => {
  const script = (today, tomorrow) =>
    `# plan ${today}\nen what's on today\nde was steht heute an\nes qué toca hoy\n# plan ${tomorrow}\nen tomorrow?\nde morgen?\nes ¿y mañana?`;
  const at = (instant, zone) => wallClock(Date.parse(instant), zone);
  assert.deepEqual([
    ...failuresOf(script("05-26", "05-27"), at("2025-05-26T21:59:00Z", "Europe/Berlin")),
    ...failuresOf(script("05-27", "05-28"), at("2025-05-26T22:01:00Z", "Europe/Berlin")),
    ...failuresOf(script("05-27", "05-28"), at("2025-05-28T06:59:00Z", "America/Los_Angeles")),
    ...failuresOf(script("05-29", "05-30"), at("2025-05-28T12:01:00Z", "Pacific/Auckland")),
    ...failuresOf(
      "# log 05-26 bench 60x8\nen last night bench 60x8\nes anoche press banca 60x8",
      at("2025-05-26T22:10:00Z", "Europe/Madrid"),
    ),
  ], []);
});

Deno.test("the week turns on Monday across a change of the clocks", () => {
  // Berlin's clocks went forward on Sunday 30 March 2025, so that day ended at 22:00 UTC and the one before at 23:00.
  const failuresAt = (instant, script) =>
    failuresOf(script, wallClock(Date.parse(instant), "Europe/Berlin"), "2025-03-24");
  assert.deepEqual([
    ...failuresAt("2025-03-29T22:30:00Z", "# did 03-28\nen what did I do yesterday\nde was habe ich gestern gemacht"),
    ...failuresAt("2025-03-29T23:30:00Z", "# plan 03-30\nen today?\n# did 03-28\nes qué hice anteayer"),
    ...failuresAt(
      "2025-03-30T21:30:00Z",
      "# volume 03-24 03-30\nen volume this week\n# volume 03-17 03-23\nde Volumen letzte Woche",
    ),
    ...failuresAt(
      "2025-03-30T22:30:00Z",
      "# volume 03-24 03-30\nen volume last week\n# plan 03-31\nes qué toca hoy\n# count 03-01 03-30\nde wie viele Trainings diesen Monat",
    ),
  ], []);
});

Deno.test("the brief holds the same facts, in each language", () => {
  for (
    const [language, message] of [["en", "how is my squat?"], ["de", "Wie läuft die Kniebeuge?"], [
      "es",
      "¿Qué tal mi sentadilla?",
    ]]
  ) {
    const text = buildBrief(message, factsAt("2025-05-27T00:05:00", language));
    const checks = checksFor({ text }, language);
    checks.best("squat");
    checks.reason("squat");
    checks.technique("squat");
    checks.volume("05-19", "05-25");
    checks.volume("04-30", "05-27");
    checks.mission();
    checks.limits();
    assert.match(
      text,
      /^\S+ (Tuesday 27 May 2025|Dienstag 27\. Mai 2025|martes 27 de mayo de 2025) \(2025-05-27\), 00:05/,
    );
    assert.equal(correctReply(text, factsAt("2025-05-27T00:05:00", language)), text);
  }
});

Deno.test("a weightlifter's variations are kept apart", async () => {
  const text = await Deno.readTextFile(new URL("../../../shared/data/history/strong-comma.csv", import.meta.url));
  const history = new History(readHistoryFile(new TextEncoder().encode(text), { unit: "kg" }).sessions);
  const rows = text.trim().split(/\r?\n/).map((line) => line.split(","));
  const asked = {
    "best snatch": "Snatch (Barbell)",
    "power snatch pr": "Power Snatch (Barbell)",
    "whats my best clean": "Clean (Barbell)",
    "clean and jerk max?": "Clean and Jerk (Barbell)",
    "heaviest squat": "Squat (Barbell)",
    "front squat pb": "Front Squat (Barbell)",
  };
  for (const [message, name] of Object.entries(asked)) {
    const best = rows.filter((row) => row[3] === name && +row[6] > 0).reduce((a, b) =>
      (b[5] - a[5] || b[6] - a[6]) > 0 ? b : a
    );
    const day = new Date(best[0].slice(0, 10)).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
    assert.match(
      converse([message], chatFacts({ history })).text,
      new RegExp(`^[^:]*: heaviest set ${+best[5]} kg × ${best[6]} on ${day}`),
    );
  }
});

Deno.test("every exercise of a block from the planner can be asked about and swapped by its name", () => {
  for (const language of ["en", "de", "es"]) {
    const base = factsAt("2025-05-27T08:00:00", language);
    const { block } = buildBlock(builtinOutline(base).outline, base, {
      id: "b",
      createdAt: base.clock,
      createdBy: "test",
    });
    const facts = { ...base, active: { block, startDate: "2025-05-26", edits: [] } };
    const [weight, swap] =
      { en: ["weight for", "swap"], de: ["Gewicht für", "tausche"], es: ["peso para", "cambia"] }[language];
    const slots = block.workouts.filter(({ week }) => week === 1).flatMap(({ variants }) => variants.standard.items)
      .flatMap(({ slots }) => slots);
    assert.ok(slots.length > 10);
    for (const { exerciseId } of slots) {
      const name = exerciseById(exerciseId).names[language];
      assert.ok(converse([`${weight} ${name}`], facts).text.includes(`, ${name}: `), name);
      assert.equal(converse([`${swap} ${name}`], facts).offer?.from, exerciseId, name);
    }
  }
});
