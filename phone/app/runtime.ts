import { computed, effect, signal } from "@preact/signals";
import { addDays, type LocalDate } from "../../core/calendar.ts";
import type { Unit } from "../../core/units.ts";
import { type Athlete, noLimits } from "../../core/training/athlete.ts";
import type { EditContext } from "../../core/training/edits.ts";
import { scheduleOf } from "../../core/training/schedule.ts";
import { Device } from "../client/device.ts";
import { Host } from "../client/host.ts";
import { Sync } from "../client/sync.ts";
import type { Beginning } from "../client/workout_start.ts";
import { openStorage } from "./platform/database.ts";
import { remembered } from "./platform/remembered.ts";
import { language } from "./texts/texts.ts";

export const host = new Host(location.origin);
/** Both are set by `openDevice`, before anything is drawn. */
export let device: Device;
export let sync: Sync;

const timeZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** This device's wall clock. It needs no `Intl`, which is slow to start. */
function deviceClock(epochMs: number): string {
  return new Date(epochMs - new Date(epochMs).getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

export function dateAt(epochMs: number): LocalDate {
  return deviceClock(epochMs).slice(0, 10);
}

export const today = signal(dateAt(Date.now()));
export const isVisible = signal(!document.hidden);

export const schedule = computed(() => {
  const { active } = device.state.training;
  return active ? scheduleOf(active) : [];
});

/** Reading limits takes a large module and some time, so the result is kept for this setup and this version of the app. */
const reading = remembered<{ key: string; athlete: Athlete } | null>("athlete", null);
const readingKey = computed(() => import.meta.url + JSON.stringify(device.setup));

/** Today is drawn from this much of the log, so that it comes up as fast in the fifth year as in the first. */
const RECENT_DAYS = 180;

let storage: ReturnType<typeof openStorage>;
let wholeLog: Promise<unknown> | undefined;

/** Until it is, nobody knows what is a record. */
export const isLogWhole = signal(false);

/** Resolves once the older sessions are there too. */
export function readWholeLog(): Promise<unknown> {
  return wholeLog ??= device.readOlder(storage.pages()).then(() => isLogWhole.value = true);
}

export async function openDevice(): Promise<void> {
  storage = openStorage({ changed: (selection) => device?.refresh(selection), takenAway: () => location.reload() });
  device = await Device.open(storage, addDays(today.value, -RECENT_DAYS));
  sync = new Sync(device, host, { now: Date.now, timeZone, language: () => language });
  await readSetup();
}

/** Starts all that goes on behind the screen. */
export function keepCurrent(): void {
  const isPaired = computed(() => device.isPaired);
  const listen = () => isPaired.value && isVisible.value ? sync.listen() : sync.pause();
  const readClock = () => today.value = dateAt(Date.now());
  sync.start();
  effect(listen);
  effect(() => void (isPaired.value && navigator.storage.persist?.()));
  readingKey.subscribe(readSetup);
  setInterval(readClock, 30_000);
  addEventListener("online", listen);
  document.addEventListener("visibilitychange", () => {
    isVisible.value = !document.hidden;
    readClock();
  });
}

/** Resolves once `athlete()` reflects the present setup. */
export async function readSetup(): Promise<void> {
  if (!device.setup || reading.peek()?.key === readingKey.peek()) return;
  const { readAthlete } = await import("./readers.ts");
  reading.value = { key: readingKey.value, athlete: readAthlete(device.setup) };
}

export function unit(): Unit {
  return device.setup?.unit ?? "kg";
}

/** What training needs to know of the athlete. Without a setup, that is someone in a gym with no limits. */
export function athlete(): Athlete {
  if (device.setup && reading.value) return reading.value.athlete;
  const basics = { goal: "general", days: 3, minutes: 60, experience: "beginner" } as const;
  return { ...basics, equipment: ["fullGym"], unit: unit(), limits: noLimits() };
}

/** Only while there is an active block. */
export function editContext(): EditContext {
  return { active: device.state.training.active!, athlete: athlete(), today: today.value, history: device.history };
}

export function beginningNow(): Beginning {
  const epochMs = Date.now();
  return { epochMs, wallClock: deviceClock(epochMs) };
}
