import { wordsOf } from "../../language/fold.ts";
import { allExercises } from "../catalogue/catalogue.ts";
import { ALIASES } from "../catalogue/names/aliases.ts";
import { idsIn } from "./movements.ts";
import type { Token } from "./tokens.ts";

const LONGEST_NAME = 9;

let idsByName: Map<string, string> | undefined;

/**
 * Puts a catalogue name that is spelt out in the place of words that would be read as something else: "toes to bar" is
 * no barbell, and a reverse fly no chest fly. Where the lexicon's family holds the exercise, that wider reading stays.
 */
export function withExactNames(tokens: readonly Token[], text: string): Token[] {
  const words = tokens.map(({ start, end }, at) =>
    start === tokens[at - 1]?.start ? [] : wordsOf(text.slice(start, end))
  );
  const result: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const ahead = words.slice(at, at + LONGEST_NAME);
    const mark = ahead.findIndex((_, next) => /^[^\p{L}\d]$/u.test(tokens[at + next]!.spelling));
    const [id, length = 1] = nameAt(mark < 0 ? ahead : ahead.slice(0, mark)) ?? [];
    const run = tokens.slice(at, at + length);
    const isGreeting = id === "good_morning" && result.at(-1)?.kind !== "cue";
    const isMisread = id !== undefined && !isGreeting && !isRead(run, id);
    // "Reverse fly" also means the one on a machine.
    const movement = isMisread && { ids: new RegExp(`${id}$`), usual: id };
    result.push(movement ? { ...run[0]!, kind: "movement", movement, end: run.at(-1)!.end } : run[0]!);
    at += isMisread ? length : 1;
  }
  return result;
}

/** The longest name that the tokens' words start with. A token without words is more of the word before. */
function nameAt(words: readonly string[][]): [id: string, length: number] | undefined {
  idsByName ??= new Map(
    allExercises().flatMap(({ id, names }) => {
      const aliases = ALIASES[id]?.split(", ").filter((alias) => alias.includes(" ") && !alias.startsWith("+")) ?? [];
      return [...aliases, ...Object.values(names)].map((name) => [keyOf(wordsOf(name)), id] as const);
    }),
  );
  if (!words[0]?.length) return undefined;
  for (let length = words.length; length > 0; length--) {
    const id = idsByName.get(keyOf(words.slice(0, length).flat()));
    if (id) return [id, length];
  }
}

function keyOf(words: readonly string[]): string {
  return words.join(" ").replace(/ies$/, "y").replace(/s$/, "");
}

function isRead(run: readonly Token[], id: string): boolean {
  const holds = (token: Token) => {
    const movement = token.kind === "equipment" ? token.lift : "movement" in token ? token.movement : undefined;
    return movement !== undefined && idsIn(movement).includes(id);
  };
  const isOneLift = run.filter(({ kind }) => kind === "movement").length < 2;
  return (run.some(holds) && isOneLift && !run.some(({ kind }) => kind === "cue")) ||
    run.every(({ kind }) => kind === "sport" || kind === "equipment" || kind === "filler");
}
