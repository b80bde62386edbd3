import { join } from "node:path";
import { CommandError } from "../errors.ts";
import { IS_BUNDLE, ROOT } from "../paths.ts";

/** What each part is built from, beside `SHARED_SOURCES`. */
const SOURCES = {
  app: ["phone", "tasks/build_app.ts"],
  server: ["server", "tasks/dev/bundle_process.ts"],
  agent: ["agent", "fit_cli", "prompts", "tasks/dev/bundle_process.ts"],
};
const SHARED_SOURCES = ["core", "deno.json", "deno.lock"];

export type Part = keyof typeof SOURCES;

export type ChildName = Exclude<Part, "app">;

export function builtDir(part: Part): string {
  return IS_BUNDLE ? join(ROOT, part) : join(ROOT, "dist", part);
}

export function bundleOf(part: ChildName): string {
  return join(builtDir(part), "main.js");
}

/** Holds the `lastChange` of the sources that a part was built from. */
export function stampFile(part: Part): string {
  return `${builtDir(part)}.stamp`;
}

/** Goes by ctime, which unlike mtime no archive or copy can set back. */
function lastChange(path: string): number {
  const { ctime, isDirectory } = Deno.lstatSync(path);
  const inside = isDirectory ? Array.from(Deno.readDirSync(path), ({ name }) => lastChange(`${path}/${name}`)) : [];
  return Math.max(Number(ctime), ...inside);
}

export function isBuiltAt(part: Part, stamp: string): boolean {
  try {
    return Deno.statSync(builtDir(part)).isDirectory && Deno.readTextFileSync(stampFile(part)) === stamp;
  } catch {
    return false;
  }
}

/** In a checkout, builds a part if its sources have changed. An installed package ships them built. */
export async function ensureBuilt(part: Part): Promise<void> {
  if (IS_BUNDLE) return;
  const stamp = `${Math.max(...[...SOURCES[part], ...SHARED_SOURCES].map((path) => lastChange(join(ROOT, path))))}`;
  if (isBuiltAt(part, stamp)) return;
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "-A", join(ROOT, "tasks", "dev", "rebuild.ts"), part, stamp],
  }).output();
  if (!success) throw new CommandError(`The ${part} could not be built:\n${new TextDecoder().decode(stderr)}`);
}
