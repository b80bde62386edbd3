/** Lower case without accents, so that "Größe", "grosse" and "GRÖSSE" compare equal. Curly apostrophes become straight. */
export function fold(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{Cf}]/gu, "").replaceAll("ß", "ss")
    .replace(/[‘’`]/g, "'");
}

/** The folded words and numbers of a text. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same, with a contraction as one word: "don't" is "dont". */
export function wholeWordsOf(text: string): string[] {
  return wordsOf(text.replace(/['’]/g, ""));
}
