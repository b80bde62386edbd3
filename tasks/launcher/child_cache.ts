import { join } from "node:path";
import { bundleOf, type ChildName } from "./built.ts";

/**
 * Deno keeps one compiled copy of each of its own modules, which fits only one set of V8 flags. Processes that share a
 * cache would replace each other's at every start, which costs each 40 ms.
 */
export function ownCache(name: ChildName): { DENO_DIR?: string } {
  const { DENO_DIR, XDG_CACHE_HOME, HOME } = Deno.env.toObject();
  const caches = DENO_DIR || XDG_CACHE_HOME || (HOME && join(HOME, ".cache"));
  return caches ? { DENO_DIR: join(caches, "t4l", name) } : {};
}

/** Has a passing process parse a new bundle into the cache. A child that did so itself would stay 10 to 15 MB larger. */
export async function primeCache(name: ChildName): Promise<void> {
  const { DENO_DIR } = ownCache(name);
  if (!DENO_DIR) return;
  const [marker, bundle] = [join(DENO_DIR, "primed"), bundleOf(name)];
  const version = `${Deno.version.deno} ${bundle} ${Number(Deno.statSync(bundle).ctime)}`;
  if (await Deno.readTextFile(marker).catch(() => "") === version) return;
  const args = ["cache", "--quiet", "--no-config", "--no-npm", bundle];
  await new Deno.Command(Deno.execPath(), { args, env: { DENO_DIR, DENO_NO_UPDATE_CHECK: "1" } }).output();
  // A cache that cannot be written only costs that memory.
  await Deno.writeTextFile(marker, version).catch(() => {});
}
