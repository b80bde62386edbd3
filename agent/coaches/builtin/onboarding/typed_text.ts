import { fold } from "../../../../core/language/fold.ts";
import { isWithin } from "../../../../core/training/limits/mod.ts";
import { numberOf } from "../spoken_numbers.ts";

interface Word {
  /** Folded and spelled right, with digits for a spoken number. */
  plain: string;
  typed: string;
  start: number;
  end: number;
  isTaken?: boolean;
}

/** A match, with the plain words on either side of it up to the next punctuation. */
export interface Found {
  groups: (string | undefined)[];
  before: string;
  after: string;
  /** The matched words as they were typed. */
  typed: string[];
}

const WORDS = /\p{L}[\p{L}\p{M}'’´`]*|\d+(?:[.:]\d+|,\d{1,2}(?!\d))?|\n|\S/gu;
const PAUSE = /^[,;.!?\n()]$/;
const MOST_CONTEXT_WORDS = 8;

const TIMES: Readonly<Record<string, string>> = { once: "1 x", einmal: "1 x", twice: "2 x", thrice: "3 x" };

/** A slip in one of these is mended anywhere, and in a short one only after a number, where little else can be meant. */
const OFTEN_MISTYPED =
  "minutes minuten minutos beginner intermediate advanced anfanger principiante fortgeschritten injuries kilograms pounds semana";
const COUNTED =
  "days hours years months week weeks times tage stunde stunden jahre jahren monate woche wochen dias horas veces";

function digitsOf(word: string): string | undefined {
  if (Object.hasOwn(TIMES, word)) return TIMES[word];
  const value = numberOf(word.replace(/mal$/, ""));
  return value === undefined ? undefined : `${value}${word.endsWith("mal") ? " x" : ""}`;
}

function plainOf(typed: string, previous = ""): string {
  const word = fold(typed.replace(/['’´`]/g, "")) || typed;
  if (!/^[a-z]{3,20}$/.test(word)) return word;
  const isCounted = /^(?:\d.*|a|an|per|pro|die)$/.test(previous);
  const known = `${OFTEN_MISTYPED}${isCounted ? ` ${COUNTED}` : ""}`.split(" ");
  const isRight = known.some((other) => other === word || other === `${word}s` || `${other}s` === word);
  return digitsOf(word) ?? (isRight ? word : known.find((other) => isWithin(word, other, 1, 2))) ?? word;
}

/** A message from which the answers are taken one by one, so that what is left can be kept in the athlete's words. */
export class TypedText {
  readonly #words: Word[] = [];

  constructor(readonly text: string) {
    const words = this.#words;
    for (const { 0: typed, index: start } of text.matchAll(WORDS)) {
      const word = { typed, start, end: start + typed.length, plain: plainOf(typed, words.at(-1)?.plain) };
      // "forty-five" and "cuarenta y cinco" are one number.
      const back = /^[-y]$/.test(words.at(-1)?.plain ?? "") ? 2 : 1;
      const tens = words.at(-back);
      if (tens && /^[2-9]0$/.test(tens.plain) && /^[1-9]$/.test(word.plain) && !/\d/.test(tens.typed + typed)) {
        words.splice(-back, back, { ...tens, plain: `${Number(tens.plain) + Number(word.plain)}`, end: word.end });
      } else words.push(word);
    }
  }

  /** The plain words that are left, without punctuation. */
  get plain(): string {
    return this.#words.filter(({ isTaken, plain }) => !isTaken && /[\p{L}\d]/u.test(plain)).map(({ plain }) => plain)
      .join(" ");
  }

  /** What is left as it was typed, with a line break wherever something was taken. */
  get rest(): string {
    return this.#words.map(({ start, end, isTaken }, index) =>
      isTaken ? "\n" : this.text.slice(this.#words[index - 1]?.end ?? start, end)
    ).join("");
  }

  /**
   * Takes out each match of `pattern` for which `read` gives a value. The pattern matches whole plain words and marks,
   * parted by single spaces, with "¶" for a word that is taken. It may run over several lines.
   */
  take<Value>(pattern: string, read: (found: Found) => Value | undefined): Value[] {
    const words = this.#words;
    const plains = words.map(({ plain, isTaken }) => isTaken ? "¶" : plain);
    const indexAt = plains.flatMap((plain, index) => Array<number>(plain.length + 1).fill(index));
    const regex = new RegExp(`(?<=^| )(?:${pattern.replace(/\n */g, "")})(?= |$)`, "g");
    return [...plains.join(" ").matchAll(regex)].flatMap((match) => {
      const [from, to] = [indexAt[match.index]!, indexAt[match.index + match[0].length - 1]! + 1];
      const value = read({
        groups: match.slice(1),
        before: upToPause(words.slice(Math.max(0, from - MOST_CONTEXT_WORDS), from).reverse()).reverse().join(" "),
        after: upToPause(words.slice(to, to + MOST_CONTEXT_WORDS)).join(" "),
        typed: words.slice(from, to).map(({ typed }) => typed),
      });
      if (value === undefined) return [];
      for (const word of words.slice(from, to)) word.isTaken = true;
      return [value];
    });
  }
}

function upToPause(words: readonly Word[]): string[] {
  const end = words.findIndex(({ plain }) => PAUSE.test(plain));
  return words.slice(0, end < 0 ? undefined : end).map(({ plain }) => plain);
}
