import { fold, wholeWordsOf, wordsOf } from "./fold.ts";
import { type Language, LANGUAGES, type Localized } from "./language.ts";

/** Folded words that belong to one of our languages alone. Gym English that all three borrow, such as "squat", is left out. */
const OWN_WORDS: Localized = {
  en:
    `i im ive the and is are you your my to of for with what whats how hows when which why where can cant could should would
    do does did dont didnt not have had it its this that on at only today tomorrow yesterday week weeks day days minutes hours
    want need please thanks thank hello hi hey yes yeah good morning much many next last from but just get got make more
    instead move swap skip missed hurts knee shoulder stronger build weight heavy home never any nothing none some
    false again train about there they be been if or too very feel write change bought best lift monday tuesday wednesday thursday friday saturday sunday`,
  de:
    `ich und ist bin bist sind der das den dem ein eine einen einem mein meine meinen meiner meinem nicht kein keine keinen
    mit fur auf zu zum zur von vom bei beim wie wann warum wieso welche welches welchen wieviel viel viele kann kannst soll
    sollte muss mochte habe hab hatte heute morgen gestern woche wochen tag tage minuten stunde stunden bitte danke hallo guten
    ja nein nur noch schon auch aber oder wenn mir mich du dein nachste nachsten letzte letzten trainieren gewicht kniebeuge
    kniebeugen bankdrucken kreuzheben klimmzuge kurzhanteln langhantel schulter knie rucken schmerzen weh tut steht mache machen
    geht werden starker verschiebe verschieb tausche verpasst zeit nie nichts alles gut mehr diese dieser ubung satze
    montag dienstag mittwoch donnerstag freitag samstag sonntag wochenende muskeln aufbauen zuhause gekauft schreib`,
  es:
    `yo el la los las un una unos del al y que como cuando cuanto cuanta cuantos cual donde por para con sin mi mis tu tus
    se lo en de estoy esta este esto soy tengo tiene quiero puedo puedes debo hacer hago hoy manana ayer semana semanas dia dias
    minutos hora horas gracias hola buenos buenas si pero muy mas nada nunca todo bien toca entrenar entreno entrenamiento
    peso sentadilla sentadillas banca muerto dominadas mancuernas barra hombro rodilla espalda duele dolor fuerte fuerza
    ejercicio cambia cambiar mueve mover proximo siguiente pasada mejor casa gimnasio he hice compre escribe bloque
    fue falsa alarma puede ya lunes martes miercoles jueves viernes sabado domingo ninguna ninguno ganar musculo`,
};

/** One of these settles a message that has no word of another language. */
const GREETINGS = /^(?:hello|thanks|hallo|danke|guten|hola|gracias|buen[oa]s)$/;

let languageByWord: Map<string, Language> | undefined;

/** The language of a text, when it is clear. One borrowed word, such as "café", is never enough. */
export function clearLanguageOf(text: string): Language | undefined {
  languageByWord ??= new Map(
    LANGUAGES.flatMap((language) => OWN_WORDS[language].split(/\s+/).map((word) => [word, language] as const)),
  );
  const scores: Record<Language, number> = { en: 0, de: 0, es: /[¿¡]/.test(text) ? 1 : 0 };
  for (const word of new Set(wholeWordsOf(text))) {
    const language = languageByWord.get(word);
    if (language) scores[language] += GREETINGS.test(word) ? 2 : 1;
  }
  const [first = "en", second = "en"] = LANGUAGES.toSorted((a, b) => scores[b] - scores[a]);
  return scores[first] >= 2 && scores[first] > 2 * scores[second] ? first : undefined;
}

const LANGUAGE_NAMES: Localized = {
  en: "english|englisch|ingles",
  de: "german|deutsch|aleman",
  es: "spanish|spanisch|espanol|castellano",
};
const ASKING =
  "(?:speak|talk|answer|reply|respond|write|switch|change|continue|use|sprich|sprechen|rede|reden|antwort\\w*|schreib\\w*" +
  "|wechs\\w+|weiter|habla\\w*|respond\\w+|contesta\\w*|escrib\\w+|cambia\\w*|sigamos)";
const POLITE = "(?:please|bitte|por favor)";
const NOT_A_LANGUAGE = "(?! (?:squats?|volume|hang|twist|kniebeuge))";

/** The language that a message asks for: "answer in German", "auf Spanisch bitte". */
export function requestedLanguage(text: string): Language | undefined {
  const folded = fold(text);
  return LANGUAGES.find((language) => {
    const name = `(?:${LANGUAGE_NAMES[language]})\\b${NOT_A_LANGUAGE}`;
    const request = new RegExp(
      `\\b${ASKING}(?: \\w+){0,4} ${name}|\\b${name},? (?:${POLITE}|${ASKING})\\b|^\\W*(?:${POLITE},? )?(?:(?:in|auf|en) )?${name}\\W*$`,
    ).exec(folded);
    const clause = request && folded.slice(Math.max(0, request.index - 12), request.index + request[0].length);
    return clause && !/\b(?:not|don'?t|can'?t|stop|nicht|kein|no)\b/.test(clause);
  });
}

/** In order: a request in this message, this message's clear language, then `fallback`. */
export function languageOfMessage(text: string, fallback: Language): Language {
  return requestedLanguage(text) ?? clearLanguageOf(text) ?? fallback;
}

/** Whether a message asks for a language and is too short to say anything else. */
export function isOnlyLanguageRequest(text: string): boolean {
  return !/\d|[.?!:]\s+\S/.test(text) && wordsOf(text).length <= 8 && requestedLanguage(text) !== undefined;
}
