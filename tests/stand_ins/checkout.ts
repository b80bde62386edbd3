import { cp } from "node:fs/promises";
import { relative } from "node:path";
import { CHECKOUT } from "./host.ts";

const NOT_IN_A_CLONE = [".git", "dist", ".cache", "node_modules"];

/** A copy of the working tree in which nothing has been built. */
export async function freshCheckout(): Promise<{ path: string } & AsyncDisposable> {
  const path = await Deno.makeTempDir({ prefix: "t4l-clone-" });
  await cp(CHECKOUT, path, { recursive: true, filter: (file) => !NOT_IN_A_CLONE.includes(relative(CHECKOUT, file)) });
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}
