import { randomUUID } from "node:crypto";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";

export const DATA = "fit-agent";
export const ACTIVITY_DAYS = `${DATA}/activities`;
export const WELLNESS_MONTHS = `${DATA}/wellness`;
export const PLANNED = `${DATA}/planned-workouts`;
export const CACHED_ACTIVITIES = `${DATA}/.cache/activities`;
export const CACHED_WELLNESS = `${DATA}/.cache/wellness`;
export const CACHED_EVENTS = `${DATA}/.cache/events`;
export const BASELINES = `${DATA}/.cache/sync-baseline`;

/** Looking at this many files takes a millisecond or two. */
const FILES_AT_A_TIME = 200;

/**
 * For looking at each of years of files. Synchronous calls cost a fraction of what promised ones do, and between these
 * batches the process gets on with its other work.
 */
export async function* inBatches(names: string[]): AsyncGenerator<string[]> {
  for (let at = 0; at < names.length; at += FILES_AT_A_TIME) {
    if (at > 0) await setImmediate();
    yield names.slice(at, at + FILES_AT_A_TIME);
  }
}

/** Undefined if `work` throws. */
export function orUndefined<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  return orUndefined(() => JSON.parse(text));
}

/** Undefined for a file that is missing or cannot be read. */
export function readText(path: string): Promise<string | undefined> {
  return readFile(path).then((bytes) => new TextDecoder().decode(bytes), () => undefined);
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path) ?? "");
}

/** Empty for a folder that is missing or cannot be read. */
export function listFolder(path: string): Promise<string[]> {
  return readdir(path).catch(() => []);
}

/** Writes by rename, so that the CLI never reads half a file. No text removes the file. */
export async function replaceFile(path: string, text: string | undefined): Promise<void> {
  if (text === undefined) return await rm(path, { force: true });
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, text, { flag: "wx", mode: 0o644 });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
