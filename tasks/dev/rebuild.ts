// rebuild.ts PART STAMP: builds one part for hosts that run from this checkout. Several may ask at once.
import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { buildApp } from "../build_app.ts";
import { builtDir, isBuiltAt, type Part, stampFile } from "../launcher/built.ts";
import { bundleProcess } from "./bundle_process.ts";

async function replaceApp(appDir: string): Promise<void> {
  const next = `${appDir}.next`;
  rmSync(next, { recursive: true, force: true });
  Deno.mkdirSync(next);
  await buildApp(next);
  rmSync(appDir, { recursive: true, force: true });
  Deno.renameSync(next, appDir);
}

const [part, stamp] = Deno.args as [Part, string];
const outDir = builtDir(part);
Deno.mkdirSync(dirname(outDir), { recursive: true });
using lock = Deno.openSync(`${outDir}.lock`, { write: true, create: true });
await lock.lock(true);

if (!isBuiltAt(part, stamp)) {
  rmSync(stampFile(part), { force: true });
  await (part === "app" ? replaceApp(outDir) : bundleProcess(part, outDir));
  Deno.writeTextFileSync(stampFile(part), stamp);
}
