import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { bundleOf, type ChildName } from "./built.ts";
import { ownCache } from "./child_cache.ts";
import { trim, TRIM_VARIABLE } from "./trim.ts";

/** A child of the launcher: an entry point with all that it may do. */
export interface ChildSpec {
  name: ChildName;
  /** Deno's permission flags. */
  grants: string[];
  /** The variables that it may read. It gets the rest of the environment too, for Deno's own use. */
  env: Record<string, string>;
  alsoReads?: readonly string[];
}

const KILL_AFTER_MS = 3000;

/**
 * A host sits idle for most of its life, so V8 is told to favour memory. The agent's work is too short to gain from the
 * optimising compilers. The server's large bodies do gain, so it only gets a small young heap, and compiles on its
 * main thread, since compiler threads keep their memory.
 */
export const V8_FLAGS = {
  server: "--max-semi-space-size=2,--no-concurrent-recompilation",
  agent: "--optimize-for-size,--no-turbofan,--no-maglev",
};

/** glibc would keep a heap for each thread, and never give freed memory back. Other C libraries ignore these. */
const FRUGAL_MALLOC = { MALLOC_ARENA_MAX: "1", MALLOC_TRIM_THRESHOLD_: "131072", MALLOC_TOP_PAD_: "0" };

/** Secrets reach a child in its config alone. */
const WITHHELD = { T4L_CONNECTOR_RUNTIME_TOKEN: "", T4L_SERVER_API_KEY: "", MCP_T4L_API_KEY: "" };

function permissionFlags({ grants, env, alsoReads = [] }: ChildSpec): string[] {
  // Unless it is told not to, Deno lets any program import from hosts such as esm.sh, past `--allow-net`.
  return [
    "--no-prompt",
    "--no-remote",
    "--ignore-env",
    `--allow-env=${[...Object.keys(env), ...alsoReads]}`,
    ...grants,
  ];
}

export interface Child {
  ended: Promise<Deno.CommandStatus>;
  /** Has it give back the memory that it has freed. */
  trim: () => void;
  /** Closes its input, which it takes as the order to stop, and kills it if it does not. */
  stop: () => Promise<void>;
}

/** A child prints a line when it is at rest: once it is ready, and the server again after each spell of work. */
export function startChild(spec: ChildSpec, from: "bundle" | "sources", onRest: () => void): Child {
  const [entry, cache] = from === "bundle"
    ? [["--no-config", "--no-npm", bundleOf(spec.name)], ownCache(spec.name)]
    : [[join(ROOT, spec.name, "main.ts")], {}];
  const process = new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", `--v8-flags=${V8_FLAGS[spec.name]}`, ...permissionFlags(spec), ...entry],
    env: { ...FRUGAL_MALLOC, ...WITHHELD, ...cache, DENO_NO_UPDATE_CHECK: "1", [TRIM_VARIABLE]: "1", ...spec.env },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  // Until it has run some code, it may not be listening for the signal.
  let isRunning = false;
  const write = () => {
    isRunning = true;
    onRest();
  };
  process.stdout.pipeTo(new WritableStream({ write })).catch(() => {});
  return {
    ended: process.status,
    trim() {
      if (isRunning) trim(process);
    },
    async stop() {
      const deadline = setTimeout(() => process.kill("SIGKILL"), KILL_AFTER_MS);
      await process.stdin.close().catch(() => {});
      await process.status;
      clearTimeout(deadline);
    },
  };
}
