import { lazy } from "../../../../../core/guard/lazy.ts";
import { type Language, LANGUAGES, type Localized } from "../../../../../core/language/language.ts";
import { MONTH_WORDS } from "../../../../../core/language/month_words.ts";
import { WEEKDAY_WORDS } from "../../../../chat/day_words.ts";
import { NUMBER_WORDS, numberOf } from "../../spoken_numbers.ts";
import { DE } from "./de.ts";
import { type Concept, EN } from "./en.ts";
import { ES } from "./es.ts";
import { rootOf, slipsBetween, soundOf } from "./spelling.ts";

/** What a word or a phrase means. */
export interface Meaning {
  concepts: Concept[];
  number?: number;
  weekday?: number;
  month?: number;
}

interface Lexicon {
  /** By phrase, with spaces between its words. */
  phrases: Map<string, Meaning>;
  stems: [stem: string, meaning: Meaning][];
  /** Every word of every phrase. */
  words: Set<string>;
  /** The words that a slip may be mended to: all, by how they sound, and by their root. */
  spelt: string[];
  bySound: Map<string, string>;
  byRoot: Map<string, string>;
}

const LONGEST_PHRASE = 5;
const LONGEST_WORD = 30;
const SHORTEST_PART = 3;

/** A stem this long is told apart with a slip in it, and among the words of another language. */
const SURE_STEM = 5;

const GYM_ENGLISH = /^(?:prs?|pb|rm|rpe|rir|lbs?|rep|set|max|hrv|bot|app|log|sec)$/;

/** The catalogue mends slips in long names only, so the commonest are mended here too. */
const LIFT_WORDS =
  `squat squats squatting squatted bench benching press deadlift deadlifts front curls plank lunges rows
  snatch clean pulldown pushups pullups burpees bands cable bankdrucken kniebeuge kniebeugen kreuzheben rudern latzug banca
  remo prensa muerto rumano sentadilla sentadillas dominadas jalon flexiones plancha bandas pesas`;

const lexicons = lazy((): Localized<Lexicon> => ({
  en: build(EN, "en"),
  de: build(DE, "de"),
  es: build(ES, "es"),
}));

/** The language that knows most of some words, which settles what "was", "so" and "once" mean. */
export function languageOfWords(words: readonly string[], usual: Language): Language {
  const score = (language: Language) =>
    words.filter((word) => isIn(lexicons()[language], word)).length + (language === usual ? 0.5 : 0);
  return LANGUAGES.reduce((a, b) => score(b) > score(a) ? b : a);
}

/** The longest phrase that starts at `at`, with its length in words. */
export function meaningAt(words: readonly string[], at: number, language: Language): [Meaning, number] | undefined {
  for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 0; length--) {
    const phrase = words.slice(at, at + length).join(" ");
    const meaning = lookUp(phrase, language);
    if (meaning) return [meaning, length];
  }
}

/** A word as the lexicon spells it: itself, the word that it misspells, or the two of which it is a compound. */
export function respelt(word: string, language: Language): string {
  const own = lexicons()[language];
  const isKnown = (part: string) => own.words.has(part) || lookUp(part, language) !== undefined;
  if (word.length < 3 || word.length > LONGEST_WORD || isKnown(word)) return word;
  const plain = word.replace(/([aou])e/g, "$1");
  if (language === "de" && isKnown(plain)) return plain;
  const alike = own.bySound.get(soundOf(word));
  if (alike && (word.length >= 5 || word.length > alike.length)) return alike;

  const inflected = own.byRoot.get(rootOf(word, language));
  if (inflected) return inflected;

  let [best, fewest] = [word, Infinity];
  const consider = (known: string, slips: number | undefined) => {
    // Of two equally near words, the one that means something is the likelier to have been meant.
    const cost = (slips ?? Infinity) + (own.phrases.get(known)?.concepts.includes("filler") ? 0.1 : 0);
    if (cost < fewest) [best, fewest] = [known, cost];
  };
  for (const known of own.spelt) consider(known, slipsBetween(word, known));
  for (const [stem] of own.stems) {
    if (stem.length < SURE_STEM) continue;
    for (const extra of [0, 1, -1]) consider(stem, slipsBetween(word.slice(0, stem.length + extra), stem));
  }
  if (fewest < 2) return best;
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART && word.length >= 7; cut++) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    const first = [head, head.replace(/[sn]$/, "")].find((part) => own.words.has(part));
    const areTelling = first && [first, tail].every((part) => !own.phrases.get(part)?.concepts.includes("filler"));
    if (areTelling && isKnown(tail)) return `${first} ${tail}`;
  }
  return best;
}

function isIn({ words, stems }: Lexicon, word: string): boolean {
  return words.has(word) || stems.some(([stem]) => word.startsWith(stem));
}

function lookUp(phrase: string, language: Language): Meaning | undefined {
  // Short words of another language are mostly other words in this one.
  const languages = phrase.length >= 4 || GYM_ENGLISH.test(phrase) ? new Set([language, ...LANGUAGES]) : [language];
  for (const other of languages) {
    const { phrases, stems } = lexicons()[other];
    const isStemOf = (stem: string) =>
      phrase.startsWith(stem) && !phrase.includes(" ", stem.length) && (other === language || stem.length >= SURE_STEM);
    const meaning = phrases.get(phrase) ?? stems.find(([stem]) => isStemOf(stem))?.[1];
    if (meaning) return meaning;
  }
}

function build(spellings: Readonly<Record<Concept, string>>, language: Language): Lexicon {
  const phrases = new Map<string, Meaning>();
  const meaningOf = (phrase: string) => phrases.get(phrase) ?? phrases.set(phrase, { concepts: [] }).get(phrase)!;
  for (const [concept, list] of Object.entries(spellings)) {
    for (const phrase of list.trim().split(/\s+/)) {
      meaningOf(phrase.replaceAll("_", " ")).concepts.push(concept as Concept);
    }
  }
  for (const word of NUMBER_WORDS[language].split(/[\s|]+/).slice(1)) meaningOf(word).number = numberOf(word);
  MONTH_WORDS.forEach((list, index) => list.split(" ").forEach((word) => meaningOf(word).month = index + 1));
  WEEKDAY_WORDS[language].forEach((list, index) => {
    const words = list.split(" ");
    for (const word of [...words, `${words[0]}s`]) meaningOf(word).weekday = index + 1;
  });
  const stems = [...phrases].filter(([phrase]) => phrase.endsWith("*"))
    .map(([phrase, meaning]): [string, Meaning] => [phrase.slice(0, -1), meaning])
    .sort(([a], [b]) => b.length - a.length);
  const words = new Set(
    [LIFT_WORDS, ...phrases.keys()].flatMap((phrase) => phrase.split(/\s+/)).filter((word) => !word.endsWith("*")),
  );
  // A wrong guess at a topic that is beyond the coach would cost a whole answer.
  const targets = [...words].filter((word) => !phrases.get(word)?.concepts.includes("beyond")).reverse();
  const single = targets.filter((word) =>
    phrases.has(word) && !phrases.get(word)!.month && rootOf(word, language).length >= 4
  );
  return {
    phrases,
    stems,
    words,
    spelt: targets.toReversed(),
    bySound: new Map(targets.map((word) => [soundOf(word), word])),
    byRoot: new Map(single.map((word) => [rootOf(word, language), word])),
  };
}
