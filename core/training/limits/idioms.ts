import { type Cue, mayNameLift } from "./lexicon/term.ts";
import type { Token } from "./tokens.ts";

const DENIAL = /^(?:not|dont|do not|never|cant|cannot|wont|no|nicht|nie|niemals|keinen fall|auf keinen fall|nunca)$/;
const LEAVING_OUT =
  /^(?:skip|skipping|drop|remove|avoid|stop|leave out|cut out|forget|neglect|give up|miss out|live without|verzichten?|weglassen|streichen?|vergiss|vergessen|aufgeben|auslassen|quitar?|quites|eliminar?|olvidar|olvides|dejar|renunciar)$/;
const SWAPPING = /^(?:swap|replace|switch|trade|ersetzen?|tauschen?|cambiar?|sustituir|sustituye)$/;
const SWAPPED_FOR = /^(?:for|with|to|durch|gegen|mit|por)$/;
const KEEPING = /^(?:keep|leave|halten?|lassen?|lass|bleibt|bleiben|dejar?|mantener|quiero)$/;
const OF_LIFT_OR_BODY = /^(?:weak|knacken|schwachstelle|debil)$/;
const FREE = /^(?:free|frei|libres?)$/;

/** Looking no further keeps the work linear. */
const REACH = 7;

/** Rewrites the turns of phrase whose words stand apart, and mean something else together than alone. */
export function withIdioms(given: readonly Token[]): Token[] {
  const tokens = [...given];
  const find = (from: number, spelling: RegExp) => {
    for (let at = from + 1; at <= from + REACH && tokens[at] && tokens[at]!.kind !== "break"; at++) {
      if (spelling.test(tokens[at]!.spelling)) return at;
    }
  };
  const become = (at: number, cue: Cue) => tokens[at] = { ...tokens[at]!, kind: "cue", cue };
  const hasBetween = (from: number, to: number, test: (token: Token) => boolean) =>
    tokens.slice(from + 1, to).some(test);

  tokens.forEach(({ spelling }, index) => {
    if (DENIAL.test(spelling)) {
      // "Never skip squats" wants them. "No squats skip lunges" does not.
      const verb = find(index, LEAVING_OUT);
      const isOwn = ({ kind }: Token) => ["filler", "cue", "to"].includes(kind) || /^nicht|^nie/.test(spelling);
      const isWish = verb !== undefined && tokens.slice(index + 1, verb).every(isOwn) &&
        !hasBetween(index, verb, (token) => token.kind === "cue" && token.cue === "pain");
      if (isWish) { for (const at of [index, verb]) become(at, "like"); }
    } else if (/^(?:too|zu|demasiado)$/.test(spelling)) {
      // "The ceiling is too low for presses" rules them out.
      const isExcess = tokens[index + 1]?.kind === "unknown" &&
        /^(?:for|to|fur|furs|zum|para)$/.test(tokens[index + 2]?.spelling ?? "");
      if (isExcess) become(index, "avoid");
    } else if (SWAPPING.test(spelling)) {
      const joint = find(index, SWAPPED_FOR);
      if (joint === undefined || !hasBetween(index, joint, ({ kind }) => kind !== "filler" && kind !== "unknown")) {
        return;
      }
      become(index, "avoid");
      tokens[joint] = { ...tokens[joint]!, kind: "break", at: "instead" };
    } else if (OF_LIFT_OR_BODY.test(spelling)) {
      // A weak bench and "die 100 knacken" are aims. Only of the body are they complaints.
      const near = tokens.slice(Math.max(0, index - 2 * REACH), index + REACH);
      const isAim = spelling !== "knacken" || near.some(({ kind }) => kind === "numbers");
      const namesLift = near.some(mayNameLift);
      const isOfBody = near.some(({ kind }) => kind === "body" || kind === "medical");
      const isOwnGoal = tokens[index - 1]?.kind === "numbers";
      if (isOwnGoal || (isAim && namesLift && !isOfBody)) become(index, "like");
    } else if (KEEPING.test(spelling)) {
      // "Keep Sundays free" bars them, while "I'm free on Sundays" offers them.
      const free = find(index, FREE);
      const isKept = free !== undefined &&
        [tokens[index - 1], ...tokens.slice(index, free)].some((token) => token?.kind === "days");
      if (isKept) { for (const at of [index, free]) become(at, "busy"); }
    }
  });
  return tokens;
}
