import { generateStrongCsv } from "../../../tests/stand_ins/history.ts";
import { median, type Row } from "./timing.ts";

/** A new athlete, a long history, and ten times that. */
const YEARS = [0, 5, 50];

export const MESSAGES_A_YEAR = 400;

/** Adds one sample to the row of that name. */
export type Note = (name: string, value: number, unit?: string) => void;

/** Measures each size in turn. A row has the medians of its samples, and its target holds for the largest size. */
export async function rowsBySize(
  measure: (years: number, note: Note) => Promise<void>,
  targets: Record<string, number> = {},
): Promise<Row[]> {
  const rows = new Map<string, { unit: string; samples: number[][] }>();
  for (const [size, years] of YEARS.entries()) {
    await measure(years, (name, value, unit = "ms") => {
      if (!rows.has(name)) rows.set(name, { unit, samples: YEARS.map(() => []) });
      rows.get(name)?.samples[size]?.push(value);
    });
  }
  return [...rows].map(([name, { unit, samples }]) => {
    const others = samples.map(median);
    return { name, unit, value: others.pop() ?? NaN, others, target: targets[name] };
  });
}

/** About 4,000 sets for each year, and a new athlete's first month. */
export function strongExportOf(years: number): string {
  return generateStrongCsv(4000 * years || 300);
}
