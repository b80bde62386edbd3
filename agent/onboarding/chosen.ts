import { wholeWordsOf } from "../../core/language/fold.ts";
import { type Language, LANGUAGES } from "../../core/language/language.ts";
import { MISSES_BEFORE_OFFER, type Onboarding } from "./answers.ts";
import { choicesFor, type SetupChoice, usualChoice } from "./choices.ts";

const AGREEING =
  `yes+|yep|yeah|yea|yup|ya|y|ok|okay|k|sure|correct|confirm|confirmed|perfect|great|good|fine|right|keep|go|exactly|absolutely|
  awesome|cool|nice|deal|agreed?|accept|approved?|lgtm|love|like|works|do it|spot on|alright|indeed|save|proceed|no changes?|nothing to change|
  ja+|jo|jep|jup|jawohl|passt|stimmt|genau|richtig|korrekt|gut|super|prima|top|perfekt|bestatige|bestatigen|bestatigt|einverstanden|klar|behalten|
  gerne?|ordnung|los|gefallt|machen|speichern|keine anderung(?:en)?|si+|sip|vale|claro|correcto|perfecto|confirmo|confirmar|confirmado|de acuerdo|
  dale|bien|genial|adelante|gusta|encanta|exacto|listo|venga|vamos|acepto|eso es|quedo|sin cambios`;
const IDLE =
  `looks?|sounds?|seems|all|that|thats|this|it|its|is|lets|ahead|please|thanks|thank|you|to|me|for|with|i|im|the|one|mission|setup|
  summary|everything|very|really|coach|and|start|create|write|my|plan|block|we|can|alles|das|so|bitte|danke|klingt|sieht|aus|ist|in|mir|fur|mich|
  wir|es|gehts|sehr|ich|die|dabei|bleiben|lassen|kann|todo|esta|asi|por favor|gracias|muy|parece|suena|lo|la|con|ella|esa|mision|nos|quedamos`;
const REFUSING =
  `no+|nope|nah|not quite|not really|not right|wrong|(?:no )?thats (?:wrong|not right)|nein|ne+|nicht ganz|falsch|stimmt nicht|
  passt nicht|no del todo|no exactamente|esta mal|change|edit|andern|cambiar|wait|warte|espera`;
const ANOTHER =
  /\b(?:another|different|else|other|next|dont like|anderes?|gefallt (?:mir )?nicht|otra|no me (?:gusta|convence))\b/;
const LEAVING_IT_TO_US =
  `whatever(?: you (?:think|want|like))?|you (?:choose|pick|decide|tell me)|(?:its )?(?:up to you|your call)|surprise me|
  skip|either|both|(?:i )?dont (?:know|care|mind)|idk|dunno|(?:im )?not sure|no (?:idea|preference|clue)|doesnt matter|default|
  (?:ist )?(?:mir )?(?:egal|wurscht)|(?:ich )?weiss (?:ich |es )?nicht|keine ahnung|entscheide? du|such (?:du )?(?:es )?aus|
  wie du (?:willst|meinst)|beides|(?:me )?da (?:igual|lo mismo)|no (?:lo )?se|ni idea|(?:elige|decide) tu|tu (?:eliges|decides)|
  (?:como|lo que) (?:tu )?(?:quieras|veas|sea)|cualquiera`;
const ORDINALS = [
  "first|1st|erste[sn]?|primer[oa]",
  "second|2nd|zweite[sn]?|segund[oa]",
  "third|3rd|dritte[sn]?|tercer[oa]",
];

const PARTS: Readonly<Record<string, string>> = {
  edit_goal: "goal|theme|mission|experience|ziel|motto|objetivo|meta|mision",
  edit_schedule: "days?|time|minutes|schedule|tage|zeit|zeitplan|minuten|dias|tiempo|horario|minutos",
  edit_equipment: "equipment|gear|ausrustung|gerate|material|equipo",
  edit_limits: "limits?|limitations|injuries|einschrankungen|limitaciones|lesiones",
};
const CHANGING =
  `no|nein|i|id|like|want|need|to|can|we|please|change|edit|fix|the|my|ich|will|mochte|bitte|andere?|andern|die|das|meine?|
  quiero|cambiar?|el|la|los|las|mis?|is|are|wrong|falsch|ist|sind|mal|esta|estan`;

function bare(text: string): string {
  return wholeWordsOf(text).join(" ");
}

function isAll(typed: string, pattern: string): boolean {
  return typed.length < 90 && new RegExp(`^(?:${pattern.replace(/\n */g, "")})$`).test(typed);
}

/** Whether a text is one of `words`, with none but `others` around it. */
function isAmong(typed: string, words: string, others: string): boolean {
  return isAll(`${typed} `, `(?:(?:${others}) )*(?:${words}) (?:(?:${words}|${others}) )*`);
}

/** A yes with nothing else in it. */
export function isPlainYes(text: string): boolean {
  const typed = bare(text);
  return typed ? !/[?¿]/.test(text) && isAmong(typed, AGREEING, IDLE) : /[👍👌✅]/u.test(text);
}

/** The choice that a message is: tapped, typed out in any language, left to us, or a plain yes or no where one is asked for. */
export function chosenBy(
  text: string,
  { step, answers, misses = 0 }: Onboarding,
  language: Language,
): SetupChoice | undefined {
  const typed = bare(text);
  const choices = choicesFor(step, answers, language);
  const tapped = [language, ...LANGUAGES].flatMap((other) => choicesFor(step, answers, other))
    .find(({ label, message }) => bare(message) === typed || bare(label) === typed);
  if (tapped) return tapped;
  if (step === "mission" || step === "summary") {
    if (isPlainYes(text)) return choices[0];
    const wantsAnother = step === "mission" && typed.split(" ").length <= 5 && ANOTHER.test(typed);
    if (isAll(typed, REFUSING) || wantsAnother) return choices[1];
  }
  if (step === "summary" || step === "edit") {
    // "No equipment" is an answer, and "no, the equipment" names a part.
    if (/^no \w+$/i.test(text)) return undefined;
    return choicesFor("edit", answers, language).find(({ id }) => isAmong(typed, PARTS[id]!, CHANGING));
  }
  const place = ORDINALS.findIndex((words) => isAmong(typed, words, "the|das|die|der|el|la|one|option|opcion"));
  const isLeftToUs = isAll(typed, LEAVING_IT_TO_US) || (misses >= MISSES_BEFORE_OFFER && isPlainYes(text));
  return choices[place] ?? (isLeftToUs ? usualChoice(step, answers, language) : undefined);
}
