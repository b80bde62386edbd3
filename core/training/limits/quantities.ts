import { MONTH_WORDS } from "../../language/month_words.ts";

const MONTH = MONTH_WORDS.join(" ").replaceAll(" ", "|");
const AMOUNT = "x|reps?|sets?|times?|wdh|wiederholung\\w*|satze?n?|mal|repeticion\\w*|series?|veces";
const TIME = "min\\w*|h|hours?|s|se[ckg]\\w*|days?|weeks?|months?|years?|am|pm|uhr|stunden?|tagen?|wochen?|monaten?|" +
  "jahren?|horas?|dias?|semanas?|mes(?:es)?|anos?";
const MEASURE = "k|kmh?|c?m|met(?:er|re|ro)s?|miles?|mph|inch(?:es)?|degrees?|grad\\w*|watts?|bpm|rpe|rir|" +
  "percent|prozent|por ciento";

const AFTER = new RegExp(`^(?:${AMOUNT}|${TIME}|${MEASURE}|st|nd|rd|th|(?:\\. |of |de )?(?:${MONTH}))(?: |$)`);
const BEFORE = new RegExp(
  `(?:^| )(?:\\d x|(?:sets|series|satze) (?:of|de|a|mit)|rpe|rir|week|woche|semana|level|stufe|nivel|zon[ea]|${MONTH}|` +
    "(?:heart rate|pulse?|pulsaciones|herzfrequenz)(?: [a-z]+){0,3})$",
);
const FIRST_YEAR = 1900;
const WORDS_AROUND = 5;

/** Whether the words around the number at `index` make it a count, a date or a measure other than a load. */
export function isOtherQuantity(words: readonly string[], index: number): boolean {
  return Number(words[index]) >= FIRST_YEAR ||
    AFTER.test(words.slice(index + 1, index + WORDS_AROUND).join(" ")) ||
    BEFORE.test(words.slice(Math.max(0, index - WORDS_AROUND), index).join(" "));
}
