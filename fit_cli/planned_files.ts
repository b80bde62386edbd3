// Reads planned workouts as the CLI does. The CLI stays the judge: we read them only to explain what it decided.
import { Buffer } from "node:buffer";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isNode, LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { isLocalDate } from "../core/calendar.ts";
import { type DateRange, inRange } from "./date_range.ts";
import { quoted } from "./failure.ts";
import { inBatches, listFolder, orUndefined, PLANNED } from "./files.ts";
import type { Action } from "./replies_schema.ts";

const MAX_TOTAL_BYTES = 8 * 1024 * 1024;
/** Far more than a day's workouts need. The YAML parser's time grows with the square of a mapping's size. */
const MAX_FRONTMATTER_LENGTH = 64 * 1024;

/** A line of a file, whose path starts at the workspace. */
export interface Place {
  file: string;
  line: number;
}

export interface Fault extends Place {
  message: string;
}

export interface PlannedWorkout extends Place {
  /** As written, so possibly not a date. */
  date: string;
  name: string;
  type: string;
  /** Zero when absent, as is `eventId`. */
  movingTimeSeconds: number;
  eventId: number;
  description: string;
  /** The first `fit-workout` fence of its section, and the line on which that text starts. */
  fence?: { text: string; line: number };
  /** Whether the CLI, which goes by raw text, will find this entry to stamp its event id. */
  stampable: boolean;
}

interface PlannedFiles {
  workouts: PlannedWorkout[];
  faults: Fault[];
}

// The failsafe schema leaves every scalar a string, as Go does when it decodes into one.
const blank = z.string().regex(/^(|~|null|Null|NULL)$/).transform(() => undefined);
const text = z.union([blank, z.string()]).optional().transform((value) => value ?? "");
const integer = z.union([blank, z.string().regex(/^[-+]?\d+(\.0*)?$/)]).optional()
  .transform((value) => Number(value ?? 0));
const orBlank = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess((value) => blank.safeParse(value).success ? undefined : value, shape.optional());
const frontmatter = z.object({
  "fit-agent": orBlank(z.object({ kind: text, date: text })),
  workouts: orBlank(
    z.array(z.object({ name: text, type: text, moving_time_s: integer, icu_event_id: integer, description: text })),
  ),
});

/** Reads every planned file. With `only`, files that plainly carry a date outside that range are not parsed. */
export async function readPlannedFiles(workspace: string, only?: DateRange): Promise<PlannedFiles> {
  const days = await Array.fromAsync(readDays(workspace, only));
  return { workouts: days.flatMap((day) => day.workouts), faults: days.flatMap((day) => day.faults) };
}

async function* readDays(workspace: string, only?: DateRange): AsyncGenerator<PlannedFiles> {
  const names = (await listFolder(join(workspace, PLANNED))).filter((name) => name.endsWith(".md")).sort();
  let bytes = 0;
  for await (const batch of inBatches(names)) {
    for (const file of batch.map((name) => `${PLANNED}/${name}`)) {
      const path = `${workspace}/${file}`;
      const entry = orUndefined(() => lstatSync(path));
      if (!entry) continue;
      if ((bytes += entry.size) > MAX_TOTAL_BYTES) {
        return yield faulty(file, 1, "takes the planned files past 8 MiB. Move old ones out of the folder.");
      }
      const source = entry.isFile() ? orUndefined(() => new TextDecoder().decode(readFileSync(path))) : undefined;
      const date = /^ +date: ["']?(\d{4}-\d\d-\d\d)["']?\r?$/m.exec(source ?? "")?.[1];
      if (source === undefined) yield faulty(file, 1, "is not a readable file.");
      else if (!only || !date || inRange(date, only) || !isLocalDate(date)) yield parsePlannedFile(file, source);
    }
  }
}

export function parsePlannedFile(file: string, source: string): PlannedFiles {
  const lines = source.split(/\r?\n/);
  if (lines[0] !== "---") return { workouts: [], faults: [] };
  const end = lines.findIndex((line, at) => at > 0 && line.startsWith("---"));
  if (end < 0) return faulty(file, 1, "opens frontmatter that no --- line closes.");
  const front = lines.slice(0, end);
  const yaml = front.join("\n");
  if (yaml.length > MAX_FRONTMATTER_LENGTH) return faulty(file, 1, "has more than 64 KiB of frontmatter.");

  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { schema: "failsafe", lineCounter, prettyErrors: false });
  const lineOf = (...path: PropertyKey[]) => {
    const node = document.getIn(path, true);
    return lineCounter.linePos(isNode(node) ? node.range?.[0] ?? 0 : 0).line;
  };
  const [error] = document.errors;
  if (error) return faulty(file, lineCounter.linePos(error.pos[0]).line, "is not valid YAML.");
  let parsed;
  try {
    parsed = frontmatter.safeParse(document.toJS() || {});
  } catch {
    return faulty(file, 1, "has a YAML alias that cannot be resolved.");
  }
  if (!parsed.success) {
    const path = parsed.error.issues[0]?.path ?? [];
    return faulty(
      file,
      lineOf(...path),
      `has the wrong kind of value for ${String(path.at(-1) ?? "its frontmatter")}.`,
    );
  }
  const { "fit-agent": head, workouts = [] } = parsed.data;
  if (head?.kind && head.kind !== "planned-workout-day") {
    return faulty(file, lineOf("fit-agent", "kind"), "must say kind: planned-workout-day.");
  }

  const sections = readSections(lines, end + 1);
  const headless = workouts.findIndex(({ name }) => !sections.has(name));
  if (headless >= 0) {
    return faulty(file, lineOf("workouts", headless), 'names a workout that has no "## " heading with the same name.');
  }
  const stampable = new Set(front.map(nameOnLine));
  return {
    faults: [],
    workouts: workouts.map(({ name, type, moving_time_s, icu_event_id, description }, index) => ({
      file,
      line: lineOf("workouts", index),
      date: head?.date ?? "",
      name,
      type,
      movingTimeSeconds: moving_time_s,
      eventId: icu_event_id,
      description: description.trimEnd(),
      fence: sections.get(name),
      stampable: stampable.has(name),
    })),
  };
}

/** The local workout behind each action. The CLI sorts a day's actions by name in UTF-8 order, after its skips. */
export function pairWithActions(actions: Action[], workouts: PlannedWorkout[]): (PlannedWorkout | undefined)[] {
  const local = Map.groupBy(workouts, ({ date }) => date);
  const paired = new Map<Action, PlannedWorkout | undefined>();
  for (const [date, ofDay] of Map.groupBy(actions.filter(({ kind }) => kind !== "skip"), ({ date }) => date)) {
    const sorted = local.get(date)?.toSorted((a, b) => Buffer.compare(Buffer.from(a.name), Buffer.from(b.name)));
    if (sorted?.length === ofDay.length) ofDay.forEach((action, index) => paired.set(action, sorted[index]));
  }
  return actions.map((action) => paired.get(action));
}

export function placeOf({ file, line }: Place): string {
  return `${quoted(file)} line ${line}`;
}

function faulty(file: string, line: number, message: string): PlannedFiles {
  return { workouts: [], faults: [{ file, line, message }] };
}

function nameOnLine(line: string): string | undefined {
  const raw = /^\s*- name:(.*)/.exec(line)?.[1];
  return raw && /[^"' ](?:.*[^"' ])?/.exec(raw.trim())?.[0];
}

/** Each heading outside a fence, with the first `fit-workout` fence below it. */
function readSections(lines: string[], start: number): Map<string, PlannedWorkout["fence"]> {
  const sections = new Map<string, PlannedWorkout["fence"]>();
  let heading = "";
  let opened: number | undefined;
  for (let at = start; at < lines.length; at++) {
    const line = lines[at]!;
    if (!line.trim().startsWith("```")) {
      if (opened === undefined && line.startsWith("## ")) sections.set(heading = line.slice(3).trim(), undefined);
    } else if (opened === undefined) opened = at;
    else {
      const text = lines.slice(opened + 1, at).join("\n").trimEnd();
      if (/^\s*```fit-workout(\s|$)/.test(lines[opened]!) && heading && text && !sections.get(heading)) {
        sections.set(heading, { text, line: opened + 2 });
      }
      opened = undefined;
    }
  }
  return sections;
}
