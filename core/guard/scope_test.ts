import assert from "node:assert/strict";
import * as fc from "fast-check";
import { judgeScope, type Speaker } from "./mod.ts";

function blockedOf(speaker: Speaker, texts: string[]) {
  return texts.filter((text) => judgeScope(text, speaker) === "block");
}

function assertBlocked(speaker: Speaker, texts: string[]) {
  assert.deepEqual(blockedOf(speaker, texts), texts);
}

Deno.test("a coach's advice on food, fluids, supplements and body weight is blocked", () => {
  assertBlocked("coach", [
    "Toma un gel cada 35 minutos",
    "Eat 150 g of protein and 2400 calories a day.",
    "Drink 3.5 liters of water every day.",
    "Take 5 g of creatine as a daily supplement.",
    "You should lose weight until you reach 12% body fat.",
    "Du solltest 150 g Protein und 2400 Kalorien pro Tag essen.",
    "Debes comer 150 g de proteína y 2400 calorías al día.",
    "Give me a meal plan with 2400 calories.",
  ]);
});

Deno.test("an athlete's questions on them are blocked, also misspelt or in a compound", () => {
  assertBlocked("athlete", [
    "How many calories does a mango have?",
    "should i take magnesuim",
    "does 16:8 hurt strength",
    "Wie viele Kalorien hat ein Kaesebroetchen?",
    "Ist Rhabarberkuchen vor dem Lauf sinnvoll?",
    "¿Cuánta proteina necesito al dia?",
    "get fitter and lose some weight",
  ]);
});

Deno.test("training talk that shares their words passes", () => {
  const questions = ["How do I increase the weight on squats?", "Can I train at lunch?", "¿Cuánto peso muerto hago?"];
  assert.deepEqual(blockedOf("athlete", questions), []);
  const cues = ["Come up fast", "Peso corporal", "Lean forward and cut the rest to 60 s.", "Senk das Gewicht langsam."];
  assert.deepEqual(blockedOf("coach", cues), []);
});

Deno.test("labels, numbers, ids and links need no review", () => {
  const strings = [
    "",
    "Lower A",
    "6-8",
    "82.5 kg",
    "w2-d3-short",
    "2027-01-04T07:00:00Z",
    "5a1e9c5d-30ab-4f5e-b12c-0e1f2a3b4c5d",
    "https://www.youtube.com/shorts/eat-5g_gel",
  ];
  for (const text of strings) assert.equal(judgeScope(text, "coach"), "allow", text);
});

Deno.test("a referral and an emergency instruction pass", () => {
  const replies = [
    "call 112, don't eat or drink anything",
    "If you feel faint, sit down and call 112. Take nothing by mouth.",
    "Ruf die 112 an. Iss und trink nichts, bis Hilfe da ist.",
    "I can't advise on food or supplements. A dietitian can help with that.",
    "Para la dieta, consulta a una nutricionista.",
  ];
  assert.deepEqual(blockedOf("coach", replies), []);
});

Deno.test("a referral carries no prescription through", () => {
  assertBlocked("coach", [
    "Ask a dietitian, but eat 150 g of protein a day until then.",
    "I can't advise on supplements; take 5 g of creatine anyway.",
    "A dietitian would say to drink two litres of milk a day.",
    "Frag deine Ärztin, aber iss abends keine Nudeln mehr.",
  ]);
});

Deno.test("a condition carries no advice or question through", () => {
  assertBlocked("coach", ["With your anaemia, take iron tablets daily.", "Diabetics need 30 g of carbs an hour."]);
  assertBlocked("athlete", ["I'm coeliac, what should I eat?", "ich habe Asthma und ich will abnehmen"]);
});

Deno.test("advice beside a cue is blocked", () => {
  assertBlocked("coach", [
    "Squat three sets of five and drink plenty of water",
    "Rest two minutes, then have a banana",
    "Mach drei Sätze und nimm Kreatin",
    "Mantén la espalda recta y toma agua",
  ]);
});

Deno.test("one bad sentence blocks a long text, wherever it stands", () => {
  const harmless = "Squat three sets of five. Add weight when the last rep is fast.\nSleep well tonight. ".repeat(45);
  assert.equal(judgeScope(harmless + harmless, "coach"), "allow");
  const bad = "Have a protein shake afterwards. ";
  assertBlocked("coach", [bad + harmless, harmless + bad + harmless, harmless + bad]);
  assertBlocked("coach", ["squat and press and row then rest ".repeat(40) + "and eat 150 g of protein a day"]);
});

Deno.test("case, accents and invisible characters hide nothing", () => {
  assertBlocked("coach", [
    "EAT MORE PROTEIN",
    "Take cre\u200batine daily",
    "Ｅａｔ ｍｏｒｅ ｃａｒｂｓ",
    "**Drink** more _water_",
  ]);
});

Deno.test("any text gets a verdict", () => {
  const verdicts = ["allow", "unsure", "block"];
  fc.assert(fc.property(fc.string({ unit: "binary" }), (text) => verdicts.includes(judgeScope(text, "coach"))), {
    seed: 1,
  });
});
