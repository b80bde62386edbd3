import type { Exercise } from "../../../../core/training/catalogue/exercise.ts";
import type { Unit } from "../../../../core/units.ts";
import type { ChangeSet } from "../../../chat/change_schema.ts";
import { is, type Token } from "./tokens.ts";

/** What is known of the exercise whose sets are read. */
export interface Lifted {
  /** Whether a set of it needs a load. */
  takesLoad: boolean;
  measure: Exercise["measure"];
  /** The load that the athlete last used. */
  usualLoad?: number;
  /** For a barbell lift, what the bar and a big plate each weigh: "three plates" is the bar and three a side. */
  plateLoad?: number;
}

export type WrittenSet = Omit<ChangeSet, "exercise">;

export interface Notation {
  /** The likeliest reading. A set lacks what was not written. */
  sets: WrittenSet[];
  /** The other reading of "100x3x5". */
  otherwise?: WrittenSet[];
  unit?: Unit;
}

type Role = "load" | "amount" | "count" | "rpe";

interface Figure {
  value: number;
  role?: Role;
  isSeconds?: boolean;
  /** The word or sign before it. */
  lead?: Token;
}

type Part = Partial<Record<Role, number>> & { isSeconds?: boolean };

/** Nobody writes more sets than this in one go, or more reps than that for a loaded lift. */
const MOST_COUNT = 10;
const MOST_REPS = 30;
const MOST_SETS = 100;

/** Reads one exercise's sets: "100x5, 5, 4", "3x5 at 100", "5x100kg", "80 kg 3x8", "3 sets of 45 s". */
export function readNotation(tokens: readonly Token[], lifted: Lifted): Notation {
  const chains = chainsOf(tokens, lifted);
  markLoneFigures(chains, lifted);
  const readAs = (isFlipped: boolean) =>
    setsOf(chains.map((chain) => partOf(chain, chains, lifted, isFlipped)), lifted);
  const [sets, flipped] = [readAs(false), readAs(true)];
  const unit = tokens.some((token) => is(token, "lb"))
    ? "lb"
    : tokens.some((token) => is(token, "kg"))
    ? "kg"
    : undefined;
  return { sets, unit, ...sets.length !== flipped.length && { otherwise: flipped } };
}

/** The numbers, with those that an "x" joins together. */
function chainsOf(tokens: readonly Token[], { plateLoad }: Lifted): Figure[][] {
  const chains: Figure[][] = [];
  let isJoined = false;
  tokens.forEach((token, at) => {
    const [lead, next] = [tokens[at - 1], tokens[at + 1]];
    if (token.text === "x" || is(token, "times")) {
      isJoined = chains.length > 0 && next?.number !== undefined && lead?.text !== "," && lead?.text !== "\n";
    }
    if (is(token, "twice")) chains.push([{ value: 2, role: "count" }]);
    const clock = /^(\d):(\d\d)$/.exec(token.text);
    const value = clock ? 60 * Number(clock[1]) + Number(clock[2]) : token.number;
    const isWord = /^\D/.test(token.text);
    if (value === undefined || (isWord && value === 1 && !is(next, "sets", "reps", "minute", "plates"))) return;
    if (is(next, "plates")) {
      const isSlang = plateLoad && value < MOST_COUNT && next!.text.startsWith("plate");
      if (isSlang) chains.push([{ value: plateLoad * (2 * value + 1), role: "load" }]);
      return;
    }
    const isSeconds = Boolean(clock) || is(next, "second", "minute");
    const isRepeat = (next?.text === "x" || is(next, "times")) && !tokens[at + 2]?.number && !isJoined;
    const role = is(lead, "rpe")
      ? "rpe"
      : is(next, "kg", "lb") || lead?.text === "+"
      ? "load"
      : is(next, "sets")
      ? "count"
      : isSeconds || is(next, "reps") || next?.text === "m"
      ? "amount"
      : isRepeat && chains.flat().length > 1
      ? "count"
      : undefined;
    const figure: Figure = { value: is(next, "minute") && !clock ? 60 * value : value, role, isSeconds, lead };
    if (isJoined) chains.at(-1)!.push(figure);
    else chains.push([figure]);
    isJoined = false;
  });
  return chains;
}

/** Gives a role to each number that stands alone, by the word before it and by its size. */
function markLoneFigures(chains: Figure[][], { takesLoad, measure }: Lifted): void {
  const hasLoad = () => chains.flat().some(({ role }) => role === "load");
  chains.forEach(([figure, ...joined], at) => {
    if (!figure || figure.role || joined.length > 0) return;
    const { value, lead } = figure;
    const [before, after] = [chains[at - 1], chains[at + 1]];
    const isAt = lead?.text === "@" || (is(lead, "at") && !(is(lead, "for") || lead?.text === "a")) ||
      (lead?.text === "a" && before?.at(-1)?.role !== "count");
    const followsSet = before?.length === 3 || (before?.length === 2 && (before[0]!.value > MOST_COUNT || hasLoad()));
    if (isAt && value >= 5 && value <= 10 && (followsSet || before?.[0]?.role === "load")) figure.role = "rpe";
    else if (isAt && before?.[0]?.role !== "load") figure.role = "load";
    else if (
      value <= MOST_COUNT && chains.length > 2 &&
      (at === 0 ? /^(?:of|de|a|zu|je)$/ : /^(?:of|de)$/).test(after?.[0]?.lead?.text ?? "") &&
      (at === 0 || !after![0]!.role)
    ) figure.role = "count";
    else if (measure !== "reps" || !takesLoad) figure.role = "amount";
    else if (value > MOST_REPS || !Number.isInteger(value)) figure.role = "load";
    else if (hasLoad()) figure.role = "amount";
    else if (
      at === 0 && after &&
      (after.length > 1 || after[0]!.role || is(after[0]!.lead, "for") ||
        (after[0]!.lead?.text !== "," && after[0]!.value < value))
    ) figure.role = "load";
    else if (
      at === chains.length - 1 &&
      (before?.[0]?.role === "amount" && is(lead, "for") || (before?.length === 2 && before[0]!.value <= 5))
    ) figure.role = "load";
    else figure.role = "amount";
  });
}

function partOf(chain: Figure[], chains: Figure[][], lifted: Lifted, isFlipped: boolean): Part {
  const part: Part = { isSeconds: chain.some(({ isSeconds }) => isSeconds) };
  for (const { role, value } of chain) if (role) part[role] = value;
  let open = chain.filter(({ role }) => !role).map(({ value }) => value);
  const others = chains.filter((other) => other !== chain);
  const standsAlone = (role: Role) => others.some((other) => other.length === 1 && other[0]!.role === role);
  let isLoadFirst = chain[0]!.role === "load";

  if (part.load === undefined && chain.length >= 3 && open.length > 0) {
    const at = open.indexOf(Math.max(...open));
    [part.load, isLoadFirst] = [open[at], at === 0];
    open = open.toSpliced(at, 1);
  } else if (part.load === undefined && chain.length === 2 && open.length > 0 && part.count === undefined) {
    const [a, b] = chain.map(({ value }) => value) as [number, number];
    const isNear = (value: number) =>
      lifted.usualLoad !== undefined && value >= 0.6 * lifted.usualLoad && value <= 1.5 * lifted.usualLoad;
    const isRepeated = others.some((other) => other.length === 2) && a > 5;
    const isLoadLast = lifted.takesLoad && lifted.measure === "reps" && open.length === 2 && !standsAlone("load") &&
      a <= MOST_REPS &&
      Number.isInteger(a) && (!Number.isInteger(b) || (!isNear(a) && (b > MOST_REPS || (isNear(b) && a > 5))));
    const isCount = a <= MOST_COUNT && Number.isInteger(a) &&
      (standsAlone("load") || !(isRepeated || (lifted.takesLoad && isNear(a) && a > 5)));
    if (isLoadLast || chain[0]!.role === "amount") [part.load, open] = [b, open.slice(0, -1)];
    else if (!isCount) [part.load, open] = [a, open.slice(1)];
  }

  const [a, b] = open;
  if (a === undefined) return part;
  if (b === undefined) {
    // In "3x100 kg, 5 reps" the three is sets.
    const isCount = part.amount !== undefined ||
      (!isLoadFirst && part.count === undefined && chains.length === 2 && standsAlone("amount") &&
        !others[0]![0]!.lead?.text.match(/^[,/]$/));
    return { ...part, [isCount ? "count" : "amount"]: a };
  }
  // After a load, "5x3" is five reps for three sets and "3x8" three sets of eight. "3x5" is written for both.
  const isRepsFirst = isLoadFirst ? a >= b || (b <= 6 && isFlipped) : a > MOST_COUNT;
  return { ...part, count: isRepsFirst ? b : a, amount: isRepsFirst ? a : b };
}

/** A load holds for the amounts after it, or for those before it where it comes last: "5, 5, 4 at 100". */
function setsOf(parts: readonly Part[], { measure }: Lifted): WrittenSet[] {
  type Run = Omit<Part, "amount"> & { amounts: number[]; isClosed?: boolean };
  const runs: Run[] = [];
  for (const { load, count, amount, rpe, isSeconds } of parts) {
    let run = runs.at(-1);
    const isNew = !run || (load !== undefined && run.load !== undefined) ||
      (count !== undefined && run.count !== undefined) ||
      (amount !== undefined && run.amounts.length > 0 && (run.isClosed || count !== undefined || load !== undefined));
    if (!run || isNew) runs.push(run = { amounts: [] });
    run.isClosed ||= load !== undefined && amount === undefined && run.amounts.length > 0;
    run.load ??= load;
    run.count ??= count;
    run.rpe ??= rpe;
    run.isSeconds ||= isSeconds;
    if (amount !== undefined) run.amounts.push(amount);
  }
  const told = runs.flatMap(({ amounts }) => amounts);
  return runs.flatMap(({ load, count = 1, amounts, rpe, isSeconds }, at) => {
    load ??= runs.slice(0, at).findLast((run) => run.load)?.load ?? runs.find((run) => run.isClosed)?.load;
    // In "40/42.5/45 for 5 each", the one amount holds for every load.
    const amount = amounts[0] ?? (told.length === 1 && runs.at(-1)!.amounts[0] ? told[0] : undefined);
    const all = amounts.length > 1 ? amounts : Array.from({ length: Math.min(count, MOST_SETS) }, () => amount);
    return all.map((amount) => ({
      ...load && { load },
      ...amount && { [isSeconds ? "seconds" : measure]: amount },
      ...rpe && { rpe },
    }));
  });
}
