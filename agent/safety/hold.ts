import { findRedFlag, type RedFlag } from "../../core/guard/mod.ts";
import { fold } from "../../core/language/fold.ts";
import { HOLD_RELEASES } from "../../core/language/hold_releases.ts";
import type { Language } from "../../core/language/language.ts";
import type { ChatMessage, Choice } from "../../core/protocol/chat.ts";
import { HOLD_TEXTS } from "./texts.ts";

export type Release = keyof typeof HOLD_RELEASES.en;

const FALSE_ALARM =
  /\bfalse alarm|\byou (?:misread|misunderstood)|\bjust (?:kidding|joking)|fehlalarm|falscher alarm|falsch verstanden|\bnur (?:spass|ein witz)|falsa alarma|entendi(?:ste|do) mal|\bera (?:una )?broma/;
const SETTLED = new RegExp(
  [
    "\\b(?:it'?s|it is|that'?s|that is|all|now) (?:\\w+ )?(?:settled|resolved|sorted)\\b",
    "\\bcleared (?:me|to|by|for)\\b",
    "\\b(?:been|got|am|i'?m) cleared\\b",
    "\\bthe all[- ]clear",
    "\\b(?:doc|doctor|gp|cardiologist|physio) (?:\\w+ ){0,3}(?:i'?m fine|i can train|it'?s fine|all good)",
    "\\b(?:arzt|arztin|kardiolog\\w+)\\b,? (?:\\w+,? ){0,5}alles (?:ist |sei )?(?:gut|ok|okay|in ordnung)\\W*$",
    "\\b(?:medic[oa]|doctora?|cardiolog[oa])\\b,? (?:\\w+,? ){0,5}(?:todo (?:esta )?bien|estoy bien|puedo entrenar)\\W*$",
    "\\bi (?:can|may) train again",
    "\\b(?:fully|i'?ve|i have) recovered",
    "\\b(?:ab)?geklart\\b",
    "entwarnung",
    "grunes licht",
    "\\b(?:darf|kann) (?:ich )?wieder trainieren",
    "wieder (?:ganz )?gesund",
    "\\b(?:resuelto|solucionado)\\b",
    "\\b(?:dado|dieron|dio) el (?:alta|visto bueno)",
    "\\bpuedo (?:volver a entrenar|entrenar de nuevo)",
    "\\bestoy recuperad",
  ].join("|"),
);
/** A denial, a question or a hope lifts nothing. The buttons always work. */
const DOUBT =
  /[?¿]|n'?t\b|\b(?:not|never|no|if|when|once|until|hope|maybe|will|nicht|kein\w*|nie|wenn|falls|sobald|hoffe|vielleicht|aun|todavia|cuando|espero|ojala|quizas?)\b/;

export function redFlagIn({ visibility, content }: ChatMessage): RedFlag | undefined {
  return visibility === "visible" ? findRedFlag(content) : undefined;
}

/** Whether a message says that the hold may be lifted, and why. */
export function releaseIn(text: string): Release | undefined {
  for (const sentence of fold(text).split(/(?<=[.!?\n])/)) {
    if (DOUBT.test(sentence.replace(/^\W*no\s*,/, ""))) continue;
    if (FALSE_ALARM.test(sentence)) return "falseAlarm";
    if (SETTLED.test(sentence)) return "settled";
  }
  return undefined;
}

/** The release that a button sent, in any language. */
export function tappedRelease(text: string): Release | undefined {
  const buttons = Object.values(HOLD_RELEASES);
  return (["settled", "falseAlarm"] as const).find((release) => buttons.some((texts) => texts[release] === text));
}

/** A message of the hold, with the two ways out of it. */
export function holdReply(
  content: string,
  language: Language,
): { content: string; notice: "red_flag"; suggestedReplies: Choice[] } {
  const [texts, releases] = [HOLD_TEXTS[language], HOLD_RELEASES[language]];
  return {
    content,
    notice: "red_flag",
    suggestedReplies: [
      { id: "hold_settled", label: texts.settledLabel, message: releases.settled },
      { id: "hold_false_alarm", label: texts.falseAlarmLabel, message: releases.falseAlarm },
    ],
  };
}
