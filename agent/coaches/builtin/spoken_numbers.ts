import { type Language, LANGUAGES, type Localized } from "../../../core/language/language.ts";
import { MONTH_WORDS } from "../../../core/language/month_words.ts";
import { placeIn } from "../../chat/day_words.ts";

/** Folded, from 0 to 20 and then by tens up to 100. `|` parts the spellings of one number. */
export const NUMBER_WORDS: Localized<string> = {
  en: `zero one two three|thre four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty|fourty fifty sixty seventy eighty ninety hundred`,
  de: `null eins zwei|zwo drei vier funf|fuenf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn
    siebzehn achtzehn neunzehn zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig hundert`,
  es: `cero uno dos tres cuatro|quatro cinco|sinco seis siete ocho nueve diez once doce trece catorce quince dieciseis
    diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien|ciento`,
};

/** Ordinals that are more than their number with an ending. */
const ODD_ORDINALS: Readonly<Record<string, string>> = {
  first: "one",
  second: "two",
  third: "three",
  fifth: "five",
  eighth: "eight",
  ninth: "nine",
  twelfth: "twelve",
  ersten: "eins",
  dritten: "drei",
  siebten: "sieben",
  achten: "acht",
  primero: "uno",
};

/** What follows these is a count of reps, which the next set's load must not join. */
const BEFORE_REPS = /^(?:for|by|x|times|of)$/;

const values: Partial<Record<Language, Map<string, number>>> = {};

/** The value of one folded word, such as "twelve", "zweiundsiebzig" or "veintiuno". */
export function numberOf(word: string, languages: readonly Language[] = LANGUAGES): number | undefined {
  const simple = (part: string) =>
    languages.map((language) => valuesOf(language).get(part === "ein" ? "eins" : part)).find((it) => it !== undefined);
  if (word === "ein") return undefined;
  const [, times, rest] = /^(\w{0,6}?)(?:hundert(?:und)?|cientos$)(\w*)$/.exec(word) ?? [];
  if (rest !== undefined) {
    return 100 * (times ? simple(times) ?? NaN : 1) + (rest ? numberOf(rest) ?? NaN : 0) || undefined;
  }
  const [, ones, tens] = /^(\w{3,6})und(\w+ig)$/.exec(word) ?? /^veinti(\w+)$/.exec(word) ?? [];
  return ones ? (simple(ones) ?? NaN) + (simple(tens ?? "veinte") ?? NaN) || undefined : simple(word);
}

/**
 * A folded text with digits for its spoken numbers: "seventy two and a half", "two twenty five", "the third of May".
 * A lone "one" stays, since it is mostly no number.
 */
export function withDigits(text: string, language: Language): string {
  return text.replace(/\p{L}+(?:[ -]\p{L}+)*/gu, (run) => {
    const parts = run.split(/([ -])/);
    const words = parts.filter((_, at) => at % 2 === 0);
    let written = "";
    for (let at = 0; at < words.length;) {
      const [digits, length] = numberAt(words, at, language) ?? [words[at], 1];
      at += length;
      written += digits + (parts[2 * at - 1] ?? "");
    }
    return written;
  }).replace(
    /(\d) (?:(?:and a half|y medio|einhalb)\b|(?:point|komma|coma|punto) (?=2?5\b))(\d*)/g,
    (_, last, part) => `${last}.${part || 5}`,
  );
}

function valuesOf(language: Language): Map<string, number> {
  return values[language] ??= new Map(
    NUMBER_WORDS[language].split(/\s+/).flatMap((spellings, at) =>
      spellings.split("|").map((word): [string, number] => [word, at <= 20 ? at : 10 * (at - 18)])
    ),
  );
}

function numberAt(words: readonly string[], from: number, language: Language): [string, number] | undefined {
  const valueAt = (at: number) => numberOf(words[at] ?? "", [language]) ?? NaN;
  const ordinalAt = (at: number) => {
    const word = words[at] ?? "";
    const cardinal = Object.hasOwn(ODD_ORDINALS, word) ? ODD_ORDINALS[word] : /^(.+?)(?:th|s?ten)$/.exec(word)?.[1];
    return numberOf(cardinal?.replace(/ie$/, "y") ?? "", [language]) ?? NaN;
  };
  const isMonth = (at: number) => placeIn(MONTH_WORDS, words[at] ?? "") > 0;
  const isDate = (last: number) =>
    [from - 1, last + 1, last + 2].some(isMonth) ||
    /^(?:the|am|den|vom)$/.test(words[from - 1] ?? "") &&
      !/^(?:set|satz|rep|exercise|week|woche)/.test(words[last + 1] ?? "");
  const ending = { en: "th", de: "ten", es: "ero" }[language];
  let [value, at] = [valueAt(from), from + 1];
  if (
    value % 10 === 0 && value >= 20 && ordinalAt(at) < 10 && isDate(at) && (words[at] !== "second" || isMonth(at + 2))
  ) {
    return [`${value + ordinalAt(at)}${ending}`, 2];
  }
  if (Number.isNaN(value)) {
    const times = numberOf(/^(\w+)mal$/.exec(words[from]!)?.[1] ?? "", [language]);
    if (times) return [`${times} mal`, 1];
    const day = ordinalAt(from);
    const isDay = day > 3 && day !== 8 ? isDate(from) : day > 0 && [from - 1, at, at + 1].some(isMonth);
    return isDay ? [`${day}${ending}`, 1] : undefined;
  }

  const isSaidInParts = language === "en" && value >= 1 && value <= 7 && !BEFORE_REPS.test(words[from - 1] ?? "") &&
    (words[at] === "oh" ? valueAt(at + 1) < 10 : valueAt(at) >= 15 && !/^(?:min|sec)/.test(words[at + 1] ?? ""));
  if (value < 10 && (valueAt(at) === 100 || isSaidInParts)) {
    value *= 100;
    if (valueAt(at) === 100 || words[at] === "oh") at++;
  }
  for (const step of [100, 10]) {
    const next = at + Number(words[at] === (step === 100 ? "and" : "y"));
    const isOpen = value % step === 0 && (step === 100 ? value > 0 : value % 100 >= 20);
    // In "sixty three sets of five", the three counts the sets.
    if (isOpen && valueAt(next) < step && !/^(?:sets?|satze|series|mal)$/.test(words[next + 1] ?? "")) {
      [value, at] = [value + valueAt(next), next + 1];
    }
  }
  // "Dos tiempos" is the clean and jerk.
  return value > 1 && words[at] !== "tiempos" ? [`${value}`, at - from] : undefined;
}
