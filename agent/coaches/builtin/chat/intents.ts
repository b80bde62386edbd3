import { lazy } from "../../../../core/guard/lazy.ts";
import type { Reading, Sign } from "./reading.ts";

/**
 * What each intent sounds like: a score, then the signs that must all be there. `a|b` is either, and `!a` is none.
 * The highest score wins.
 */
const RULES = {
  liftLimit: ["13 remove rule !add", "13 remove limit !add !howMany", "12 limit never|not want|have !add !question"],
  addLimit: [
    "12 add|new limit !remove",
    "7.4 never lift|date1|period|muscle !question !stall !did !gear",
    "7.9 cannot|not habit date1|period !question",
    "7.9 cannot never date1|period",
    "3 never !question !did",
  ],
  limitOver: ["7 fine lift|muscle !question !notation !did !hate !stall !sore", "2.9 fine !question !date1"],
  newBlock: [
    "7 finished block next month",
    "7.7 frequency lift change|want|can|more !did !swap",
    "7 finished block|period next|new !what",
    "6 compose period|span|month !move !did",
    "9 write new|next block !when !date1 !left !show",
    "9 write new|next block show !what !when !date1",
    "7 new block !when !what",
    "6 next block !when !what !date1 !workout",
    "6 write block !what !date1 !period !show !minutes !short !frequency !move !next",
    "6 write next span !move",
  ],
  pain: ["10 pain"],
  news: ["9.2 news !notation !lost !taken !fine !tooHeavy !tooLight"],
  log: [
    "7.8 new best lift bigNumber !question",
    "9.5 log notation !question",
    "9.5 log notation lift !what !when",
    "7.6 notation lift !question !want !swap !insteadOf",
    "6.5 notation !question !want !swap",
    "6.5 notation lift did !what !when !why !how !howMuch !howMany !whether !can !best",
    "4 notation lift bare !what !can",
    "5 log lift|workout|sets !question !best",
    "3.5 lift number bare !question !minutes",
  ],
  equipment: [
    "8.45 home lost|habit gear !date1 !question",
    "4.5 newGear !question !want !not !taken !lost !lift !number !hate !beyond !lb !kg",
    "8.5 joined gear !question",
    "8.5 bought gear !minutes !best !taken",
    "8.4 lost gear !date1",
    "7.7 gear not never !date1",
    "6 add|remove gear setup",
    "5 have|new gear !question !date1 !minutes !workout",
    "4.2 add gear !lift",
  ],
  week: [
    "3 frequency !did !question",
    "8.5 frequency change|want|can|only|workout|habit|bare !did !howMany !move !away !missed !lift !what !sport",
    "8.5 minutes habit|perSession !did !rest !howMany",
    "8.3 date2 habit !cannot !not !never !question",
    "8.3 date2 day workout change|want|new !move !cannot",
    "8.3 date2 habit can|want|change !cannot !not",
  ],
  unit: [
    "3 kg|lb !number !lift",
    "4.5 gear within kg|lb !number !question",
    "6.5 change|want|show|can|insteadOf kg|lb !number !lift !howMany !howMuch !volume !best",
  ],
  style: ["6.5 hype|calm|straight tone|change|more|want|can", "2 hype|calm|straight"],
  time: [
    "7 short want|write|can|change|only !rest !lift !technique",
    "7.5 hurry !rest",
    "8.2 minutes only !sets !lift !did !warmup",
    "6 short date1|other !rest !lift !howLong",
    "7.3 minutes within !rest !did !warmup !sport !log",
    "5 minutes !rest !did !warmup !lift !sport !tired !log",
    "8.2 minutes only|have|short !rest !did !warmup !sport",
    "6 short workout|date1|change|write|only !rest !question",
    "6 short can !rest !lift",
    "4 short !rest !lift !what !how",
    "4 more workout|date1 have|want|can !lift !load !sets !reps !rest !volume !muscle",
  ],
  missed: [
    "8 skip missedThen",
    "6 not within span !question !lift",
    "6 missedThen not !why !whether !sets !lift",
    "5.5 missedThen !question !sets !lift !plan !show !bare",
    "8 missed !reps !lift",
    "8 sick|away did|pastPeriod|pastDate",
    "6 pastPeriod|pastDate not workout|did !question",
  ],
  shift: [
    "7.5 move period !date1 !title !lift !muscle !to !workout !did !howMuch",
    "8.1 move|push everything|block !date2 !lift",
    "7.5 move|push span !date1 !title !lift !frequency",
    "8 away period|span",
    "7.5 cannot|skip|restDay period !question !habit !date1",
    "7.5 rest block|span want|can|write !howLong !date1 !sets",
  ],
  move: [
    "5.7 movable manage !what !lift",
    "5.7 lift to date1 bare !question !number !pastDate",
    "5.6 movable !and !what !when !pastDate !lift !howMuch !howMany",
    "7.2 movable than|beyond !sport !what",
    "4.5 swap|change date1|day|workout !lift !exercise !it !other !what",
    "5 not date1 !lift !question !did !plan !setup",
    "5.5 can|want it date1 !what !lift !howMuch !howLong",
    "7 early date1|title can|want|move|push",
    "6.8 manage not date1 !lift !did",
    "7.2 move date1|workout|title|it|muscle|period !howMuch !howMany !did",
    "7.3 date2 swap|change|instead|insteadOf|cannot|push|to !lift !did",
    "7 push date1 to|span",
    "7 swap|change to date1 !lift !exercise",
    "6.8 cannot date1|workout !lift !howTo",
    "6 away date1",
    "6 instead date1 !lift !what !best",
    "5.5 can|want date1 workout|title|muscle !lift !what !howMuch !howMany !howLong !rest !readiness !show !sport",
    "5.5 can|want date2 !lift !what",
    "5 date2 workout|title !question !and !did",
    "3 move !lift",
  ],
  skip: [
    "7.35 remove date1 workout !lift !limit !rule !what !did !whether !can !next",
    "6 off date1 !question !period !lift !sets",
    "7.4 leave out date1|workout|title|it !lift !warmup",
    "7.4 skip date1|workout|title|it|muscle !lift !warmup !deload !did",
    "6.9 restDay want|write|can|change date1",
    "3 skip !lift !warmup",
  ],
  swap: [
    "7.9 never|hate lift sore",
    "7.4 lost lift !gear",
    "7.5 like not lift|exercise !stall",
    "7.5 want than twoLifts",
    "7.3 leave out lift",
    "7.3 skip|remove|other lift !best !lastTime !did !number !load",
    "8 swap lift",
    "8 insteadOf|instead lift !date2 !best",
    "7.5 hate lift|exercise",
    "7.5 taken lift|gear",
    "7.3 swap|change|other exercise",
    "6 change lift !load !increase !reps !sets !best !technique !question",
    "6 cannot lift !stall !increase !number",
    "6 not gear date1",
    "5 swap|hate it",
    "3.5 swap|hate",
  ],

  stall: [
    "8.6 stall !sport !date1 !minutes !newGear",
    "7.8 never increase|progress|up lift",
    "7 manage not lift number",
    "7 why cannot lift",
    "7 not|cannot lift more|than !why !swap !insteadOf !hate !never !want",
    "7.7 not since lift !howMuch",
    "8.6 stall lift",
    "7.8 cannot|not increase lift !howTo !why",
    "7.7 same lift span|period|since|week|month !notation",
    "6.9 not progress !why !mission",
    "7.7 why not|cannot progress|up",
    "7.7 not|cannot up|progress lift !howTo !why",
    "7.7 not|cannot move lift",
  ],
  increase: [
    "7.05 increase load question !why !volume !lastTime !pastPeriod !pastDate !sport !stall",
    "7 increase question !did !why !volume",
    "7 increase question !why !volume !lastTime !period !pastDate !whether",
    "6.9 how|howTo more load|lift|kg !reps !sets",
    "6.9 how|howTo up lift",
    "7 add load|kg|lb question !why",
    "5 increase !did !volume",
    "7 howTo|when progress",
    "6.9 how|howTo progress lift can",
  ],
  tooHeavy: ["7.7 missed lift bigNumber", "7 missed reps", "7 tooHeavy"],
  tooLight: ["7 tooLight"],
  warmup: ["8 warmup"],
  rpe: ["7.2 rpe !notation", "7.2 rpe question"],
  superset: ["7.2 superset what|howTo|why"],
  setsAndReps: [
    "6.6 meaning sets|reps|notation !lift !rpe",
    "4.4 what sets|reps|notation !lift !date1 !period !next !did !best",
  ],
  deload: ["8 deload"],
  rest: [
    "7.2 between howLong|howMuch|minute sets|lift",
    "7.2 rest howLong|howMuch|sets|lift|minute|second",
    "4 rest !date1 !period !day !when",
  ],
  convert: ["7.4 number within kg|lb what|howMuch|howMany !lift !notation !period !did"],
  plates: ["7.3 plates lift !bought", "7.3 plates question|number !bought"],
  technique: [
    "6.9 technique howTo lift",
    "6.3 where lift !did !why !mission !progress",
    "6.3 properly lift !did !load !number",
    "4.1 how lift !did !load !number",
    "6.6 technique lift",
    "6.4 howTo lift !best",
    "5 technique|howTo it|exercise",
    "3 technique",
    "2.2 what lift bare !and !date1 !period !for !at",
  ],
  targets: ["5 targets it|exercise what !sets !load", "6.7 targets lift question !load !sets !howTo"],
  best: [
    "7.7 howMany times lift bigNumber",
    "7.7 far lift bigNumber",
    "7.7 lift bigNumber ever|first|lastTime question",
    "7.7 lift bigNumber when did",
    "7.7 percent lift number",
    "7.7 best reps lift bigNumber",
    "5 best exercise !for !muscle !to",
    "7.1 best lift !howTo !exercise",
    "7 best question !exercise !howTo !lift !muscle !workout !day !when !to",
    "3 best !exercise !muscle !to !when",
  ],
  total: ["7.3 total !period !sets !reps !volume !workout"],
  volume: [
    "7.2 volume twoPeriods",
    "6.5 howMuch workout|load lately|ever|pastPeriod",
    "7 volume !howMany",
    "7 volume sets|reps|kg|lb|load",
    "6.9 howMany|howMuch sets|reps|kg|lb|load period !plan !next",
    "6.8 howMany sets|reps did|lately|ever|muscle !lastTime !last !date1",
    "6.8 howMuch did period|lately|ever",
    "6.5 howMuch did !lift !lastTime",
    "6.5 howMany sets did date1 !lift",
    "6 howMuch muscle",
    "5 sets period|muscle|lately",
  ],
  count: [
    "7.2 twoPeriods more|than|howMany workout|did !sets !reps !volume !load !kg",
    "6.7 howMany workout|did|times|day|period !sets !reps !left !exercise !kg !sport",
    "7.05 howMany workout volume !sets",
    "4 howMany lift times",
  ],
  lastTime: [
    "6.8 lastTime lift !times",
    "6 pastDate|pastPeriod lift !want",
    "6.6 lastTime",
    "6.5 last lift|workout|title|muscle",
    "6.3 did lift question",
    "6.2 when did",
  ],
  trend: [
    "5.2 progress than|since period !mission",
    "6.6 how|howTo going lift !technique !up !increase",
    "6.8 progress lift",
  ],
  mission: [
    "5 where whether|mission|progress",
    "5 how going !period !date1",
    "6.5 mission !lift",
    "6.9 mission question",
    "5 progress question",
    "2.5 progress",
  ],
  block: [
    "6.8 howMany left",
    "6.8 when left !date1 !lift",
    "5 what week whether|within !period !plan !did",
    "6.8 block|workout left question !period !date1",
    "6.8 block start|howLong question !date1",
    "6.8 when next|new block",
    "6 what week block",
    "3 what|show block !plan !date1",
  ],
  readiness: ["6.6 readiness question", "3 readiness"],
  load: [
    "3.5 howMuch plan !did",
    "7.2 best load lift date1 !pastDate !did",
    "6.4 how did load lift !last !lastTime",
    "4 nextTime",
    "6.9 why load|number|kg lift",
    "3.5 howMuch date1|can|next !did !sport",
    "5.8 load question !how !howTo !whether",
    "4.5 load|sets|reps why",
    "5 number lift question !did",
    "6.2 load|howMuch lift",
    "6.2 howMany|what sets|reps|kg|lb lift",
    "6.1 why lift|load|number|kg|lb",
    "5.8 howMany sets|reps|kg|lb !period",
    "5 notation question lift",
    "4 lift date1 !did",
    "4 what|next lift next|plan|for|at",
    "3.2 sets|reps lift",
    "3 load",
    "2 howMuch",
  ],
  whenNext: [
    "6.4 when lift|title|muscle !did !last !lastTime",
    "5.6 whether|plan lift date1|period !load !what !howMuch !did",
    "5 next title|muscle",
  ],
  mayDo: [
    "5.9 can|want|add lift !what !howMuch !howMany !when !load !how !notation",
    "4.5 why not lift",
    "6.3 why not lift !load",
  ],
  duration: ["6 howLong workout|date1|title|next"],
  limits: ["6 limit|setup question", "2.5 limit|setup"],
  date: ["7 date question !lift !best !workout !block !plan", "5 when date1 bare"],
  sport: ["5.7 sport question date1|period|when|next !can"],
  plan: [
    "5.8 plan what sport did",
    "3.5 workout|exercise what|show",
    "3.5 plan what|show",
    "3.2 what date1|period !did",
    "6.75 when period !did !lift !left !start !deload",
    "2.9 not date1 question !cannot",
    "3.2 what|show|whether date1|period|next bare",
    "2.9 what|show|whether date1|period|next",
    "3.2 what after date1",
    "3.2 how|howTo week",
    "3 whether|what|show title|muscle day|workout|plan",
    "3.2 what|show|plan week",
    "5.4 plan date1|period|next",
    "5.3 workout|exercise|restDay date1|period|next question",
    "5.3 when workout|restDay",
    "4.5 did date1|period question",
    "4 workout|exercise|restDay date1|period|next !did",
    "4 rest date1|period|when question",
    "2 plan|restDay",
    "1 date1|period|next|title|workout",
  ],
  why: ["3 why workout|date1|title|exercise|it", "1 why"],
  overview: ["2 lift question", "1 lift"],

  sore: ["9 sore muscle|workout|date1|can !swap !move", "7.8 sore"],
  besideSport: [
    "7.35 sport lift after question",
    "7.35 sport workout|legs question !move !skip !swap !did !when !howMany !not !cannot !minutes",
    "7.3 sport legs did",
  ],
  tired: ["7.1 sleep number|not|only|hour !what", "9 tired short|can !skip !move !minutes", "7.1 tired"],
  sick: ["7.45 sick"],
  unmotivated: ["7 unmotivated"],
  finished: ["4.6 finished workout|date1|title !question !not", "1.5 finished !question"],
  undo: ["6 undo", "7.4 remove last workout !week !period", "7.4 log|did mistake !question !notation"],
  help: ["4.1 help can !lift", "2.8 help", "4.1 help what"],
  who: ["4 who"],
  other: ["4 other !lift !exercise !date1 !hate !block !it", "1.8 other"],
  thanks: ["3.1 thanks !question !lift !date1 !period"],
  bye: ["1.6 bye"],
  no: ["8.4 denied !question", "1.4 no !lift !date1"],
  yes: ["1.3 yes !lift !date1 !period"],
  hello: ["0.9 hello", "1.9 hello !question !date1 !lift !period"],
  nice: ["0.8 nice"],
  /** Topics that would otherwise pass for a question about the plan or the log. */
  beyond: [
    "7.15 best exercise for|muscle|to",
    "5.6 sport !lift",
    "7.25 sport !lift !date1 !period !when !next !only",
    "7.15 beyond",
  ],
} as const;

export type Intent = keyof typeof RULES;

export interface Match {
  intent: Intent;
  score: number;
}

/** Slots and concepts that tie a message to this athlete's training. */
const ANCHORS: readonly Sign[] = [
  "lift",
  "date1",
  "date2",
  "period",
  "pastPeriod",
  "span",
  "minutes",
  "notation",
  "frequency",
  "gear",
  "newGear",
  "news",
  "limit",
  "block",
  "mission",
  "volume",
  "deload",
  "warmup",
  "rpe",
  "readiness",
  "stall",
  "exercise",
  "progress",
  "missedThen",
  "movable",
  "twoPeriods",
  "total",
  "sport",
  "thanks",
  "help",
  "hurry",
  "plan",
  "sick",
];

/**
 * How many unknown words a rule of at least some score bears, with an anchor and without. An unknown word may be the
 * real subject, as in "how heavy should my backpack be?".
 */
const FORGIVEN = [[9, [20, 4]], [7, [3.5, 1]], [4, [2, 0.5]], [2.5, [0.9, 0]], [0, [0, 0]]] as const;

const TOLD_IN_STORIES: readonly Intent[] = ["pain", "beyond"];

const rules = lazy(() =>
  Object.entries(RULES).flatMap(([intent, lines]) =>
    lines.map((line) => {
      const [score, ...terms] = line.split(" ");
      const needs = terms.filter((term) => !term.startsWith("!")).map((term) => term.split("|") as Sign[]);
      const bars = terms.filter((term) => term.startsWith("!")).map((term) => term.slice(1) as Sign);
      return { intent: intent as Intent, score: Number(score), needs, bars };
    })
  ).sort((a, b) => b.score - a.score)
);

/** The intent that fits a reading best. There is none where too much of it is unknown. */
export function intentOf({ signs, unknownWords }: Reading): Match | undefined {
  const rule = rules().find(({ needs, bars }) =>
    needs.every((options) => options.some((sign) => signs.has(sign))) && !bars.some((sign) => signs.has(sign))
  );
  if (!rule) return undefined;
  const { intent, score, needs } = rule;
  const isAnchored = ANCHORS.some((slot) => signs.has(slot) && (slot === "lift" || needs.flat().includes(slot)));
  const [anchored, loose] = FORGIVEN.find(([least]) => score >= least)![1];
  const forgiven = TOLD_IN_STORIES.includes(intent) ? Infinity : isAnchored ? anchored : loose;
  return unknownWords <= forgiven ? { intent, score } : undefined;
}
