import { type Weekday, WEEKDAYS } from "../../calendar.ts";
import { fold } from "../../language/fold.ts";
import type { Unit } from "../../units.ts";
import { withCatalogueNames } from "./catalogue_names.ts";
import { withExactNames } from "./exact_names.ts";
import { readGoalKind } from "./goals.ts";
import { withIdioms } from "./idioms.ts";
import { knownSpelling, phraseAt } from "./lexicon/lexicon.ts";
import type { Break, Cue, Term } from "./lexicon/term.ts";
import { SHORT_DAYS } from "./lexicon/things.ts";
import { isOtherQuantity } from "./quantities.ts";

/** One number, a list ("12, 16 and 24 kg") or a range ("5–30 kg"). */
export interface Numbers {
  kind: "numbers";
  values: number[];
  isRange: boolean;
  unit?: Unit;
  /** It is reps, minutes, a date or the like, and so no load. */
  isCount: boolean;
}

/** Where something stands in the text that `normalized` gives, and how the lexicon spells it. */
export interface Place {
  start: number;
  end: number;
  spelling: string;
}

export type Token = (Term | Numbers) & Place;

const PIECES =
  /\b[lsc]\d\b|1rm|\d+(?:,\d+){2,}|\d+(?:\.\d+|,(?:[27]5|50?)(?!\d))?|\p{L}[\p{L}\p{M}\p{Cf}']*|[.;!?\n,&+/:()\-–—<≤>%°]/giu;

/** Marks inside these part nothing: "w/o", the "2x" of "2x24 kg", an abbreviation's full stop, "M/W/F". */
const IDLE_MARKS = [
  /(?<=\bw)\/(?=o\b)/gi,
  /\b\d\s?[x×](?=\s?[\d.,]{1,6} ?(?:kg|kilo|lb))/gi,
  /(?<=\b(?:max|ca|approx|mo|di|mi|do|fr|sa|so|mon|tue|wed|thu|fri|sat))\.(?=\s{0,3}(?:\d|[,/-]|und |bis |(?:mi|do|fr|sa|so)\b))/gi,
  /(?<=\b[ml])[/,-](?= ?[wxm][/,-] ?[fv]\b)|(?<=\b[ml][/,-] ?[wxm])[/,-](?= ?[fv]\b)/gi,
];

const MARKS: Readonly<Record<string, Break>> = {
  ",": "comma",
  "(": "comma",
  ")": "comma",
  "&": "and",
  "+": "and",
  "/": "or",
};

const SIGNS: Readonly<Record<string, string>> = { "%": "percent", "°": "degrees" };

export function normalized(text: string): string {
  return text.replace(/[´`‘’]/g, "'").normalize("NFKC");
}

/** Turns a text into terms, numbers and breaks. */
export function tokenize(text: string): Token[] {
  const plain = normalized(text);
  const places = wordsIn(plain);
  const words = places.map(({ spelling }) => spelling);
  const tokens: Token[] = [];
  for (let index = 0; index < words.length;) {
    const { terms, length } = termsAt(words, index, tokens.at(-1));
    const [{ start }, { end }] = [places[index]!, places[index + length - 1]!];
    // Where one phrase gives several terms, the last of them holds its words.
    const spelling = words.slice(index, index += length).join(" ");
    terms.forEach((term, at) =>
      tokens.push({ ...term, start, end, spelling: at === terms.length - 1 ? spelling : "" })
    );
  }
  return withIdioms(joinRanges(withCatalogueNames(withExactNames(tokens, plain))));
}

function wordsIn(text: string): Place[] {
  const blanked = IDLE_MARKS.reduce((rest, marks) => rest.replace(marks, (mark) => " ".repeat(mark.length)), text);
  const matches = [...blanked.matchAll(PIECES)];
  const pieces = matches.map(([piece]) => fold(piece).replaceAll("'", ""));
  return matches.flatMap(({ index: start, 0: { length } }, index) => {
    const piece = pieces[index]!;
    const spellings = /^\p{L}+$/u.test(piece)
      ? knownSpelling(shortDay(pieces, index) ?? piece)
      : piece === "-" && isInsideWord(pieces, index)
      ? []
      : [SIGNS[piece] ?? piece];
    return spellings.map((spelling) => ({ spelling, start, end: start + length }));
  });
}

function termsAt(
  words: readonly string[],
  index: number,
  previous: Token | undefined,
): { terms: (Term | Numbers)[]; length: number } {
  const word = words[index]!;
  if (/^\d[\d.,]*$/.test(word)) {
    const values = (/,.*,/.test(word) ? word.split(",") : [word.replace(",", ".")]).map(Number);
    const isCount = isOtherQuantity(words, index);
    return { terms: [{ kind: "numbers", values, isRange: false, isCount }], length: 1 };
  }
  if (!/^[\p{L}\d]/u.test(word)) return { terms: [markToken(word)], length: 1 };
  const phrase = phraseAt(words, index);
  // The Spanish "a" joins a range, as in "de lunes a viernes".
  if (word === "a" && phrase.length === 1 && (previous?.kind === "days" || previous?.kind === "numbers")) {
    return { terms: [{ kind: "to" }], length: 1 };
  }
  const isAim = phrase.terms[0]!.kind === "unknown" && readGoalKind(word);
  return isAim ? { terms: [{ kind: "cue", cue: "aim" }], length: 1 } : phrase;
}

export function isCue(token: Token | undefined, ...cues: Cue[]): boolean {
  return token?.kind === "cue" && cues.includes(token.cue);
}

/** Tokens as one text for a pattern to match, with `#` before each run of numbers. */
export function spelledOut(tokens: readonly Token[]): string {
  return tokens.map((token) => token.kind === "numbers" ? `#${token.values}` : token.spelling).join(" ");
}

/** The tokens of one kind. */
export function ofKind<K extends Token["kind"]>(tokens: readonly Token[], kind: K): Extract<Token, { kind: K }>[] {
  return tokens.filter((token): token is Extract<Token, { kind: K }> => token.kind === kind);
}

function markToken(mark: string): Term {
  if ("-–—".includes(mark)) return { kind: "to" };
  if ("<≤>".includes(mark)) return { kind: "cue", cue: mark === ">" ? "over" : "atMost" };
  return mark === ":" ? { kind: "filler" } : { kind: "break", at: MARKS[mark] ?? "stop" };
}

function dayOfPiece(pieces: readonly string[], index: number): boolean {
  const piece = pieces[index] ?? "";
  return shortDay(pieces, index) !== undefined || phraseAt(knownSpelling(piece), 0).terms[0]!.kind === "days";
}

/** The hyphen of "pull-up" goes. That of "Mon-Fri" and of "5-30" stays. */
function isInsideWord(pieces: readonly string[], index: number): boolean {
  const isNumber = (at: number) => /^\d/.test(pieces[at] ?? "");
  return !(isNumber(index + 1) && index > 0) && !(dayOfPiece(pieces, index - 1) && dayOfPiece(pieces, index + 1));
}

const DAY_NAMES = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

function shortDay(pieces: readonly string[], index: number): string | undefined {
  const piece = pieces[index] ?? "";
  if (!Object.hasOwn(SHORT_DAYS, piece)) return undefined;
  const { day, beside } = SHORT_DAYS[piece]!;
  const neighbours = [-1, 1].map((way) =>
    /^([,/&+-]|und|oder|bis|y)$/.test(pieces[index + way] ?? "") ? pieces[index + 2 * way] : pieces[index + way]
  );
  return neighbours.some((word) => beside.includes(word ?? "")) ? DAY_NAMES[day - 1] : undefined;
}

/** Makes one token of "Monday to Friday", of "5 to 30 kg" and of "12, 16 and 24 kg". */
function joinRanges(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  tokens.forEach((token, index) => {
    const [before, link] = [joined.at(-2), joined.at(-1)];
    if (token.kind === "unit" && link?.kind === "numbers") {
      Object.assign(link, { unit: token.unit, isCount: false, end: token.end });
    } else if (token.kind === "days" && link?.kind === "to" && before?.kind === "days") {
      // "Mon-Wed-Fri" is a list.
      const isList = tokens[index + 1]?.kind === "to" && tokens[index + 2]?.kind === "days" || before.days.length > 1;
      const days = isList ? [...before.days, ...token.days] : daysFrom(before.days[0]!, token.days[0]!);
      joined.splice(-2, 2, { ...before, days, end: token.end });
    } else if (
      token.kind === "numbers" && before?.kind === "numbers" && joinsNumbers(link!, token, tokens[index + 2]) &&
      isSameQuantity(before, token, tokens[index + 1])
    ) {
      before.values.push(...token.values);
      Object.assign(before, {
        isRange: before.isRange || link!.kind !== "break",
        isCount: before.isCount || token.isCount,
        end: token.end,
      });
      joined.pop();
    } else if (
      token.kind === "numbers" && before?.kind === "numbers" && link?.spelling === "en" && isSame(before, token)
    ) {
      // "de 2 en 2 kg" is a step.
      joined.splice(-2, 2, { ...before, kind: "cue", cue: "step" }, token);
    } else joined.push(token);
  });
  return joined;
}

function isSame(a: Numbers, b: Numbers): boolean {
  return a.values[0] === b.values[0];
}

function joinsNumbers(link: Token, next: Numbers, after: Token | undefined): boolean {
  if (link.kind === "to" || isCue(link, "atMost")) return true;
  // In "up to 30 kg, 2.5 kg steps" and "24 kg and 100 kg barbell", the second number starts a thought of its own.
  const startsAnew = next.isCount || isCue(after, "step") || (after?.kind === "movement" && next.values[0]! < 6);
  return link.kind === "break" && ["comma", "and", "or"].includes(link.at) && !startsAnew;
}

/** After a load, a number without a unit is one more only if it is heavier: not in "24 kg, 2 of each" or "20 kg until 30 May". */
function isSameQuantity(before: Numbers, next: Numbers, after: Token | undefined): boolean {
  if (after?.kind === "unit") return !before.isCount;
  return !before.unit || (!next.isCount && next.values[0]! > before.values.at(-1)!);
}

function daysFrom(first: Weekday, last: Weekday): Weekday[] {
  return WEEKDAYS.filter((day) => (day - first + 7) % 7 <= (last - first + 7) % 7);
}
