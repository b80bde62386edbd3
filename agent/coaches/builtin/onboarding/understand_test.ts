import assert from "node:assert/strict";
import * as fc from "fast-check";
import { QUESTIONS } from "../../../onboarding/answers.ts";
import { understandByRules } from "./understand.ts";

const SETTLED = {
  goal: "Get stronger",
  experience: "intermediate",
  trainingDays: 3,
  weekdays: [1, 3, 5],
  sessionMinutes: 45,
  equipment: ["dumbbells"],
  unit: "kg",
  coachingStyle: "Straight",
};

function read(step, text, known = step === "summary" || step === "mission" ? SETTLED : {}) {
  return understandByRules({ text, step, known, language: "en", question: "" });
}

/** Each text, of several parted by "|", states exactly its answers and no others. */
function check(name, step, cases, known?) {
  Deno.test(name, () => {
    for (const [texts, expected] of cases) {
      for (const text of texts.split("|")) assert.deepEqual(read(step, text.trim(), known), expected, text);
    }
  });
}

check("days a week are read in words, digits and ranges, and passed on when out of range", "trainingDays", [
  ["3 | three | thre days | drei | dreimal | tres veces | 3-4 | max 3 | every other day", { trainingDays: 3 }],
  ["once | just one | einen | un día", { trainingDays: 1 }],
  ["every day | täglich | todos los días", { trainingDays: 7 }],
  ["9 | neun Tage", { trainingDays: 9 }],
  ["3x45 | 3 days, 45 min", { trainingDays: 3, sessionMinutes: 45 }],
  ["an hour", { sessionMinutes: 60 }],
  ["3, but never on Sunday", { trainingDays: 3, limits: ["never on Sunday"] }],
]);

check("minutes are read from clocks, hours and spoken numbers", "sessionMinutes", [
  ["45 | forty five | fünfundvierzig | cuarenta y cinco | 45-60 | eine Dreiviertelstunde | no more than 45", {
    sessionMinutes: 45,
  }],
  ["1.5h | 1:30 | an hour and a half | 1,5 Stunden | hora y media | 1.5", { sessionMinutes: 90 }],
  ["5 hours | 300", { sessionMinutes: 300 }],
]);

check("experience is read from spans and words, and an age is none", "experience", [
  ["never | 6 months | just started | noch nie | paar Wochen | muy poco | 0", { experience: "beginner" }],
  ["2 years | 2 yeras | anderthalb Jahre | año y medio | a couple of years on and off", { experience: "intermediate" }],
  ["since 2015 | schon ewig | mas de 5 anos | 4+ years", { experience: "advanced" }],
  ["I'm 52 and have lifted for 20 years", { age: 52, experience: "advanced" }],
]);

check("weekdays that are wanted are answers, and those that are barred are limits", "weekdays", [
  ["MWF | Mo, Mi, Fr | lunes miercoles y viernes", { weekdays: [1, 3, 5] }],
  ["it varies, I work shifts | unterschiedlich | el que sea", { weekdays: [] }],
  ["anything but Friday", { weekdays: [], limits: ["anything but Friday"] }],
]);

check("what is missing from a list of equipment is left out, and a gym's gaps are limits", "equipment", [
  ["mancuernas y bandas, barra no tengo | Kurzhanteln und Bänder, keine Bank", { equipment: ["dumbbells", "bands"] }],
  ["nothing | nix | no tengo nada | just a chair and the floor | Geräte habe ich keine", { equipment: ["bodyweight"] }],
  ["hotel gym with dumbbells and a cable machine", { equipment: ["dumbbells", "cableMachine"] }],
  ["full gym but no leg press", { equipment: ["fullGym"], limits: ["no leg press"] }],
]);

check("a plain no answers the question about limits, and what cannot be read is kept", "limits", [
  ["no | nothing really | not that I know of | nö | nada de nada | bench is fine", { noLimits: true }],
  ["yes | I don't know", {}],
  ["deadlifts", { limits: ["deadlifts"] }],
  ["I have a stoma", { limits: ["I have a stoma"] }],
  ["no injuries, I love squats", { noLimits: true, wishes: ["I love squats"] }],
]);

check("a paragraph is read with and without punctuation or labels", "goal", [
  [
    `Get stronger, 3 days a week, 45 minutes, dumbbells, no overhead pressing, never on sunday |
    Get stronger 3 days a week 45 minutes dumbbells no overhead pressing never on sunday |
    Goal: Get stronger\nDays: 3\nTime: 45\nEquipment: dumbbells\nLimits: no overhead pressing. never on sunday`,
    {
      goal: "Get stronger",
      trainingDays: 3,
      sessionMinutes: 45,
      equipment: ["dumbbells"],
      limits: ["no overhead pressing", "never on sunday"],
    },
  ],
  ["will fitter werden 2x die woche halbe stunde keine geraete knie kaputt", {
    goal: "will fitter werden",
    trainingDays: 2,
    sessionMinutes: 30,
    equipment: ["bodyweight"],
    limits: ["knie kaputt"],
  }],
  [
    "Hola, soy Lucía, 38 años, principiante. Quiero ganar fuerza. Martes y jueves, una hora, en el gimnasio. Sin lesiones. Odio los burpees. En libras, con calma.",
    {
      name: "Lucía",
      age: 38,
      experience: "beginner",
      goal: "Quiero ganar fuerza",
      weekdays: [2, 4],
      sessionMinutes: 60,
      equipment: ["fullGym"],
      noLimits: true,
      wishes: ["Odio los burpees"],
      unit: "lb",
      coachingStyle: "Calm",
    },
  ],
]);

check("nothing is taken from numbers and words that are about something else", "goal", [
  ["I weigh 95 kg | I sit 9 hours a day | I eat 3 times a day | hi there | lose 10 kg | no pain when I sleep", {}],
  ["I want to get stronger and lose 10 kg", { goal: "I want to get stronger" }],
  ["deadlift twice my bodyweight", { goal: "deadlift twice my bodyweight" }],
  ["Viking mode", { goal: "Viking mode" }],
]);

check("a correction changes only what it names", "summary", [
  ["yes but 4 days | change days to 4 | 4 days, not 3 | doch lieber 4 Tage | I can't do 5 days, only 4", {
    trainingDays: 4,
  }],
  ["make it 30 | no, 30 minutes not 45 | mejor media hora", { sessionMinutes: 30 }],
  ["I also have a bench | change it and add a bench", { equipment: ["dumbbells", "bench"] }],
  ["I don't have dumbbells, only bands", { equipment: ["bands"] }],
  ["change the goal to building muscle", { goal: "building muscle" }],
  ["is that enough?", {}],
]);

check("a limit goes only when it is taken back, and a new cap replaces the old", "summary", [
  ["my knee is fine after all | remove the knee", { limits: ["Dumbbells up to 20 kg"] }],
  ["it's my hip, not my knee", { limits: ["Dumbbells up to 20 kg", "it's my hip"] }],
  ["my hip is fine", {}],
  ["dumbbells up to 30 kg", { equipment: ["dumbbells"], limits: ["Bad knee", "dumbbells up to 30 kg"] }],
], { ...SETTLED, limits: ["Bad knee", "Dumbbells up to 20 kg"] });

check("a request to remove a limit removes that one, and never becomes a limit", "summary", [
  ["Remove my limit: no jumping | remove no jumping", { limits: ["Bad knee", "No zumba"] }],
  ["take out the knee thing | my knee is fine after all", { limits: ["No jumping", "No zumba"] }],
  ["Entferne: No zumba | lösch die letzte Einschränkung", { limits: ["No jumping", "Bad knee"] }],
  ["remove the swimming limit | the goal is wrong | das ist mein Ziel | el objetivo está mal", {}],
  ["remove burpees", { limits: ["No jumping", "Bad knee", "No zumba", "remove burpees"] }],
], { ...SETTLED, limits: ["No jumping", "Bad knee", "No zumba"] });

check("a goal survives shorthand, and a lift to crack or a weak one is no limit", "goal", [
  ["hi i wanna get in shape n lose my belly", { goal: "i wanna get in shape" }],
  ["will beim Bankdrücken endlich die 100 knacken", { goal: "will beim Bankdrücken endlich die 100 knacken" }],
  ["my bench is weak", { goal: "my bench is weak" }],
]);

check("cracking and weakness of the body are limits, and a reason stays with its limit", "limits", [
  ["Knie knacken bei Kniebeugen ab 100 kg", { limits: ["Knie knacken bei Kniebeugen ab 100 kg"], unit: "kg" }],
  ["weak wrists on bench", { limits: ["weak wrists on bench"] }],
  ["no jumping cuz of the neighbours downstairs", { limits: ["no jumping cuz of the neighbours downstairs"] }],
]);

check("only an aim becomes the mission", "mission", [
  ["Do 10 strict pull-ups", { mission: "Do 10 strict pull-ups" }],
  ["I hate burpees", { wishes: ["I hate burpees"] }],
  ["hmm", {}],
]);

Deno.test("any text at any step is read without an error", async () => {
  const words = fc.constantFrom(
    ..."no 3 days goal: ¶ - ( knee min and kg x I'm 40 , . \n bench only not constructor".split(" "),
  );
  const texts = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.array(words, { size: "medium" }).map((list) => list.join(" ")),
  );
  const steps = fc.constantFrom(...QUESTIONS, "mission", "summary", "edit");
  await fc.assert(fc.property(steps, texts, (step, text) => void read(step, text)), { seed: 1, numRuns: 400 });
});
