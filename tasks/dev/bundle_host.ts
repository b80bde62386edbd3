import { join } from "node:path";
import { buildApp } from "../build_app.ts";
import { ROOT } from "../paths.ts";
import { bundleProcess } from "./bundle_process.ts";

/** Builds all that an installed `t4l` runs: the command, its two children and the web app. None needs npm afterwards. */
export async function bundleHost(outDir: string): Promise<void> {
  const bundle = (folder: Parameters<typeof bundleProcess>[0]) => bundleProcess(folder, join(outDir, folder));
  // The first bundle on a machine fetches the bundler, which must not happen several times at once.
  await bundle("tasks");
  await Promise.all([bundle("server"), bundle("agent"), buildApp(join(outDir, "app"))]);
  await Deno.writeTextFile(join(outDir, "package.json"), '{ "type": "module" }\n');
}

if (import.meta.main) await bundleHost(Deno.args[0] ?? join(ROOT, "dist", "host"));
