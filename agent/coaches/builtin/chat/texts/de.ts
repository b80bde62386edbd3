import type { EN_REPLIES } from "./en.ts";

export const DE_REPLIES: typeof EN_REPLIES = {
  near: { "-1": "Gestern", "0": "Heute", "1": "Morgen" },
  range: (from, to) => `${from} bis ${to}`,
  workoutOn: (day, title, minutes) => `${day}: ${title}, etwa ${minutes} Minuten.`,
  restDay: (day) => `${day} ist ein Ruhetag.`,
  skipped: (day, title) => `${day}: Du lässt ${title} aus.`,
  notLogged: (when) => `${when}: nichts im Logbuch.`,
  wasPlanned: (title) => `Im Plan stand ${title}.`,
  youDid: (day, title) => `${day}: Du hast ${title} gemacht.`,
  upNext: (title, day) => `Als Nächstes kommt ${title} am ${day}.`,
  nothingPlanned: (when) => `${when}: Es ist kein Training geplant.`,
  noBlock: "Du hast noch keinen Block angenommen, also ist nichts geplant.",
  blockComing: "Gerade entsteht ein neuer Block, den du bald prüfen kannst.",
  blockOver: (day) => `In deinem Block ist kein Training mehr offen; sein letzter Tag ist ${day}.`,
  blockState: (title, from, to) => `Dein Block ${title} läuft von ${from} bis ${to}.`,
  blockWeek: (week) => `Das nächste Training gehört zu Woche ${week} von 4.`,
  adherence: (done, planned, missed, left) =>
    `Trainings in diesem Block: ${done} von ${planned} gemacht, ${missed} verpasst, ${left} offen.`,
  lengths: (short, long) => `Die kurze Version dauert etwa ${short} Minuten, die lange ${long}.`,
  alsoSport: (what) => `In deinem Intervals.icu-Kalender: ${what}.`,
  noSport: "Dafür sehe ich keine Ausdauereinheit. Ich kenne nur die, die von Intervals.icu kommen.",
  todayIs: (day) => `Heute ist ${day}.`,
  foreign:
    "Den Plan und das Logbuch deiner App kann ich nicht lesen, also kann ich dir das nicht sagen. Du findest es in der App selbst.",

  notPlanned: (name) => `${name} steht nicht in deinen kommenden Trainings.`,
  notOnDay: (name, day) => `${name} steht am ${day} nicht im Plan.`,
  noSuchWorkout: "So ein Training ist in deinem Block nicht mehr offen.",
  forReps: (name, target) => `${name}, außerhalb des Plans: ${target}.`,
  lastSets: (name, day, sets) => `${name}, zuletzt am ${day}: ${sets}.`,
  neverLogged: (name) => `Zu ${name} stehen keine Sätze in deinem Logbuch, also ist das unbekannt.`,
  noneThen: (name, when) => `${when}: keine solchen Sätze von ${name} im Logbuch.`,
  emptyLog:
    "Dein Logbuch ist noch leer, also ist das unbekannt. Schließ ein Training ab oder importiere deinen Verlauf aus Strong oder Hevy.",
  best: (name, bests) => `${name}: ${bests}.`,
  forAtLeast: (name, reps) => `${name}, ab ${reps} Wiederholungen`,
  atLeastLoad: (name, load) => `${name}, ab ${load}`,
  reached: (subject, workouts, first, last, most) =>
    `${subject}: ${workouts}, erstmals am ${first}, zuletzt am ${last}; meiste Wiederholungen ${most}.`,
  share: (percent, max, load) => `${percent} % von einem 1RM von ${max} sind ${load}.`,
  total: (load) => `Deine schwersten Sätze ergeben zusammen ${load}:`,
  keptApart: (names) => `${names} zähle ich getrennt.`,
  muscleSets: (sets) => `Sätze pro Muskel: ${sets}.`,
  halfSets: "Ein Muskel, der nur mithilft, bekommt einen halben Satz.",
  unknownMuscles: (sets) => `Sätze eigener Übungen, deren Muskeln ich nicht kenne: ${sets}.`,
  noMuscleSets: (names) => `keine Sätze für ${names} im Logbuch`,
  totalReps: (reps) => `${reps} Wiederholungen`,
  inAll: (since) => `Insgesamt, seit ${since}`,
  stillPlanned: (count) => `In dieser Zeit noch geplant: ${count}.`,
  trend: (name, first, last) =>
    `${name}, bestes geschätztes 1RM der früheren und der späteren Einheiten: ${first}, dann ${last}.`,
  trends: {
    up: (by) => `Dein 1RM liegt damit ${by} höher.`,
    down: (by) => `Dein 1RM liegt damit ${by} niedriger.`,
    level: "Das ist gleich geblieben.",
  },
  mission: (text) => `Deine Mission: ${text}`,
  noChecks: "In deinem Setup stehen keine messbaren Ziele.",
  missedList: "Von früheren Tagen noch offen:",

  increase:
    "Steigere zuerst die Wiederholungen. Wenn jeder Satz bei der geplanten Anstrengung das obere Ende des Bereichs erreicht, erhöh die Last um den kleinsten Schritt und fang unten im Bereich wieder an. Das rechne ich für jedes Training aus deinem Logbuch aus.",
  stalled: (name) => `${name} stagniert laut deinem Logbuch.`,
  notStalled: (name) =>
    `${name} gilt nach meiner Regel noch nicht als Stillstand; dafür braucht es drei bis vier Einheiten mit derselben Last ohne Fortschritt.`,
  latest: (name) => `${name}, letzte Einheiten:`,
  noStall: "Nach meiner Regel stagniert keine Übung in deinem Block. Bei welcher hakt es?",
  stallAdvice:
    "Das hilft bei Stillstand: volle Satzpausen, guter Schlaf und erst eine Wiederholung mehr, dann mehr Last. Wenn es dabei bleibt, nimm etwa 10 % weniger Last und bau neu auf, oder wechsle zu einer ähnlichen Variante.",
  tooHeavy:
    "Nimm etwa 10 % weniger Last, damit die Wiederholungen sauber bleiben, und trag ein, was du wirklich schaffst. Daraus ergibt sich die nächste Last.",
  tooLight:
    "Geh ans obere Ende des Wiederholungsbereichs, und wenn das noch leicht ist, erhöh die Last um einen kleinen Schritt. Trag die Sätze mit RPE ein, daraus ergibt sich die nächste Last.",
  mistakes: "Häufige Fehler:",
  video: (url) => `Video: ${url}`,
  noTechnique: (name) => `${name} steht nicht in meinem Katalog, also habe ich dazu keine Hinweise.`,
  targets: (name, muscles) => `${name} trainiert vor allem: ${muscles}.`,
  helpers: (muscles) => `Außerdem beteiligt: ${muscles}.`,
  rests: "Pause zwischen den Sätzen:",
  restInGeneral:
    "Mach nach schweren Sätzen großer Übungen 2 bis 3 Minuten Pause, nach sehr schweren bis zu 5, und nach kleinen Übungen 1 bis 2 Minuten.",
  warmup: "Fang mit etwa fünf Minuten lockerer Bewegung an.",
  warmupSets: (name, sets, load) => `${name}, Aufwärmsätze: ${sets}. Dann die Arbeitssätze mit ${load}.`,
  warmupByFeel: "Mach dann vor den Arbeitssätzen ein bis zwei leichtere Sätze der Übung.",
  rpe:
    "RPE sagt von 1 bis 10, wie hart ein Satz war. Bei RPE 10 bleibt keine Wiederholung in Reserve (RIR), bei RPE 9 eine, bei RPE 8 zwei und bei RPE 7 drei. Beende jeden Satz bei der RPE, die im Plan steht.",
  superset:
    "Im Supersatz machst du von jeder Übung reihum einen Satz, dann Pause, und das so oft, bis alle Sätze geschafft sind. Ein Zirkel ist dasselbe mit drei oder mehr Übungen.",
  setsAndReps:
    "Eine Wiederholung ist die Bewegung einmal, ein Satz sind mehrere am Stück vor der Pause. „3 × 8–12“ heißt drei Sätze mit je 8 bis 12 Wiederholungen.",
  deload:
    "Ein Deload ist eine geplante Entlastungswoche mit leichteren Lasten und weniger Anstrengung, damit die Ermüdung abklingt.",
  deloadFrom: (day) => `In deinem Block beginnen die leichten Trainings am ${day}.`,
  noDeload:
    "In deinem Block kommt keine leichte Woche mehr. Wenn du ausgelaugt bist, mach die kurzen Versionen oder bitte um einen neuen Block mit Deload.",
  plates: (load, bar, plates) => `${load} sind die Stange mit ${bar} und pro Seite diese Scheiben: ${plates}.`,
  noPlates: "Scheiben kann ich nur für eine Langhantel-Last ausrechnen, die sich mit deinen Scheiben bauen lässt.",
  mayDo: (name) => `Weder deine Grenzen noch deine Ausrüstung sprechen gegen ${name}.`,
  howToAdd:
    "Einen angenommenen Block kann ich nicht erweitern, aber ich kann die Übung statt einer anderen vorschlagen, oder für den nächsten Block.",
  alternatives: "Diese trainieren fast dasselbe und passen zu deinen Grenzen:",
  setsOf: (sets, reps) => `${sets} Sätze mit je ${reps}`,
  whichOne: "Was davon meinst du?",
  whichLift: "Welche Übung meinst du?",

  noReadiness:
    "Deine Erholung ist unbekannt, weil ich keine Daten von Intervals.icu habe. Richte dich danach, wie sich das Aufwärmen anfühlt, und nutz den Check-in vor dem Training.",
  pain:
    "Trainier nicht in den Schmerz hinein. Lass weg, was ihn auslöst, und bleib bei Lasten und Bewegungen, die sich gut anfühlen. Wenn er stechend ist, schlimmer wird oder länger als ein paar Tage bleibt, lass ihn ärztlich oder in der Physiotherapie ansehen. Eine Diagnose kann ich nicht stellen.",
  medical:
    "Bitte hol dir eine ärztliche Freigabe, bevor du weitertrainierst. Mit dieser Grenze halte ich deine Anstrengung moderat.",
  wherePain:
    "Sag mir, wo er sitzt oder welche Übung ihn auslöst, dann kann ich einen Tausch oder eine Grenze vorschlagen.",
  jointLimits: {
    neck: "Nackenschmerzen",
    shoulder: "Schulterschmerzen",
    elbow: "Schmerzen im Ellbogen",
    wrist: "Schmerzen im Handgelenk",
    lowerBack: "Schmerzen im unteren Rücken",
    hip: "Schmerzen in der Hüfte",
    knee: "Knieschmerzen",
    ankle: "Schmerzen im Sprunggelenk",
  },
  sore:
    "Muskelkater ist nach neuem oder hartem Training normal und lässt in zwei bis drei Tagen nach. Du kannst trainieren, wenn er beim Aufwärmen besser wird. Wenn er deine Bewegung verändert, mach es kurz oder warte einen Tag.",
  tired:
    "An einem müden Tag zählt auch ein kurzes Training. Wärm dich auf, schau, wie es läuft, und lass mehr Wiederholungen in Reserve als sonst.",
  sick:
    "Ruh dich aus, solange du krank bist, und steig mit einer lockeren Einheit wieder ein, wenn es dir gut geht. Wenn es heftig ist oder sich zieht, lass es ärztlich ansehen.",
  besideSport:
    "Leg hartes Beintraining nicht auf den Tag vor einer langen oder harten Ausdauereinheit und nicht in die letzten Tage vor einem Wettkampf. Fällt beides auf einen Tag, kommt die wichtigere Einheit zuerst, mit ein paar Stunden Abstand. Mit müden Beinen reicht die kurze Version.",
  unmotivated: "Das geht allen mal so. Mach nur das Aufwärmen und die erste Übung, und entscheide dann.",
  missed: "Halb so wild, und du musst nichts doppelt machen.",
  noWorkoutToday: "Heute ist kein Training offen.",
  oneAtATime: "Ich kann nur eine Änderung auf einmal vorschlagen, also schick mir die andere danach.",
  whichSets: (name) => `Welche Sätze hast du gemacht? Schreib sie etwa so: „${name} 60x8, 60x8“.`,
  whichLoad: (name) => `Mit welcher Last hast du ${name} gemacht?`,
  whichReading: "Das kann ich auf zwei Arten lesen. Welche stimmt?",
  whichLimit: "Nenn mir die Grenze in wenigen Worten, etwa „Neue Grenze: keine Sprünge“.",
  limitOver: (limit) => `Schön zu hören. Deine Grenze ${limit} gilt, bis du sie bewusst aufhebst.`,
  whichGear: "Mir ist nicht klar, welche Ausrüstung du meinst. Du kannst sie auch im Setup der App bearbeiten.",
  setup: (days, minutes, gear) => `Dein Setup: ${days} Tage pro Woche, ${minutes} Minuten. Du hast ${gear}.`,
  limits: (limits) => `Deine Grenzen: ${limits}.`,
  noLimits: "Du hast keine Grenzen angegeben.",

  hello: "Hallo!",
  thanks: "Gern geschehen.",
  bye: "Bis zum nächsten Training.",
  fine: "Alles klar.",
  unchanged: "Alles klar, es bleibt, wie es ist.",
  tapIt:
    "Ich selbst kann nichts übernehmen. Tipp in der App auf den Vorschlag oben; dort kannst du ihn auch rückgängig machen.",
  undo:
    "Ich selbst kann nichts rückgängig machen. Tipp beim Vorschlag hier im Chat auf Rückgängig, oder korrigiere das Training im Logbuch.",
  finished: "Gute Arbeit. Im Logbuch sehe ich es noch nicht: Schließ es in der App ab oder schick mir die Sätze.",
  who:
    "Ich bin der eingebaute Coach von T4L. Ich arbeite nach Regeln, ohne KI-Modell, mit deinem Plan und deinem Logbuch.",
  help:
    "Ich kann dir sagen, was ansteht, welche Last du nimmst und warum, wie eine Übung geht, und wie Bestwerte, Volumen und Fortschritt aussehen. Ich kann auch vorschlagen, ein Training zu kürzen, zu verschieben oder auszulassen, eine Übung zu tauschen, Sätze einzutragen, dein Setup zu ändern oder den nächsten Block zu starten.",
  beyond:
    "Da muss ich passen: Ich bin der eingebaute Coach und arbeite nach einfachen Regeln. Ich helfe dir bei Plan, Lasten, Technik und Bestwerten, oder schlage einen Tausch oder einen anderen Tag vor.",
  restBeyond: "Beim Rest deiner Nachricht muss ich als eingebauter Coach passen.",
  tones: {
    Hype: { work: "Auf geht's!", record: "Das ist deine Arbeit. Weiter so!", care: "Du packst das!" },
    Calm: { work: "Ein Satz nach dem anderen.", record: "Stetige Arbeit zahlt sich aus.", care: "Es hat keine Eile." },
  },

  say: {
    today: "Was steht heute an?",
    week: "Was steht diese Woche an?",
    bests: "Was sind meine Bestwerte?",
    mission: "Wie läuft meine Mission?",
    newBlock: "Schreib den nächsten Block",
    shift: "Verschiebe den ganzen Plan um eine Woche",
    short: (day) => `Kurze Version am ${day}`,
    move: (day) => `Verschiebe ${day}`,
    moveTo: (from, to) => `Verschiebe ${from} auf ${to}`,
    skip: (day) => `Überspringe ${day}`,
    swap: (name) => `Tausche ${name}`,
    swapFor: (from, to) => `Tausche ${from} gegen ${to}`,
    onlyOn: (request, day) => `${request}, nur am ${day}`,
    load: (name) => `Nächste Last: ${name}`,
    best: (name) => `Mein Bestwert: ${name}`,
    technique: (name) => `Technik: ${name}`,
    targets: (name) => `Welche Muskeln: ${name}?`,
    stall: (name) => `Stillstand: ${name}`,
    log: (day, sets) => `Eintragen für ${day}: ${sets}`,
  },
  labels: {
    short: "Kurze Version",
    move: "Verschieben",
    skip: "Auslassen",
    once: "Nur an dem Tag",
    forGood: "Für den ganzen Block",
  },
};
