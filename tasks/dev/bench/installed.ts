import { join } from "node:path";
import { bundleHost } from "../bundle_host.ts";

/** Runs `work` with Deno's arguments for the command as it is installed, and a folder that goes afterwards. */
export async function withInstalled<Result>(
  work: (args: string[], folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = Deno.makeTempDirSync({ prefix: "t4l-bench-" });
  try {
    await bundleHost(folder);
    return await work(["run", "--quiet", "--no-config", "-A", join(folder, "tasks", "main.js")], folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
