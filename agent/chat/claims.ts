import { sentencesOf } from "../../core/guard/mod.ts";
import { wordsOf } from "../../core/language/fold.ts";
import { MONTH_WORDS } from "../../core/language/month_words.ts";
import { claimsChange } from "./claims/changes.ts";
import { withRightWeekdays } from "./claims/weekdays.ts";
import { placeIn } from "./day_words.ts";
import type { ChatFacts } from "./facts.ts";

/** A model's reply without its claims of a change, and without a date beside the wrong weekday. It may be empty. */
export function correctReply(reply: string, facts: ChatFacts): string {
  const kept = wholeSentencesOf(reply).map((sentence) => {
    const corrected = claimsChange(sentence) ? undefined : withRightWeekdays(sentence, facts);
    return corrected ?? (sentence.endsWith("\n") ? "\n" : "");
  });
  return kept.join("").split("\n").map((line) => line.trimEnd()).join("\n").replace(/\n{3,}/g, "\n\n").trim();
}

/** The full stops in "Di., 5. Januar" and "Jan. 5" end nothing, and an emoji belongs to the sentence before it. */
function wholeSentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let previous = "";
  for (const piece of sentencesOf(text)) {
    const ending = previous.slice(-8);
    const goesOn = /\d\. $/.test(ending)
      ? placeIn(MONTH_WORDS, wordsOf(piece.slice(0, 12))[0] ?? "") > 0 || /^\p{Ll}/u.test(piece)
      : /(?<!\p{L})\p{L}{2,4}\. $/u.test(ending) && /^(?:\d|\p{Ll})/u.test(piece);
    const isOrnament = previous.endsWith(" ") && !/[\p{L}\p{N}]/u.test(piece);
    sentences.push(goesOn || isOrnament ? sentences.pop() + piece : piece);
    previous = piece;
  }
  return sentences;
}
