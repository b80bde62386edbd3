import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findRedFlag, judgeScope } from "../../../../core/guard/mod.ts";
import { History } from "../../../../core/history/history.ts";
import { LANGUAGES } from "../../../../core/language/language.ts";
import { choicesSchema } from "../../../../core/protocol/chat.ts";
import { offerSchema } from "../../../../core/state/state_schema.ts";
import { allExercises } from "../../../../core/training/catalogue/catalogue.ts";
import { readLimits } from "../../../../core/training/limits/mod.ts";
import { chatFacts, chatMessage, converse, sessionOn } from "../../../../tests/stand_ins/chat_facts.ts";
import { correctReply } from "../../../chat/claims.ts";
import { FACT_WORDS } from "../../../chat/texts/facts.ts";
import { OFFER_TEXTS } from "../../../chat/texts/offers.ts";
import { answerByRules } from "./answer.ts";
import { textsOf } from "./replies/reply.ts";

const chat = (messages, given = {}) => converse(messages.split(" >> "), chatFacts(given));

Deno.test("sets are read in all usual notations", () => {
  const cases = {
    "100x5, 100x5, 100x4 on squats": "100x5 100x5 100x4",
    "squat 100x5,100x5,75x8": "100x5 100x5 75x8",
    "squat 100x8,5": "100x8 100x5",
    "squat 3x5 at 100": "100x5 100x5 100x5",
    "3x5 squats @ 100kg": "100x5 100x5 100x5",
    "squat 100 3x5": "100x5 100x5 100x5",
    "squat 100x3x8": "100x8 100x8 100x8",
    "squat 2x5x100": "100x5 100x5",
    "5x100kg squat": "100x5",
    "squat 5x100": "100x5",
    "squat 5, 5 at 100, 8 at 80": "100x5 100x5 80x8",
    "Kniebeuge 102,5x5,102,5x4": "102.5x5 102.5x4",
    "Kniebeuge 5x102,5": "102.5x5",
    "gestern 80 kg 3x8 Bankdrücken": "80x8 80x8 80x8",
    "Kurzhantelcurls 2x10 mit 12,5": "12.5x10 12.5x10",
    "curls 12x10": "12x10",
    "pull ups 3x8": "8 8 8",
    "pull ups +10kg x 5": "10x5",
    "plank 1:30, 60s": "90s 60s",
    "farmer carry 2x40m with 24kg": "24x40m 24x40m",
    "squat 100x5 rpe 9, 100x4": "100x5@9 100x4",
  };
  const shown = ({ load, reps, seconds, meters, rpe }) =>
    `${load ? `${load.value}x` : ""}${reps ?? (seconds ? `${seconds}s` : `${meters}m`)}${rpe ? `@${rpe}` : ""}`;
  const read = Object.keys(cases).map((
    line,
  ) => [line, chat(line).offer?.session.exercises[0].sets.map(shown).join(" ")]);
  assert.deepEqual(Object.fromEntries(read), cases);
});

Deno.test("unclear sets are asked about, and implausible ones come with a caution", () => {
  const setsAfter = (messages) =>
    chat(messages).offer?.session.exercises[0].sets.map(({ load, reps }) => `${load.value}${load.unit}x${reps}`);
  for (const line of ["squat 100x3x5", "squat 3x5", "100x5"]) {
    assert.equal(setsAfter(line), undefined, line);
  }
  assert.deepEqual(setsAfter("squat 100x3x5 >> [2]"), Array(5).fill("100kgx3"));
  assert.deepEqual(setsAfter("squat 2x5 >> [1]"), ["102.5kgx5", "102.5kgx5"]);
  assert.deepEqual(setsAfter("squat 225x5"), ["225kgx5"]);
  assert.match(chat("squat 225x5").text, /check the load/);
  assert.deepEqual(setsAfter("squat 225x5 >> [1]"), ["225lbx5"]);
});

Deno.test("a family word is the usual variation, and a full name is itself", () => {
  const history = new History([
    sessionOn("2026-12-01", [["front_squat", 80, 3], ["romanian_deadlift", 90, 8]]),
    sessionOn("2026-12-08", [["front_squat", 82.5, 3], ["back_squat", 120, 1], ["romanian_deadlift", 90, 8], [
      "deadlift",
      150,
      1,
    ]]),
  ]);
  assert.match(
    chat("best squat", { history }).text,
    /^Back squat: heaviest set 120 kg × 1 on 8 December 2026.*\nI count Front squat separately/,
  );
  assert.match(chat("best deadlift", { history }).text, /^Deadlift: heaviest set 150 kg × 1/);
  assert.match(chat("best 5 rep squat").text, /5 or more reps: heaviest set 100 kg × 8/);
});

Deno.test("loads are told in the athlete's unit", () => {
  assert.match(chat("best squat", { setup: { unit: "lb" } }).text, /242.5 lb × 2/);
});

Deno.test("a stalled lift is found, with the way out", () => {
  const history = new History(
    ["2026-12-17", "2026-12-24", "2026-12-31"].map((date) => sessionOn(date, [["bench_press", 70, 5, 4, 3]])),
  );
  assert.match(chat("I've hit a plateau", { history }).text, /Bench press has stalled.*\n.*at 62.5 kg/);
});

Deno.test("the limit on offer for a hurt joint is read as that joint", () => {
  for (const language of LANGUAGES) {
    for (const [joint, text] of Object.entries(textsOf({ language }).jointLimits)) {
      assert.deepEqual(readLimits([text]).joints.map(({ value }) => value), [joint], text);
    }
  }
  assert.deepEqual(chat("my knee hurts when I squat").offer.change, { add: { hardLimits: ["Knee pain"] } });
  assert.partialDeepStrictEqual(chat("my shoulder hurts on bench").offer, { kind: "swap", workoutId: "w2d4" });
});

Deno.test("a denied request yields no offer, and a second change waits", () => {
  for (
    const line of [
      "don't move tuesday",
      "I don't hate squats",
      "I want to buy a pull-up bar",
      "tomorrow I'll squat 100x5",
    ]
  ) {
    assert.equal(chat(line).offer, undefined, line);
  }
  assert.match(chat("skip thursday and swap squats").text, /one change at a time.*skip “Push”/);
});

Deno.test("a follow-up builds on the last message, unless that is days old", () => {
  assert.notEqual(chat("swap squats >> something else").offer.to, chat("swap squats").offer.to);
  const recent = (createdAt) => [chatMessage("user", "move Thursday", { createdAt })];
  assert.equal(chat("Friday?", { recent: recent("2027-01-05T16:00:00Z") }).offer.to, "2027-01-08");
  assert.equal(chat("Friday?", { recent: recent("2027-01-01T16:00:00Z") }).offer, undefined);
});

Deno.test("without a block or a log, or with another app, nothing is made up", () => {
  const blank = { active: undefined, history: new History() };
  assert.match(chat("what's on today?", blank).text, /no accepted block/);
  assert.equal(chat("what's on today? >> [1]", blank).offer.kind, "newBlock");
  assert.match(chat("volume last week", blank).text, /unknown/);
  assert.match(chat("best deadlift").text, /no sets of Deadlift/);
  assert.match(chat("best squat", { ...blank, foreignState: "" }).text, /cannot read/);
  assert.match(chat("how do I squat?", { ...blank, foreignState: "" }).text, /brace/);
});

Deno.test("a style adds to an answer and changes nothing in it", () => {
  const [straight, hype, calm] = ["Straight", "Hype", "Calm"].map((coachingStyle) =>
    chat("today?", { setup: { coachingStyle } }).text
  );
  assert.ok(hype.startsWith(straight) && calm.startsWith(straight));
  assert.equal(new Set([straight, hype, calm]).size, 3);
});

Deno.test("every catalogue exercise is understood in a choice, in each language", () => {
  for (const language of LANGUAGES) {
    const history = new History([sessionOn("2027-01-04", allExercises().map(({ id }) => [id, 10, 5]))]);
    const facts = chatFacts({ language, history });
    const misread = allExercises().map(({ names }) => names[language])
      .filter((name) => !answerByRules(textsOf(facts).say.best(name), facts).reply.startsWith(`${name}: `));
    assert.deepEqual(misread, []);
  }
});

const OPENERS = {
  en:
    "hi|swap this|swap squats|move Thursday|skip today|missed last week|I'm tired|I have a cold|technique?|which muscles does it work|I'm stuck|bench is stuck|best squat|3x5 squats|100x5|bench 170x5|remove my limit|should I use a belt on squats|can I do lunges",
  de:
    "hallo|tausch das|tausche Kniebeugen|verschieb Donnerstag|heute auslassen|letzte Woche verpasst|bin müde|bin erkältet|Technik?|welche Muskeln trainiert das|Stillstand|Bankdrücken stagniert|beste Kniebeuge|3x5 Kniebeugen|100x5|Bankdrücken 170x5|entferne meine Grenze|Gürtel bei Kniebeugen?",
  es:
    "hola|cambia esto|cambia sentadilla|mueve el jueves|salta hoy|perdí la semana pasada|estoy cansado|estoy resfriado|¿técnica?|qué músculos trabaja|estoy estancado|banca estancada|mejor sentadilla|3x5 sentadilla|100x5|banca 170x5|quita mi límite|¿cinturón en sentadilla?",
};

Deno.test("every choice is understood when it is tapped, and passes the guard", () => {
  for (const language of LANGUAGES) {
    const facts = chatFacts({ language, today: "2027-01-12" });
    for (const opener of OPENERS[language].split("|")) {
      const { choices } = converse([opener], facts);
      assert.ok(choices.length > 0, opener);
      for (const { label, message } of choices) {
        const { text, offer } = converse([opener, message], facts);
        assert.ok(!text.includes(textsOf(facts).beyond), message);
        if (
          /^(Swap|Move|Skip|Short|Push the|Remove|Tausche|Verschiebe|Überspringe|Kurze|Entferne|Cambia|Mueve|Salta|Versión|Retrasa|Quita)/
            .test(message)
        ) {
          assert.ok(offer, `${message}: ${text}`);
        }
        assert.ok(
          !findRedFlag(message) && [label, message].every((text) => judgeScope(text, "athlete") !== "block"),
          message,
        );
      }
    }
  }
});

Deno.test("no fixed text trips the guard or reads as a claim", () => {
  const textsIn = (value) =>
    typeof value === "string"
      ? [value]
      : typeof value === "function"
      ? [value("3", "4", "5", "6")]
      : Object.values(value).flatMap(textsIn);
  for (const language of LANGUAGES) {
    const facts = chatFacts({ language });
    const all = textsIn([textsOf(facts), OFFER_TEXTS[language], FACT_WORDS[language]]);
    assert.deepEqual(all.filter((text) => judgeScope(text, "coach") === "block"), []);
    // Shorter ones are parts of a line, such as "done".
    assert.deepEqual(all.filter((text) => /[.!?]$/.test(text) && correctReply(text, facts) !== text), []);
    assert.deepEqual(
      textsIn([textsOf(facts).say, textsOf(facts).labels, textsOf(facts).jointLimits]).filter(findRedFlag),
      [],
    );
  }
});

Deno.test("any chat gets an answer that the protocol can carry", async () => {
  const words = Object.values(OPENERS).join(" ").split(/[| ]/);
  const odd = [
    "0",
    "31.2.",
    "9999-12-31",
    "99999999999",
    "0x0",
    "1/13",
    "x",
    "@",
    ",",
    "and",
    "in",
    "ago",
    "weeks",
    "last",
    "next",
    "since",
    "May",
    "kg",
    "min",
    "constructor",
    "\ud83d",
    "yes",
    "why",
  ];
  const message = fc.array(fc.oneof(fc.constantFrom(...words), fc.constantFrom(...odd)), { maxLength: 7 }).map((
    words,
  ) => words.join(" "));
  const athletes = [
    chatFacts(),
    chatFacts({ language: "de", today: "2027-03-01" }),
    chatFacts({ language: "es", active: undefined, history: new History() }),
  ];
  await fc.assert(
    fc.property(fc.array(message, { minLength: 1, maxLength: 2 }), fc.constantFrom(...athletes), (messages, facts) => {
      const { text, offer, choices } = converse(messages, facts);
      assert.ok(text.length > 0 && text.length < 6000);
      assert.doesNotMatch(text, /undefined|NaN|Infinity|\[object/);
      choicesSchema.parse(choices);
      if (offer) offerSchema.parse(offer);
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("squats are squats before they are split squats, and told sets go to the day's variation", () => {
  const often = [["bulgarian_split_squat", 14, 10]];
  const history = new History([
    sessionOn("2026-12-01", [...often, ["front_squat", 80, 5]]),
    sessionOn("2026-12-08", [...often, ["front_squat", 80, 5]]),
    sessionOn("2026-12-15", often),
  ]);
  const loggedOn = (today) =>
    converse(["80x5 on squats"], chatFacts({ history, today })).offer.session.exercises[0].exerciseId;
  assert.match(converse(["best squat"], chatFacts({ history })).text, /^Front squat/);
  assert.deepEqual(["2027-01-05", "2027-01-06"].map(loggedOn), ["back_squat", "front_squat"]);
});

Deno.test("bench is the bench press, until an incline press is logged four times as often", () => {
  const bestAfter = (inclines) => {
    const sessions = Array.from(
      { length: inclines },
      (_, day) => sessionOn(`2026-12-1${day}`, [["incline_dumbbell_press", 26, 10]]),
    );
    const history = new History([sessionOn("2026-12-01", [["bench_press", 80, 5]]), ...sessions]);
    return converse(["best bench"], chatFacts({ history })).text.split(":")[0];
  };
  assert.deepEqual([3, 4].map(bestAfter), ["Bench press", "Incline dumbbell press"]);
});

Deno.test("the plates for a load are a question, and no limit", () => {
  for (const message of ["plates for 100", "Scheiben für 100", "discos para 100"]) {
    assert.match(chat(message).text, /20 \+ 20 kg/, message);
  }
});

Deno.test("a ban up to some day, or a cap on effort, is offered as a limit", () => {
  const limits = [
    "no squats until 15 March",
    "doctor says no deadlifts until 15 March",
    "don't lift more than 5 kg until 15 March",
    "keine Kniebeugen bis 15.3.",
    "sin sentadillas hasta el 15 de marzo",
    "from now on RPE 7 at most",
  ];
  const offered = (text) => JSON.stringify(chat(text).offer ?? "").includes(text);
  assert.deepEqual(limits.filter(offered), limits);
  const others = ["I can't run until Friday", "squats until Friday?", "that was RPE 9", "no squats to failure"];
  assert.deepEqual(others.filter(offered), []);
});
