import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../paths.ts";

/** Bundles a folder's `main.ts`. Chunks of earlier builds stay in `outDir`, since a running host may yet load them. */
export async function bundleProcess(folder: "tasks" | "server" | "agent", outDir: string): Promise<void> {
  const next = `${outDir}.next`;
  rmSync(next, { recursive: true, force: true });
  // Minified, since unminified bundles name the machine that built them in comments.
  const flags = ["--quiet", "--format=esm", "--minify", "--code-splitting", "--outdir", next];
  await promisify(execFile)(Deno.execPath(), ["bundle", ...flags, join(folder, "main.ts")], { cwd: ROOT });
  Deno.mkdirSync(outDir, { recursive: true });
  const chunks = Array.from(Deno.readDirSync(next), ({ name }) => name).filter((name) => name !== "main.js");
  for (const name of [...chunks, "main.js"]) Deno.renameSync(join(next, name), join(outDir, name));
  Deno.removeSync(next);
}
