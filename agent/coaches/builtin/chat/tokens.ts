import { fold, wordsOf } from "../../../../core/language/fold.ts";
import type { Language } from "../../../../core/language/language.ts";
import type { ChatFacts } from "../../../chat/facts.ts";
import { findLifts, isKnownLift, type NamedLift } from "../../../chat/lifts.ts";
import { withDigits } from "../spoken_numbers.ts";
import type { Concept } from "./lexicon/en.ts";
import { type Meaning, meaningAt, respelt } from "./lexicon/lexicon.ts";

/** A word, a phrase, a number, a sign or an exercise's name. */
export interface Token extends Meaning {
  text: string;
  lift?: NamedLift;
  /** Its spelling was mended, so it may have been another word. */
  isMended?: boolean;
  /** A word that is neither in the lexicon nor part of a name. */
  isUnknown?: boolean;
}

const PIECE =
  /\d{4}-\d\d-\d\d|\d{1,2}\.\d{1,2}\.(?:\d{4}|(?!\d))|(?:1?\d|2[0-3]):[0-5]\d(?!\d|[,/]\d)|\d+(?:\.\d+)?|\p{L}+|[,;:/@+?!.\n]/gu;

/** Signs and gym talk, with what they stand for. Applied in order. */
const SHORTHAND: readonly (readonly [RegExp, string])[] = [
  [/\bi'll\b|\bill(?= (?:do|be|train|have|skip|move|take|go|just)\b)/g, "i will"],
  [/(\p{L})['´](\p{L})/gu, "$1$2"],
  [/[×*✕]/g, "x"],
  [/(\d) ?(?:por|by) ?(?=\d)/g, "$1x"],
  [/(\d)['′](?!\w)/g, "$1 min"],
  [/->|→/g, " to "],
  [/(x ?\d{1,2}),(\d{2,3}),(5|25|75)(?= ?(?:x|k|lb))/g, "$1, $2.$3"],
  [/\b2day\b/g, "today"],
  [/\b2mor+ow?\b/g, "tomorrow"],
  [/\be1rm\b/g, "1rm"],
  [/\b(?:3 (?:quarters of an hour|cuartos de hora|viertel ?stunden?)|dreiviertel ?stunde)\b/g, "45 min"],
  [/\b(?:(?:a|one|un) )?minut[eo] (?:and a half|y medio)\b/g, "90 s"],
  [/\b(?:once(?= (?:a|per) week)|einmal(?= (?:pro|die|in der) woche)|una vez(?= (?:por|a la) semana))/g, "1 times"],
  [/(\d) ?%/g, "$1 percent"],
  [/(?<=\bfor )a single\b/g, "1 rep"],
  [/(?<=\b(?:for|best|heaviest) )(?:a )?double\b/g, "2 reps"],
  [/(?<=\b(?:for|best|heaviest) )(?:a )?triple\b/g, "3 reps"],
  [
    /\b(?:pull(?:ed|ing)? )?(?<!(?:muerto|sentadilla|lifts?|heben|squats?|dl) \(?)(sumo|conventional)\b(?![ -](?:dead|dl|squat|kreuz|knie|goblet))/g,
    "$1 deadlift",
  ],
  [/\bdead left\b|(?<=(?:bench|squat),? (?:and )?)dead\b/g, "deadlift"],
  [/\bpm\b(?<!\d ?pm)/g, "peso muerto"],
  [/\b(?:beugen?|gebeugt)\b/g, "kniebeuge"],
  [/\b(el|del|al) rumano\b/g, "$1 peso muerto rumano"],
  [
    /\b(?:my|mein|mi|sbd|best|powerlifting) total(?= ?(?:[?.!]|$|(?:in|en) (?:k|lb|pound|libra)|now))|\bbig 3\b|(?<=did i )total\b(?= at)/g,
    "sbd",
  ],
  [/\b(\d+) singles\b/g, "$1 sets of 1 rep"],
  [/\b(\d+) doubles\b/g, "$1 sets of 2 reps"],
  [/\b(\d+) triples\b/g, "$1 sets of 3 reps"],
  [/\b(got|only|managed|nur|saque) (\d\d?) (?:out of|of|von|de) \d\d?\b(?: (?:reps|wdh|repe\w+))?/g, "$1 $2 reps"],
  [/\bhip trust/g, "hip thrust"],
  [/(?<=^|\bdid )close grip(?= \d)/g, "close grip bench"],
  [/\bsq\b/g, "squat"],
  [/\bbp\b(?= \d{1,3}(?:[.,]\d+)? ?(?:x|k|lb))/g, "bench"],
  [/\bromanians\b/g, "rdl"],
  [/\bbankgedruckt\b/g, "bankdrucken"],
  [/\bincline(?: db| dumbbells?)?(?= ?(?:[?.,!\d]|$|weight|pr\b|pb\b|today|for\b))/g, "$& press"],
];

/** In the catalogue so that a log can name them, but unless this log or plan has them, they are the athlete's other sport. */
const SPORTS = ["running", "cycling", "swimming", "walking", "hiking"];

/** Whoever "pulled 500" or has "80 Kilo gedrückt", and names no other lift, means the best known one. */
const LIFT_VERBS: readonly (readonly [RegExp, string])[] = [
  [/\bpulled(?= \d{2,3}\b)/, "deadlifted"],
  [/(?<=\d ?(?:kg|kilo) )gedruckt\b/, "bankdrucken geschafft"],
];

const PULL_UP_BAR = /ups? ?bar\b|stange|barra (?:de|para|pa) (?:hacer )?dom/;

export function is(token: Token | undefined, ...concepts: Concept[]): boolean {
  return token !== undefined && concepts.some((concept) => token.concepts.includes(concept));
}

/** A message's tokens, with slips of the thumb mended. `language` is the one that it is written in. */
export function tokensOf(message: string, language: Language, facts: ChatFacts): Token[] {
  const plain = normalised(message, language);
  const verb = LIFT_VERBS.find(([pattern]) => pattern.test(plain));
  const typed = verb && findLifts(plain, facts).length === 0 ? plain.replace(...verb) : plain;
  const named = findLifts(typed, facts);
  const mended = typed.replace(
    /\p{L}+/gu,
    (word, at) => named.some(({ start, end }) => at >= start && at < end) ? word : respelt(word, language),
  );
  const text = mended === typed ? typed : normalised(mended, language);
  const lifts = (text === typed ? named : findLifts(text, facts)).filter(({ keys }) =>
    !SPORTS.includes(keys[0]!) || isKnownLift(keys[0]!, facts)
  )
    .filter(({ keys, start, end }) =>
      !/^(?:pull|chin)_up/.test(keys[0]!) || !PULL_UP_BAR.test(text.slice(Math.max(0, start - 11), end + 5))
    );

  const tokens: Token[] = [];
  let from = 0;
  for (const lift of lifts) {
    tokens.push(...plainTokens(text.slice(from, lift.start), language));
    const name = text.slice(lift.start, lift.end);
    tokens.push({
      text: name,
      concepts: meaningAt([name], 0, language)?.[0].concepts.filter((it) => it === "did") ?? [],
      lift,
    });
    from = lift.end;
  }
  tokens.push(...plainTokens(text.slice(from), language));
  const asTyped = new Set(wordsOf(typed.replace(/\d/g, " ")));
  return tokens.map((token) =>
    /^\p{L}+$/u.test(token.text) && !asTyped.has(token.text) ? { ...token, isMended: true } : token
  );
}

function normalised(message: string, language: Language): string {
  const folded = language === "es" ? fold(message).replace(/\b(?:q|(?<!\d ?)k|ke)\b/g, "que") : fold(message);
  const text = SHORTHAND.reduce((text, [pattern, meant]) => text.replace(pattern, meant), withDigits(folded, language));
  return text.replace(
    /(?<![\d.,])(\d+)((?:,\d+)+)/g,
    (whole, first, rest, at) =>
      withDecimalPoints(
        whole,
        first,
        rest,
        text.slice(Math.max(0, at - 6), at),
        text.slice(at + whole.length, at + whole.length + 6),
      ),
  );
}

/** The comma is a decimal one in "102,5x5" and "mit 12,5", and parts sets in "100x8,5" and "100x5,75x8". */
function withDecimalPoints(whole: string, first: string, rest: string, before: string, after: string): string {
  if (!/^,(?:5|25|75|50)$/.test(rest)) return whole;
  const isAfterTimes = /(?:x|kg|kilos?|lbs?|for|:) ?$/.test(before);
  const isDecimal = Number(first) > 30 || !isAfterTimes || (rest === ",5" && /^ ?(?:k|lb)/.test(after));
  return isDecimal && !/^ ?(?:reps|wdh)/.test(after) ? whole.replace(",", ".") : whole;
}

function plainTokens(text: string, language: Language): Token[] {
  const words = text.match(PIECE) ?? [];
  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    const word = words[at]!;
    const [meaning, length = 1] = /^\p{L}/u.test(word) ? meaningAt(words, at, language) ?? [] : [];
    if (meaning) tokens.push({ ...meaning, text: words.slice(at, at + length).join(" ") });
    else if (/^\d+(?:\.\d+)?$/.test(word)) tokens.push({ text: word, concepts: [], number: Number(word) });
    else tokens.push({ text: word, concepts: [], isUnknown: /^\p{L}{3}/u.test(word) });
    at += length;
  }
  return tokens;
}
