import process from "node:process";
import { addDays, type LocalDate } from "../../../core/calendar.ts";
import { readTrainingData } from "../../../fit_cli/mod.ts";
import { assertFails, dataOf, Host } from "../../../tests/fit_agent/host.ts";
import { FitAgent } from "../../../tests/stand_ins/fit_agent.ts";
import { fetchRange } from "../../../tests/stand_ins/fit_agent/cache.ts";
import { write } from "../../../tests/stand_ins/fit_agent/state.ts";
import { type Note, rowsBySize } from "./sizes.ts";
import type { Row } from "./timing.ts";

const TODAY = "2027-01-02";
const ROUNDS = 3;
/** Each leaves five files, so that 50 years stay below a workspace's limit of 50,000. */
const WORKOUTS_A_WEEK = 3;

export async function measure(): Promise<Row[]> {
  return [...await countProcesses(), ...await rowsBySize(timeTools)];
}

async function countProcesses(): Promise<Row[]> {
  using fit = new FitAgent();
  const host = new Host(fit.settings);
  const rows: Row[] = [];
  for (const [state, date, target] of [["cold", "2027-01-04", 6], ["warm", "2027-01-06", 4]] as const) {
    fit.plan(date, "A");
    const before = fit.calls.length;
    await host.push();
    rows.push({
      name: `FitAgent preview and sync, ${state}`,
      value: fit.calls.length - before,
      unit: "processes",
      target,
    });
  }
  return rows;
}

/** The stand-in is a Deno script that takes its own time, so each call also has a row for this process's CPU time. */
async function timeTools(years: number, note: Note): Promise<void> {
  using fit = new FitAgent({ today: TODAY });
  fillWorkspace(fit, Math.round(365.25 * years) || 14);
  const host = new Host(fit.settings);
  const time = async <T>(name: string, work: () => Promise<T>) => {
    const [began, cpu] = [performance.now(), process.cpuUsage()];
    const result = await work();
    const { user, system } = process.cpuUsage(cpu);
    note(name, performance.now() - began);
    note(`${name}: our own CPU time`, (user + system) / 1000);
    return result;
  };
  for (let round = 0; round < ROUNDS; round++) {
    // Nobody fills in the form, whether or not the benchmark has a terminal.
    fit.inject("init", { reply: { exitCode: 1 } });
    assertFails(await time("fit_agent_init, up to its form", () => host.call("init")), "profile/config");
    dataOf(await time("fit_agent_doctor", () => host.call("doctor")));
    dataOf(await time("fit_agent_refresh", () => host.call("refresh")));
    dataOf(await time("fit_agent_status", () => host.call("status")));
    fit.plan(addDays(TODAY, 2 + round), "A");
    const preview = await time("fit_agent_preview_workout_sync", () => host.preview());
    dataOf(await time("fit_agent_sync_workouts", () => host.sync(preview)));
    await time(
      "The coach reads 70 days",
      () => readTrainingData(fit.workspace, addDays(TODAY, -55), addDays(TODAY, 14)),
    );
  }
}

/** What so many days of planning, syncing and fetching leave behind. Activities are 4 KB, mostly fields that we do not read. */
function fillWorkspace(fit: FitAgent, days: number): void {
  const dates = Array.from({ length: days }, (_, day): LocalDate => addDays(TODAY, day + 1 - days));
  const trained = dates.filter((_, day) => day % 7 < WORKOUTS_A_WEEK);
  const padding = Object.fromEntries(Array.from({ length: 170 }, (_, field) => [`field_${field}`, field + 0.5]));
  const sessionOn = (date: LocalDate) => ({ start_date_local: `${date}T07:00:00`, type: "Run", moving_time: 3000 });
  const all = {
    activities: trained.map((date, at) => ({ ...padding, ...sessionOn(date), id: `i${1_000_000 + at}` })),
    events: trained.map((date, at) => ({ ...sessionOn(date), id: 1 + at, category: "WORKOUT", name: "Easy run" })),
    wellness: dates.map((id) => ({ id, hrv: 60, restingHR: 50, sleepSecs: 27_000 })),
  };
  fetchRange({ ...fit.state, ...all }, fit.path(""), { from: addDays(TODAY, -days), to: TODAY });
  for (const event of all.events) write(fit.path(`.cache/sync-baseline/${event.id}.json`), event);
  // The stand-in reads all of its Intervals.icu at each call, so that holds only what a refresh can ask for.
  fit.update((state) =>
    Object.entries(all).forEach(([kind, list]) => Object.assign(state, { [kind]: list.slice(-90) }))
  );
}
