import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { lstat, realpath } from "node:fs/promises";
import { join, resolve } from "node:path";
import { errorCode, FitError, quoted } from "./failure.ts";
import * as files from "./files.ts";
import type { ExpectedEntry } from "./results_schema.ts";

const MAX_ENTRIES = 50_000;
const PROFILE_MARKER = ".fit-agent.toml";
const SKILLS = ["training-plan-coach", "training-session-coach", "workout-builder"].map((name) =>
  `skills/${name}/SKILL.md`
);

/** What `init` makes. */
const EXPECTED: readonly Omit<ExpectedEntry, "exists">[] = [
  ...[PROFILE_MARKER, "fit-agent/ATHLETE-PROFILE.md", "fit-agent/README.md", "fit-agent/.gitignore", ...SKILLS]
    .map((path) => ({ path, type: "file", owner: "agent" } as const)),
  ...[
    files.ACTIVITY_DAYS,
    files.WELLNESS_MONTHS,
    files.PLANNED,
    files.CACHED_ACTIVITIES,
    files.CACHED_WELLNESS,
    files.CACHED_EVENTS,
  ].map((path) => ({ path, type: "directory", owner: path === files.PLANNED ? "shared" : "machine" } as const)),
];

/** The folders that each kind of work reads or writes in. Only these are walked to the bottom. */
const FOLDERS_USED = {
  everything: [files.DATA],
  status: [files.ACTIVITY_DAYS, files.WELLNESS_MONTHS, files.PLANNED],
  sync: [files.PLANNED, files.CACHED_EVENTS, files.BASELINES],
  nothing: [],
} satisfies Record<string, string[]>;

export type Use = keyof typeof FOLDERS_USED;

export interface User {
  uid: number;
  gid: number;
}

export interface Inspection {
  expected: ExpectedEntry[];
  /** The missing entries that the CLI cannot work without. */
  missing: string[];
  /** Why `init`, which alone writes the bundled skills, must not run. */
  skillFault?: string;
}

/** The real path, which the CLI compares with its profile's. A workspace that is yet to be made keeps its path. */
export function canonicalPath(workspace: string): Promise<string> {
  return realpath(workspace).catch(() => resolve(workspace));
}

/**
 * Checks the workspace by metadata alone, and throws at the first entry that another user could have planted or
 * changed. Without `user`, which Deno tells only under `--allow-sys`, the root's owner and group are the trusted ones.
 */
export async function inspectWorkspace(root: string, use: Use, user?: User): Promise<Inspection> {
  const metadata = (path: string) => orAbsent((full) => lstatSync(full), `${root}/${path}`);
  const top = orAbsent((full) => statSync(full), root);
  const faultAt = (path: string, entry: Stats | undefined) => {
    const fault = entry && faultOf(entry, expectedType(path), user ?? top ?? entry);
    return fault && `${quoted(join(root, path))} ${fault}`;
  };
  const check = (path: string, entry: Stats | undefined) => {
    const fault = faultAt(path, entry);
    if (fault) throw new FitError("workspace", fault);
    return entry;
  };
  check(".", top);

  let skillFault: string | undefined;
  const expected: ExpectedEntry[] = [];
  for (const entry of EXPECTED) {
    let found: Stats | undefined;
    for (const path of pathsDownTo(entry.path)) {
      if (SKILLS.includes(entry.path)) {
        found = await lstat(join(root, path)).catch(() => undefined);
        skillFault ??= faultAt(path, found);
      } else found = check(path, metadata(path));
    }
    expected.push({ ...entry, exists: found !== undefined });
  }

  let entries = 0;
  const walk = async (folder: string) => {
    const names = orAbsent((path) => readdirSync(path), join(root, folder)) ?? [];
    if ((entries += names.length) > MAX_ENTRIES) {
      throw new FitError("workspace", `${quoted(join(root, folder))} takes the workspace past 50,000 entries.`);
    }
    for await (const batch of files.inBatches(names)) {
      for (const path of batch.map((name) => `${folder}/${name}`)) {
        if (check(path, metadata(path))?.isDirectory()) await walk(path);
      }
    }
  };
  for (const folder of FOLDERS_USED[use]) if (check(folder, metadata(folder))?.isDirectory()) await walk(folder);

  const needed = expected.filter(({ path, type }) => type === "directory" || path === PROFILE_MARKER);
  return { expected, missing: needed.filter(({ exists }) => !exists).map(({ path }) => path), skillFault };
}

/** As `inspectWorkspace`, but also throws unless the workspace is set up. */
export async function requireWorkspace(root: string, use: Use, user?: User): Promise<void> {
  const { missing } = await inspectWorkspace(root, use, user);
  if (missing.length === 0) return;
  const advice = "Set it up with `fit-agent init --workspace DIR`, which keeps the files that exist.";
  throw new FitError("workspace", `${quoted(root)} lacks ${missing.join(", ")}. ${advice}`);
}

function pathsDownTo(path: string): string[] {
  return path.split("/").map((_, depth, parts) => parts.slice(0, depth + 1).join("/"));
}

function expectedType(path: string): ExpectedEntry["type"] | undefined {
  if (path === "." || path === files.BASELINES) return "directory";
  const folder = `${path}/`;
  const entry = EXPECTED.find((known) => known.path === path || known.path.startsWith(folder));
  return entry && (entry.path === path ? entry.type : "directory");
}

function faultOf(entry: Stats, type: ExpectedEntry["type"] | undefined, user: User): string | undefined {
  if (entry.isSymbolicLink()) return "is a symbolic link. Put the file or directory itself there.";
  if (!entry.isFile() && !entry.isDirectory()) return "is not a plain file or directory. Remove it.";
  if (type && entry.isFile() !== (type === "file")) return `must be a ${type}. Move it away.`;
  if (entry.uid !== user.uid && entry.uid !== 0) return "belongs to another user. Change its owner with chown.";
  if (entry.mode & 0o002) return "is writable by everyone. Run chmod o-w on it.";
  if (entry.mode & 0o020 && entry.gid !== user.gid) return "is writable by another group. Run chmod g-w on it.";
  return undefined;
}

function orAbsent<Found>(lookUp: (path: string) => Found, path: string): Found | undefined {
  try {
    return lookUp(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw new FitError(
      "workspace",
      `${quoted(path)} cannot be inspected (${errorCode(error)}). Check its permissions.`,
    );
  }
}
