/**
 * With this variable, Deno on Linux answers SIGUSR2 by collecting its garbage and giving freed memory back to the system.
 * Otherwise it keeps much of its peak for good.
 */
export const TRIM_VARIABLE = "DENO_USR2_MEMORY_TRIM";

/** Only for a process that was started with `TRIM_VARIABLE`. The signal would end any other. */
export function trim(process: { kill: (signal: Deno.Signal) => void }): void {
  if (Deno.build.os === "linux") process.kill("SIGUSR2");
}

export function trimLauncher(): void {
  if (Deno.env.has(TRIM_VARIABLE)) trim({ kill: (signal) => Deno.kill(Deno.pid, signal) });
}
