import type { Logger, LogLevel } from "../../core/logger.ts";
import { CANNOT_START } from "../../server/config.ts";
import { IS_BUNDLE } from "../paths.ts";
import { ensureBuilt } from "./built.ts";
import { type Child, type ChildSpec, startChild } from "./child.ts";
import { primeCache } from "./child_cache.ts";
import { trimLauncher } from "./trim.ts";

const FIRST_RESTART_MS = 50;
const SLOWEST_RESTART_MS = 10_000;
/** A child that lived this long was healthy, so its next restart is quick again. */
const HEALTHY_MS = 5000;
const PARENT_CHECK_MS = 1000;
/** A child that has just said that it is ready still has code to load. */
const TRIM_AFTER_MS = 500;

/** Keeps children running until it is told to stop, and then leaves none behind. */
export class Supervisor {
  readonly #children = new Set<Child>();
  #isStopping = false;
  #trimming?: ReturnType<typeof setTimeout>;

  constructor(private readonly log: Logger, private readonly logLevel: LogLevel) {
    for (const signal of ["SIGINT", "SIGTERM"] as const) Deno.addSignalListener(signal, () => this.stop(0));
    // `deno task` cannot pass on a SIGKILL, so its death is watched for. Under any other parent, `nohup` must work.
    const parent = Deno.ppid;
    if (!IS_BUNDLE && Deno.env.has("INIT_CWD")) {
      setInterval(() => Deno.ppid !== parent && this.stop(0), PARENT_CHECK_MS);
    }
  }

  /** Starts a child, and again whenever it dies. Resolves once it has been ready. With `endsHost`, its clean exit ends all. */
  async keepRunning(spec: ChildSpec, { endsHost = false } = {}): Promise<void> {
    const from = await this.#codeOf(spec);
    const ready = Promise.withResolvers<void>();
    let hasBeenReady = false;
    ready.promise.then(() => hasBeenReady = true);
    const start = async (delayMs: number): Promise<void> => {
      if (this.#isStopping) return;
      const began = performance.now();
      const child = startChild(spec, from, () => {
        ready.resolve();
        this.#trimSoon();
      });
      this.#children.add(child);
      const { code, signal } = await child.ended;
      this.#children.delete(child);
      await child.stop();
      if (this.#isStopping) return;
      if (endsHost && code === 0) return this.stop(0);
      // It has said why. A failure to start the first time will not mend itself either.
      if (code === CANNOT_START || (!hasBeenReady && !signal && code !== 0)) return this.stop(1);
      const waitMs = performance.now() - began > HEALTHY_MS ? FIRST_RESTART_MS : delayMs;
      setTimeout(() => {
        if (!this.#isStopping) {
          this.log.warning(`The ${spec.name} ended (${signal ?? `exit code ${code}`}). Starting it again.`);
        }
        start(Math.min(waitMs * 2, SLOWEST_RESTART_MS));
      }, waitMs);
    };
    start(FIRST_RESTART_MS);
    return ready.promise;
  }

  async stop(exitCode: number): Promise<void> {
    if (this.#isStopping) return;
    this.#isStopping = true;
    await Promise.all([...this.#children].map((child) => child.stop()));
    Deno.exit(exitCode);
  }

  #trimSoon(): void {
    clearTimeout(this.#trimming);
    this.#trimming = setTimeout(() => {
      if (this.#isStopping) return;
      for (const child of this.#children) child.trim();
      trimLauncher();
    }, TRIM_AFTER_MS);
  }

  /** A bundle starts sooner and in less memory. A checkout's sources give errors with their own files and lines. */
  async #codeOf({ name }: ChildSpec): Promise<"bundle" | "sources"> {
    if (this.logLevel === "debug" && !IS_BUNDLE) return "sources";
    try {
      await ensureBuilt(name);
    } catch (error) {
      this.log.warning(`${(error as Error).message} It runs from its sources.`);
      return "sources";
    }
    await primeCache(name);
    return "bundle";
  }
}
