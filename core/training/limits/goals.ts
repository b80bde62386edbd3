import { wholeWordsOf } from "../../language/fold.ts";
import type { GoalKind } from "../athlete.ts";
import { isWithin } from "./lexicon/slips.ts";

/** Each sign of a goal with its weight. Support for a sport outweighs the strength that it asks for. */
const GOAL_SIGNS: readonly (readonly [GoalKind, number, string])[] = [
  [
    "endurance",
    5,
    `\\w*marath?on\\w*|triath?l\\w+|ironman|ultra|trail\\w*|(?:5|10|21) ?km?|runn(?:er|ing)\\w*|run|cycl(?:e|ing|ist)|swim\\w*|
    bike|biking|endurance (?:sport|athlete|support)|(?!kreislauf|verlauf|ablauf)\\w*lauf(?:e|en|er\\w*)?|joggen|radfahr\\w+|
    rennrad\\w*|radsport|schwimm\\w+|ausdauersport\\w*|correr|corro|corredora?|carreras?|ciclis\\w+|bici\\w*|deportes? de resistencia|natacion|nadar`,
  ],
  [
    "strength",
    3,
    `strong\\w*|stren?g[th]+(?:en)?|power(?! (?:rack|cage|tower))|powerlift\\w*|1rm|heav(?:y|ier)|\\w*kraft|stae?rk\\w*|krae?ftig\\w*|
    kraft(?:dreikampf|aufbau|zuwachs|werte|steigerung)|fuer[zs]a|fuertes?|fortalecer\\w*`,
  ],
  [
    "strength",
    2,
    `squats?|bench|deadlift\\w*|(?:pull|chin|push) ?ups?|kniebeugen?|bankdrucken|kreuzheben|klimmzuge?|liegestutze?|sentadillas?|
    banca|peso muerto|dominadas?|flexiones`,
  ],
  [
    "muscle",
    3,
    `muscles?|muscular|hypertroph\\w+|bodybuild\\w+|size|mass|bulk\\w*|get big|bigger(?! (?:squat|bench|dead|total|lift))|huge|buff|gains|jacked|swole|physique|aesthetic\\w*|
    tone[d]?|toning|grow|glutes|muskel\\w*|muskulos\\w*|masse|breiter\\w*|dicker\\w*|straff\\w*|musculos?|musculatura|musculacion|hipertrofia|
    volumen|masa|tonificar\\w*|gluteos|mas grandes?`,
  ],
  [
    "conditioning",
    3,
    `conditioning|cardio\\w*|stamina|endurance|hiit|work capacity|engine|hyrox|crossfit|box(?:ing|er|en|eo)|mma|out of breath|
    kondition\\w*|\\w*ausdauer|puste|resistencia|acondicionamiento|aguante|condicion`,
  ],
  [
    "general",
    2,
    `fit|fitter|fitness|general\\w*|health\\w*|active|in(?:to)? (?:better )?shape|feel (?:better|good)|everyday|mobility|mobile|longevity|
    habit|posture|athletic\\w*|independent|gesund\\w*|allgemein\\w*|alltag\\w*|beweglich\\w*|in form|aktiv\\w*|haltung|
    salud\\w*|mas san[oa]|en forma|activ[oa]|bienestar|sentirme|forma fisica|movilidad|postura|agil`,
  ],
];

const OFTEN_MISTYPED =
  "muscle stronger strength fitness hypertrophy conditioning muskelaufbau muskeln starker musculo fuerza fuerte hipertrofia";

let signs: (readonly [GoalKind, number, RegExp])[] | undefined;

/** The kind of goal that a text names most strongly. Of two equals, the one named first wins. */
export function readGoalKind(text: string): GoalKind | undefined {
  const words = wholeWordsOf(text).map(spelled).join(" ")
    .replace(/\b(?:not|no|dont|without|hate|nicht|keine?n?|ohne|sin|odio)(?: \w+){1,3}/g, " ");
  const scores = new Map<GoalKind, number>();
  signs ??= GOAL_SIGNS.map((
    [kind, weight, list],
  ) => [kind, weight, new RegExp(`\\b(?:${list.replace(/\n */g, "")})\\b`)]);
  for (const [kind, weight, sign] of signs) {
    const index = words.search(sign);
    if (index >= 0) scores.set(kind, Math.max(scores.get(kind) ?? 0, weight - index / (words.length + 1)));
  }
  return [...scores].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Overlong words are cut, so that no pattern has far to backtrack. */
function spelled(word: string): string {
  if (word.length < 5) return word;
  return OFTEN_MISTYPED.split(" ").find((known) => isWithin(word, known, 1, 2)) ?? word.slice(0, 40);
}
