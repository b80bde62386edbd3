import { fold } from "../../../language/fold.ts";
import type { Exercise } from "../exercise.ts";
import { isEverydayWord, type Span, spansOf } from "./mentions.ts";
import { nameIndex } from "./name_index.ts";
import type { Token } from "./terms.ts";

/** Signs of a video that is meant to amuse, compare or show off, not to teach. */
const NO_EXPLAINER = /* @__PURE__ */ new RegExp(
  "fails?\\b|memes?\\b|\\b(failed|prank\\w*|compilation|vs|versus|records?|wr|prs?|pb|1rm|max out|attempt|funny|worst|" +
    "gone wrong|accident|challenge|reacts?|reaction|pov|asmr|edit|motivation|vlog|ego|insane|crazy|heaviest|" +
    "variations|weighted|shoes|review|alternatives?|instead|replace|ranked|ranking|tier list|transformation|every day|" +
    "\\w*rekord|panne\\w*|lustig\\w*|witzig\\w*|unfall|schlimmste\\w*|gegen|varianten|alternativen|statt|streich|" +
    "fallos|caidas?|bromas?|gracios[oa]s?|humor|recopilacion|peor(es)?|reto|accidente|variantes|variaciones|" +
    "alternativas?|en vez de)\\b|\\d ?(kg|kgs|kilos?|lbs?|pounds?)\\b|[😂🤣💀]|\\b(when you|wenn du|cuando tu)\\b|" +
    "\\b(stop|never|don'?t) (doing|do) (?!this|these|that|it)",
  "u",
);

/** Terms that change the exercise wherever in the title they stand. */
const VARIATION = /* @__PURE__ */ new RegExp(
  "^(barbell|dumbbell|kettlebell|ez|cable|machine|smith|band|bodyweight|assisted|trapbar|bosu|landmine|incline|" +
    "decline|seated|kneeling|singlearm|singleleg|unilateral|underhand|reverse|romanian|bulgarian|sumo|goblet|" +
    "zercher|stiff|pause|close|wide|front|jump|negative|other)$",
);

/** What may stand right beside the name. Any other word may be a variation that we do not know: "Jefferson deadlift". */
const NEIGHBOURS = "how your you a an my this these that do doing does perform performing execute master " +
  "mastering learn learning teach fix fixing improve nail perfect perfecting perfectly proper properly correct " +
  "correctly right better best good great safe safely simple easy quick basic basics beginner beginners first " +
  "ultimate complete common form technique tutorial guide tip tips cue cues demo demonstration explained explainer " +
  "instruction instructions execution setup set mistake mistakes error errors checklist breakdown video short shorts " +
  "howto 101 for like without is are and made done from by at step steps way ways should must need why what when " +
  "more fast every effective workout training fitness gym crossfit movement library anatomy muscles benefits foot stance depth " +
  "wie so die das ein eine einen dein deine deinen du man machst macht machen geht gehen lernen lernst richtig " +
  "richtige richtiges richtigen richtiger korrekt korrekte perfekt perfekte perfekten perfektes perfekter sauber " +
  "saubere ausfuhren ausfuhrung ubungsausfuhrung technik anleitung erklart erklarung tipp tipps fehler fur ohne bei " +
  "beim und ist einfach schnell anfanger verbessern meistern bessere besseres kurz " +
  "como hacer hace hacen haz realizar ejecutar aprende aprender mejora mejorar domina corrige un una tu tus mi " +
  "correcta correcto correctas correctos correctamente perfecta perfecto perfectas perfectos bien tecnica forma " +
  "ejecucion guia consejos errores explicado explicada explicacion paso para sin y es asi facil principiantes";

/** "How to clean" needs one of these to be about lifting. */
const TRAINING_WORD =
  /\b(form|tutorial|how to do|richtig|anleitung|como hacer|techni\w+|tecnica|exercise|ubung|ejercicio|ausfuhrung|\w*lifting|crossfit)\b/;
/** In "raises for wide shoulders", "wide" describes the goal. */
const BEFORE_GOAL = /^(for|fur|para)$/;

let neighbours: ReadonlySet<string> | undefined;

/** Whether a video's title, in English, German or Spanish, promises to show exactly this variation and nothing else. */
export function titleNamesExercise(title: string, exercise: Exercise): boolean {
  const folded = fold(title);
  if (NO_EXPLAINER.test(folded)) return false;
  const index = nameIndex();
  // Tags list whatever might draw viewers, not what is shown.
  const tokens = index.reader.read(folded.replace(/[#@][\p{L}\p{N}_]+/gu, "|"));
  const spans = spansOf(tokens);
  if (spans.some((span, at) => hasStrangeNeighbour(tokens, span) || isJoined(tokens, spans[at - 1], span))) {
    return false;
  }
  if (spans.every((span) => isEverydayWord(tokens, span)) && !TRAINING_WORD.test(folded)) return false;
  const naming = tokens.filter((token, at) =>
    spans.some(({ from, to }) => from <= at && at < to) ||
    token.terms.some((term) => VARIATION.test(term)) && !BEFORE_GOAL.test(tokens[at - 1]?.text ?? "")
  );
  const name = index.nameOf(index.termsOf(naming));
  return name?.exercise.id === exercise.id && !name.assumed;
}

function hasStrangeNeighbour(tokens: readonly Token[], { from, to }: Span): boolean {
  let next = to;
  while (tokens[next]?.afterBreak === false && /connector|harmless/.test(tokens[next]!.kind)) next++;
  const before = tokens[from]!.afterBreak ? undefined : tokens[from - 1];
  const after = tokens[next]?.afterBreak ? undefined : tokens[next];
  neighbours ??= new Set(NEIGHBOURS.split(" "));
  const named = tokens.slice(from, to).flatMap((token) => token.terms);
  return [before, after].some((token) =>
    token && token.terms.length > 0 && !neighbours!.has(token.text) && !/^\d+$/.test(token.text) &&
    !token.terms.some((term) => VARIATION.test(term) || named.includes(term))
  );
}

/** "Pull-ups and chin-ups" shows two exercises. */
function isJoined(tokens: readonly Token[], first: Span | undefined, second: Span): boolean {
  return first !== undefined &&
    tokens.slice(first.to, second.from).some((token) => /^(and|or|to|und|oder|y|o)$/.test(token.text));
}
