import { addDays, daysBetween, isLocalDate, type LocalDate, weekdayOf } from "../../../core/calendar.ts";
import { lazy } from "../../../core/guard/lazy.ts";
import { fold } from "../../../core/language/fold.ts";
import { formatWeekday } from "../../../core/language/format.ts";
import { type Language, LANGUAGES } from "../../../core/language/language.ts";
import { MONTH_WORDS } from "../../../core/language/month_words.ts";
import { datesOf, placeIn, WEEKDAY_WORDS, type WrittenDate } from "../day_words.ts";
import type { ChatFacts } from "../facts.ts";
import { entryOn } from "../plan.ts";

const RELATIVE_DAYS: Readonly<Record<string, number>> = {
  "the day after tomorrow": 2,
  "the day before yesterday": -2,
  "pasado manana": 2,
  ubermorgen: 2,
  vorgestern: -2,
  anteayer: -2,
  today: 0,
  tonight: 0,
  heute: 0,
  hoy: 0,
  tomorrow: 1,
  morgen: 1,
  manana: 1,
  yesterday: -1,
  gestern: -1,
  ayer: -1,
};

const PAST_YEARS = 30;
const MONTH_DAYS = 31;

const patterns = lazy(() => {
  const anyOf = (entries: readonly string[]) => entries.join(" ").replaceAll(" ", "|");
  const weekday = String.raw`\b(?<weekday>${anyOf(Object.values(WEEKDAY_WORDS).flat())})\b(?!'s)`;
  const month = String.raw`(?:${anyOf(MONTH_WORDS)})\b(?! be\b)`;
  const day = String.raw`\d{1,2}(?:st|nd|rd|th|\.|o)?`;
  const year = String.raw`(?:\.?,? (?:del? )?(?:19|20)\d\d\b(?! ?(?:kg|lb|m\b)))?`;
  const noAmount = String
    .raw`(?![\d%]|[.,:/]\d| ?(?:[x×]|kg|lb|min|reps?|sets?|wdh|satze|series|sessions?|workouts?|of\b))`;
  const date = String
    .raw`\b(?<date>\d{4}-\d\d-\d\d|${day} ?(?:of |de )?${month}${year}|${month}\.? (?:the )?${day}${noAmount}${year}` +
    String.raw`|\d{1,2}\.\d{1,2}\.(?:\d{4}|\d\d)?(?!\d)|\d{1,2}/\d{1,2}(?:/\d{2,4})?${noAmount}` +
    String.raw`|(?<=the )\d{1,2}(?:st|nd|rd|th)\b(?! (?:set|rep|session|workout|week|day|time|exercise))` +
    String
      .raw`|(?<=de[nmr] )\d{1,2}\.(?![\d ]*(?:satz|woche|einheit|training|tag))|(?<=(?:lunes|martes|miercoles|jueves|viernes|sabado|domingo|dia) )\d{1,2}(?=[.,;:)!?](?!\d)|$| (?:y|toca|tienes|es|hay)\b))`;
  const relative = String.raw`\b(?<!guten |am |heute |la |esta )(?<relative>${Object.keys(RELATIVE_DAYS).join("|")})\b`;
  const gap = String.raw`[ ,*_(–—-]{1,5}`;
  const is = String
    .raw`(?:'s|[ *_,]{1,4}(?:which |that |das |que )?(?:is|was|will be|being|falls on|ist|war|fallt auf|haben wir|es|era|fue|sera|cae en|cayo en)\b)` +
    String.raw`(?: (?:it's|it is|actually|already|still|schon|ja|ya|a|an|ein|einen|un|on))*[ *_]{1,3}`;
  const article = String.raw`(?:(?:the|den|der|dem|el|dia) )?`;
  const closed = String.raw`(?=[*_]{0,2}(?:[.:;)!?]|,(?! ?(?:and|or|und|oder|y|o)\b)|$| [–—-]))`;
  return {
    weekdayFirst: new RegExp(String.raw`${weekday}\.?(?:${gap}|${is})${article}${date}`, "dg"),
    others: [
      String.raw`${date}(?:${is}${weekday}|\.?${gap}(?:an? |ein(?:em)? |un )?${weekday}${closed})`,
      String.raw`${relative}(?:${is}${weekday}|${gap}(?:am |on |also |el )?${weekday}${closed}| ${weekday})`,
      String.raw`${weekday}(?: \(|${is})${relative}`,
      String.raw`\b(?:it's|it is|es ist|es) ${weekday} ${relative}`,
    ].map((source) => new RegExp(source, "dg")),
    relativeDate: new RegExp(String.raw`${relative}(?:${is}|, | \()(?:${weekday}\.?${gap})?${article}${date}`, "g"),
  };
});

/**
 * A sentence in which every weekday fits the day beside it, or undefined where that cannot be had. The weekday is
 * corrected only when the day is surely the one meant: today and its neighbours, or a day of the plan or the log.
 */
export function withRightWeekdays(sentence: string, facts: ChatFacts): string | undefined {
  const { weekdayFirst, others, relativeDate } = patterns();
  const text = foldedInPlace(sentence);
  const fixes = new Map<number, { length: number; word: string }>();
  const judged = new Set<number>();

  for (const { groups } of text.matchAll(relativeDate)) {
    const date = addDays(facts.today, RELATIVE_DAYS[groups!.relative!]!);
    // After a bare comma a list may go on: "rest today, Monday 4 January is next".
    const isSame = !text.includes(`${groups!.relative}, `) || !groups!.weekday;
    if (isSame && !readingsOf(groups!.date!, facts).includes(date)) return undefined;
  }
  for (const match of [weekdayFirst, ...others].flatMap((pattern) => [...text.matchAll(pattern)])) {
    const { weekday: word = "", date, relative } = match.groups!;
    const at = match.indices!.groups!.weekday![0];
    const language = languageOf(word, sentence[at]!, facts.language);
    if (!language || judged.has(at)) continue;
    judged.add(at);
    const readings = relative ? [addDays(facts.today, RELATIVE_DAYS[relative]!)] : readingsOf(date!, facts);
    if (readings.some((reading) => weekdayOf(reading) === placeIn(WEEKDAY_WORDS[language], word))) continue;
    const [meant] = readings;
    if (!meant || !(relative || isKnownDay(meant, facts))) return undefined;
    const name = formatWeekday(weekdayOf(meant), language, word.length <= 4 ? "shortWeekday" : "weekday");
    const first = sentence[at] === word[0] ? name[0]! : name[0]!.toUpperCase();
    fixes.set(at, { length: word.length, word: first + name.slice(1).replace(".", "") });
  }
  return [...fixes].sort(([a], [b]) => b - a)
    .reduce((fixed, [at, { length, word }]) => fixed.slice(0, at) + word + fixed.slice(at + length), sentence);
}

/** Folded letter by letter, so that every offset stays. */
function foldedInPlace(text: string): string {
  return text.replace(/[^ -~]/g, (letter) => /\s/.test(letter) ? " " : fold(letter)[0] ?? " ")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** Short forms are words in other languages, and German ones such as "so" are words in German too. */
function languageOf(word: string, firstLetter: string, own: Language): Language | undefined {
  if (word.length > 4) return LANGUAGES.find((language) => placeIn(WEEKDAY_WORDS[language], word));
  return placeIn(WEEKDAY_WORDS[own], word) && (own === "es" || firstLetter !== word[0]) ? own : undefined;
}

/** The days that a date may fairly mean, the likeliest first. */
function readingsOf(text: string, { today, history, language }: ChatFacts): LocalDate[] {
  if (/^\d{4}-/.test(text)) return isLocalDate(text) ? [text] : [];
  const [first = 0, second, third] = text.match(/\d+/g)!.map(Number);
  const month = text.match(/[a-z]{3,}/g)?.map((word) => placeIn(MONTH_WORDS, word)).find(Boolean);
  const written: WrittenDate[] = month
    ? [{ day: first, month, year: second }]
    : [{ day: first, month: second, year: third }];
  if (text.includes("/") && language === "en") written.push({ day: second!, month: first, year: third });
  const distance = (date: LocalDate) => Math.abs(daysBetween(today, date));
  return written.flatMap((date) => {
    const near = datesOf(date, today);
    if (!date.month) return near.filter((day, rank) => rank === 0 || distance(day) < MONTH_DAYS);
    if (date.year) return near;
    // A record's date may be told without its year.
    const logged = Array.from({ length: PAST_YEARS }, (_, back) => Number(today.slice(0, 4)) - back)
      .flatMap((year) => datesOf({ ...date, year }, today)).filter((day) => history.between(day, day).length > 0);
    return [...near.filter((day, rank) => rank === 0 || distance(day) < 300), ...logged];
  }).sort((a, b) => distance(a) - distance(b));
}

function isKnownDay(date: LocalDate, facts: ChatFacts): boolean {
  return date === facts.today || entryOn(date, facts) !== undefined || facts.history.between(date, date).length > 0;
}
