import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readLimits } from "./read_limits.ts";

/** One exercise for each family that the cases speak of. */
const PROBES = {
  squat: "back_squat",
  goblet: "goblet_squat",
  lunge: "dumbbell_reverse_lunge",
  deadlift: "deadlift",
  bench: "bench_press",
  press: "overhead_press",
  legPress: "leg_press",
  pullUp: "pull_up",
  bandPullUp: "band_assisted_pull_up",
  burpee: "burpee",
  facePull: "band_face_pull",
  nordic: "nordic_curl",
};

/** A reading as sorted words. Demands that only follow from a joint are left out. */
function summary(text, options) {
  const limits = readLimits([text], options);
  const values = (key) => limits[key].map(({ value }) => value);
  const out = [...values("exercises"), ...values("dislikes")];
  const days = (key, sign) => limits[key].length > 0 ? [sign + values(key).join("")] : [];
  return [
    ...values("joints"),
    ...limits.joints.length === 0 ? values("demands") : [],
    ...Object.keys(PROBES).filter((name) => out.includes(PROBES[name])),
    ...values("lacking").length < 3 ? values("lacking").map((id) => `lacks:${id}`) : ["lacksMost"],
    ...days("barredWeekdays", "-"),
    ...days("wantedWeekdays", "+"),
    ...values("enduranceWeekdays").map(({ weekday, kind }) => kind + weekday),
    ...values("loadCaps").map(({ implement, exerciseIds, load }) =>
      `${implement ?? (exerciseIds ? "lifts" : "all")}<=${load.value}${load.unit}`
    ),
    ...values("loadSteps").filter(({ implement }) => implement !== "curlBar").map((s) =>
      `${s.implement}+${s.step.value}`
    ),
    ...values("ownedLoads").map(({ implement, loads }) => `${implement}=${loads.map(({ value }) => value)}`),
    ...values("effortCaps").map((rpe) => `rpe${rpe}`),
    ...values("likes").map((id) => `likes:${id}`),
    ...values("emphasis").map((muscle) => `more:${muscle}`),
    ...limits.medical.map(() => "medical"),
    ...limits.unread.map(() => "unread"),
  ].sort().join(" ");
}

function check(name, cases, options) {
  Deno.test(name, () => {
    const wrong = Object.entries(cases).flatMap(([expected, texts]) =>
      texts.split("|").map((text) => text.trim()).map((text) => [text, summary(text, options)])
        .filter(([, found]) => found !== expected.split(" ").sort().join(" "))
    );
    assert.deepEqual(wrong, []);
  });
}

check("readLimits finds nothing in what denies or clears a limit", {
  "": `Bench is fine | none | No injuries | nope, all good | Nein | keine Beschwerden | sin lesiones ni dolores |
    no knee pain | No knee or back pain | my knee doesn't hurt anymore | used to have knee pain but it's fine now |
    Had shoulder surgery in 2019, fully recovered | No problems with my knees or back | Knie ist wieder ok |
    Mein Knie macht keine Probleme | no tengo problemas de espalda | ya no me duele la rodilla | no me duele nada |
    Squats are no problem | I don't mind squats | Bankdrücken ist kein Problem | el press de banca va bien |
    Never had back problems | Nie Probleme mit dem Rücken gehabt | nunca he tenido lesiones de rodilla | Sunday is fine |
    I'm not pregnant | no heart problems | shoulder's fine | I can squat without pain | keine Knie- oder Rückenprobleme`,
});

check("readLimits finds sore joints, through typos and compounds", {
  "knee": `me duele la rodilla | dolor de rodila | knee | bad knee, otherwise fine | nothing that hurts my knee |
    I tore my ACL last year | knee is not fully healed | My knees are not great | Knieschmerzn | Schmerzen in beiden Knien |
    Kniegelenk kaputt | Me operaron del menisco | No shoulder issues, but my knee is bad | Back is fine, knees not so much |
    el hombro ya está bien, pero la rodilla me molesta | redo it, my knee hurts | no pain right now, knee surgery last year`,
  "shoulder": `sholder pain | Schulter-OP letztes Jahr | Meine rechte Schulter tut weh | Impingement links |
    Tengo tendinitis en el hombro derecho | bad shoulder but bench is fine | rotator cuff tear`,
  "lowerBack": `Bandscheibenvorfall L4/L5 | Ich habe es im Kreuz | mi espalda esta mal | Molestias en la zona lumbar |
    Avoid anything that loads my lower back | sciatica | Rueckenschmerzen`,
  "wrist": "No pain except my left wrist | Handgelenksprobleme | me duele la muneca",
  "elbow": "tennis elbow | Tennisarm",
  "knee lowerBack": "bad knees and back | dolor de rodilla y espalda | Knie- und Rückenprobleme",
});

check("readLimits rules out whole families of movements, and no more", {
  "press":
    `no overhead pressing | no overhed press | overhead press | Überkopfdrücken tut weh | no puedo hacer press militar |
    I can bench but not overhead press`,
  "overhead": "nichts über Kopf | Keine Überkopfübungen | nada por encima de la cabeza | nothing overhead",
  "jumping": `shoulder is fine now, but no jumping | keine Sprünge, Kniebeugen sind ok | sin saltos por los vecinos |
    Ich darf nicht springen | no jumpng`,
  "jumping running": "no running or jumping | No puedo saltar ni correr | low impact only",
  "running": "squats and deadlifts are fine, no running",
  "kneeling": "Ich kann nicht knien",
  "floor": "I can't get down on the floor",
  "squat goblet": "can't squat without pain | bench ok squats hurt | keine Kniebeugen",
  "squat": "no squats except goblet squats | no barbell squats | no back squats | Nada de sentadillas con barra",
  "squat goblet lunge deadlift": "no squats, lunges or deadlifts",
  "deadlift": `no deadlfts | I can squat, but I can't deadlift | Kreuzheben geht nicht, Kniebeugen schon |
    no heavy deadlifts | nada de peso muerto`,
  "lunge squat goblet": "weder Kniebeugen noch Ausfallschritte | ni sentadillas ni zancadas",
  "burpee": "I hate burpees | I'd rather not do burpees | odio los burpees",
  "bench": "I don't want to bench | kein Bankdrücken",
  "legPress": "my gym has no leg press | no leg press at my gym",
  "pullUp": "can't do pull-ups yet",
  "pullUp bandPullUp": "keine Klimmzüge",
  "facePull": "no face pulls",
  "nordic": "no nordic curls",
  "knee -7": "bad knee no jumping never sundays",
  "rpe7": "nothing heavy | kein schweres Heben",
});

check("readLimits tells barred weekdays from wanted ones and from days of other sports", {
  "-7":
    `never on Sunday | Sundays | Sonntags nie | los domingos no puedo | any day but sunday | Jeden Tag außer Sonntag |
    todos los días menos el domingo | Sunday is my rest day | Am Sonntag möchte ich nicht trainieren | no gym on Sundays`,
  "-67": "can't do weekends | fines de semana no | am Wochenende keine Zeit | Weekends are for family",
  "-6": "I work Saturdays | can't do sat | Samstags habe ich keine Zeit",
  "-15": "I can't do Mondays or Fridays | No puedo entrenar los lunes ni los viernes | Montag und Freitag geht nicht",
  "-1 +2": "Not Monday but Tuesday | lunes no, martes sí | no Mondays. Tuesday is fine",
  "+135": "I can train Monday, Wednesday and Friday | Mo., Mi., Fr. | Mon-Wed-Fri | M/W/F",
  "+12345": "Mo-Fr | de lunes a viernes",
  "+135 -2467": "nur Mo, Mi und Fr | Mondays, Wednesdays and Fridays only",
  "+12345 -67": "solo entre semana",
  "+6 -7 unread": "Never on Sundays, and Saturday only in the morning",
  "unread": "cannot train until Monday | no puedo entrenar hasta el lunes | bis Montag geht nicht",
  "long7": "long run on Sundays | Sonntags lange Radtour | tirada larga los domingos",
  "easy2 easy4 long7": "I run Tuesdays and Thursdays, long run Sunday",
  "hard2 hard6": "football on tuesdays and saturdays",
});

check("readLimits reads caps, steps and what is missing", {
  "dumbbell<=24kg":
    `Kurzhanteln bis 24 kg | Kurzhanteln 2-24 kg | I have dumbbells, but only up to 24 kg | dumbbells max 24 |
    mancuernas de hasta 24 kg | 2x24kg dumbbells | no dumbbells over 24 kg | Max. 24kg per dumbbell`,
  "dumbbell<=52.5lb": "adjustable dumbbells 5-52.5 lb",
  "dumbbell<=30kg dumbbell+2.5": "dumbbells up to 30 kg, 2.5 kg steps | dumbbells go up in 2.5 kg steps to 30 kg",
  "barbell<=100kg dumbbell<=30kg": "barbell up to 100 kg, dumbbells up to 30 kg",
  "all<=15kg": "no puedo levantar más de 15 kg | Nicht mehr als 15 kg heben | doctor says don't lift more than 15 kg",
  "lifts<=60kg": "no more than 60 kg on squats | keep deadlifts under 60 kg",
  "dumbbell+5": "5 lb jumps on dumbbells",
  "barbell<=80kg": "Ich habe nur 80 kg an Scheiben",
  "barbell+5": "smallest plates are 2.5 kg | no 1.25 kg plates | kleinste Scheiben 2,5 kg",
  "kettlebell=12,16,24": "kettlebells 12, 16 and 24 kg",
  "lacks:barbell": "barra no tengo | nothing with a barbell",
  "lacks:bench": "I don't have a bench | no tengo banco",
  "lacksMost": "dumbbells only",
});

check("readLimits takes no date, count or other measure for a load", {
  "squat goblet":
    `no squats until 15 March | no squats until March 15 | no squats until the 15th | no squats until 3/15 |
    keine Kniebeugen bis 15.3. | sin sentadillas hasta el 15 de marzo | no squats up to week 3`,
  "squat goblet unread": `squat up to 80% | squat max 90° | squats only down to 90 degrees | squats max 5 reps |
    squats max 3x5 | squats no more than 3 sets of 5 | squats max 10 widgets | squat no more than 3 plates`,
  "pullUp bandPullUp unread": "pull-ups max 5",
  "dumbbell<=24kg": `2 dumbbells up to 24 kg | I have 2 dumbbells up to 24 | dumbbells up to 24 kg until 2027`,
  "dumbbell<=24kg unread": "Kurzhanteln bis 24 kg bis 30. Mai",
  "kettlebell=16,24 unread": "kettlebells 16 and 24 kg, 2 of each",
  "kettlebell=12,16,24": "kettlebells 12 kg, 16 and 24",
  "all<=5kg": "don't lift more than 5 kg until 15 March",
  "dumbbell<=50lb dumbbell+5": "dumbbells 5 to 50 in 5 lb steps",
  "barbell+40": "4 plates of 20 kg",
  "lifts<=100kg": "no squats over 100 | squat 100 max | squats max 3 sets of 100 kg",
  "unread": "dumbbells go up in 2s | squats 8-12 reps only",
});

check("readLimits clears nothing that is fine only in part, in the past or on a condition", {
  "knee": `my knee was fine until I fell | knee is almost healed | knee is 90% healed | my knee is far from fine |
    never had knee pain until now | Knie ist fast wieder ok | Knie war gut bis letzte Woche | la rodilla está casi bien |
    knee is fine but hurts on stairs | knee ok-ish | knee is usually fine | my knee is fine on good days |
    linkes Knie ok, rechtes nicht | one knee is fine, the other isn't | knee healed badly | knee should be healed by March |
    knee will be fine in a few weeks | hope my knee is fine soon | I thought my knee was fine`,
  "squat goblet":
    `squats used to be fine but now hurt | squats were fine until last month | I like squats. They hurt though |
    me encantan las sentadillas pero me duelen | everything except squats is fine | everything but squats is fine |
    alles bis auf Kniebeugen ist ok | no pain unless I squat | Finger weg von Kniebeugen`,
  "squat goblet lunge": "everything except squats and lunges is fine",
  "squat goblet unread": "squats are fine if light | squats only if it doesn't hurt | no squats unless I squat light",
  "press": "my shoulder is fine unless I press overhead | el hombro está bien a menos que haga press militar",
  "running": "I love running but can't right now",
  "unread": "I can deadlift if needed",
  "lacks:bench": "my bench broke",
  "lifts<=60kg": "squats are fine up to 60 kg | Kniebeugen sind ok bis 60 kg",
  "likes:back_squat": "I like squats but not every day | I like squats, no pain",
  "": `knee is 100% healed | keine Knieschmerzen bis jetzt | sin dolor de rodilla hasta ahora |
    squats are fine, nothing hurts | knee is fine. Nothing else hurts | knee is fine, no other problems |
    knee should be fine | sí, las sentadillas bien`,
});

check("readLimits takes a lukewarm word on a joint for a limit", {
  "knee": `Knie geht so | Knie geht gerade so | Knie ist einigermaßen ok | Knie ist mehr oder weniger ok |
    Knie ist schon besser | Knie ist manchmal ok | rodilla más o menos | la rodilla más o menos bien | rodilla medio bien |
    la rodilla va mejor | la rodilla está mucho mejor ahora | la rodilla a veces bien | knee is more or less fine |
    knee is kind of ok | knee is barely ok | knee is sometimes fine | knee is fine most of the time |
    Schulter ist gut, Knie geht so`,
  "dumbbell<=20kg": "mancuernas hasta más o menos 20 kg",
  "":
    `Knie ist soweit ok | knee is fine, I sometimes run | my knee is fine with any kind of squat | knee is all better |
    squats are more or less fine | Kniebeugen gehen so | knee has been fine for half a year |
    hombro bien desde hace medio año | keine Knieschmerzen seit es besser ist`,
  "more:shoulders": "mejor hombros | quiero los hombros mejor",
});

check("readLimits reads a cap on effort", {
  "rpe7": "RPE 7 at most | squats max RPE 7 | Kniebeugen maximal RPE 7 | RIR 3 | deja 3 repeticiones en reserva",
  "rpe8": `nothing above RPE 8 | no higher than RPE 8 | no RPE 9 or 10 | squat at RPE 7-8 | keep 2 reps in reserve |
    stay at least 2 reps from failure | mindestens 2 Wiederholungen im Tank`,
  "rpe9": "never go to RPE 10 | max 3x5 RPE 9",
  "rpe7 dumbbell<=25kg": "dumbbells up to 25 kg and RPE 7 at most",
  "unread": "RPE at least 8 | I train at RPE 9 | max RPE 3 | Was bedeutet RPE 8? | what does RIR 2 mean",
});

check("readLimits notes medical conditions, and lists what it cannot check", {
  "medical": "high blood pressure | Bluthochdruck und Asthma | soy diabético | I have asthma but no injuries",
  "unread": "no zumba | no legs on Monday | I squat 100 kg | it hurts",
  "jumping unread": "no jumping or zumba",
});

check("readLimits takes a bare mention among wishes as wanted, but not a complaint", {
  "likes:deadlift": "I love deadlifts | deadlifts",
  "likes:back_squat": "I want to get my squat up to 100 kg",
  "more:biceps more:triceps more:glutes": "more arms and glutes",
  "+7": "Sundays",
  "shoulder": "my shoulder clicks",
}, { areWishes: true });

check("readLimits reads turns of phrase as a whole", {
  "": `ich habe nichts gegen Burpees | my blood pressure is normal |
    no history of back problems | Knie tut nicht mehr weh | keine Rückenschmerzen mehr | Ausfallschritte sind kein Thema |
    old shoulder injury, doesn't bother me anymore`,
  "likes:back_squat": "can't wait to squat again | I never skip squats",
  "likes:bench_press": "I don't want to give up bench press | auf Bankdrücken will ich nicht verzichten",
  "-6": "keep Saturdays free | samstags habe ich Spätschicht",
  "-15": "No puedo ni lunes ni viernes",
  "knee": "go easy on my knees | lunges are fine, but stairs are hard on my knees",
  "press": "the ceiling is too low for overhead pressing | no pressing above the head",
  "rpe7": "don't take me to failure | keep the intensity low | keine schweren Gewichte",
  "dumbbell+2": "las mancuernas suben de 2 en 2 kg",
});

check("readLimits places an injury where it is said to be", {
  "neck": "cervical disc herniation | Bandscheibenvorfall in der HWS",
  "hip": "hip impingement (FAI) | torn hip labrum",
  "knee": "Innenmeniskus angerissen | Außenmeniskusriss | Gonarthrose",
  "wrist": "TFCC injury | arthritis in both hands",
});

check("readLimits finds the commas that are missing", {
  "knee -1": "knie kaputt kein springen montags nie",
  "knee -7": "rodilla mal sin saltos domingos no",
  "-7 dumbbell<=20kg": "no sundays dumbbells up to 20kg",
  "knee likes:bench_press": "bad knee love bench press",
});

Deno.test("readLimits corrects no common word into a limit", () => {
  const texts = [
    "mi rutina",
    "más fuerza",
    "I'm hoping to",
    "planning ahead",
    "my brother",
    "ich brauch was",
    "soy Marcos",
  ];
  assert.deepEqual(texts.filter((text) => summary(text).replace("unread", "") !== ""), []);
});

Deno.test("readLimits exempts what is wanted in place of something else", () => {
  for (const text of ["swap back squats for leg press", "Beinpresse statt Kniebeugen", "prensa en vez de sentadilla"]) {
    assert.match(summary(text), /^(goblet )?likes:leg_press squat$/, text);
  }
});

Deno.test("readLimits keeps the text behind each limit", () => {
  assert.deepEqual(readLimits(["no jumping", "nie sonntags"]).barredWeekdays, [{ value: 7, text: "nie sonntags" }]);
});

Deno.test("readLimits takes any text, and lists one that is too long as unread", async () => {
  const words = fc.constantFrom(
    ..."no not knee squat , and or except only 20 kg - mon bench constructor of 2,5 ( mi".split(" "),
  );
  const texts = fc.oneof(fc.string(), fc.array(words).map((list) => list.join(" ")));
  await fc.assert(fc.property(texts, (text) => void readLimits([text])), { seed: 1, numRuns: 2000 });
  assert.equal(readLimits(["no squats, ".repeat(5000)]).unread.length, 1);
});
