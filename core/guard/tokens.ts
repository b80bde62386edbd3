import { fold } from "../language/fold.ts";
import { type Language, LANGUAGES, type Localized } from "../language/language.ts";

/** Folds a text further, so that "Müsli" meets "Muesli" and "can't" meets "cant". */
export function spell(text: string): string {
  return fold(text).replaceAll("'", "").replace(/([aou])e(?=[a-z]{2})/g, "$1");
}

// Links, and ids such as UUIDs and hashes, would fall apart into words like "5 g".
const NOT_PROSE = /https?:\/\/\S+|(?<![\w-])(?=[\w-]{0,40}\d[a-z]{1,9}\d)[\w-]{8,}/g;
const TOKEN =
  /\b(?:b12|ag1|1rm|h2o)\b|\p{L}{1,40}|\d{1,9}(?:[.,]\d{1,3})?|[,;?%(]|(?<!\d):|:(?!\d)|\s[-–+&]\s|(?<=\p{L}{3})\/(?=\p{L}{3})|—/gu;

/** A sentence's words and numbers, "?" and "%", and "," for every mark that ends a clause. */
export function tokensOf(sentence: string): string[] {
  const tokens = spell(sentence).replace(NOT_PROSE, " ").match(TOKEN) ?? [];
  return tokens.map((token) => /^[;:(\s/—]/.test(token) ? "," : token);
}

export function isNumber(token: string): boolean {
  return /^\d/.test(token);
}

const COMMON_WORDS: Localized<RegExp> = {
  en: /^(the|and|you|your|my|i|to|of|is|it|for|with|on|at|how|what|should|can|this|that|after|before|up|have)$/,
  de: /^(der|das|und|ich|du|ist|nicht|mit|zu|ein|eine|wie|vor|nach|dem|fur|auf|zum|mir|dein|mein|soll|viel|oder|ob)$/,
  es: /^(el|la|los|las|de|del|y|que|en|un|una|con|por|para|mi|tu|al|mas|algo|antes|despues|bien|poco|menos|se|si)$/,
};

/** The language that most of the small words belong to. It only settles words such as "come", "pan" and "pie". */
export function leadingLanguage(tokens: readonly string[]): Language | undefined {
  const counts = LANGUAGES.map((language) => tokens.filter((token) => COMMON_WORDS[language].test(token)).length);
  const most = Math.max(...counts);
  return most > 0 ? LANGUAGES[counts.indexOf(most)] : undefined;
}
