/// <reference lib="dom" />
import { effect } from "@preact/signals";
import { render } from "preact";
import { HostError } from "../client/host.ts";
import { finishAbandonedWorkout } from "../client/workout_end.ts";
import { keepOffline } from "./platform/updates.ts";
import { device, isVisible, keepCurrent, openDevice, readWholeLog, today } from "./runtime.ts";
import { applyTheme } from "./settings/theme.ts";
import { App } from "./shell/app.tsx";
import { Obstacle } from "./shell/pairing.tsx";
import { route } from "./shell/route.ts";
import { day, number } from "./texts/format.ts";
import { language, loadTexts, t } from "./texts/texts.ts";
import { toast } from "./ui/toast.tsx";

/** With fewer recent sessions than this, the loads may well rest on older ones. */
const ENOUGH_SESSIONS = 24;

// The first use of `Intl` is slow, so it is made while the database is being read.
const warmUp = () => day(today.value) + day(today.value, "shortWeekday") + number(0);
const starting = Promise.allSettled([openDevice(), loadTexts().then(warmUp)]);
effect(applyTheme);
const [opening] = await starting;

if (!isSecureContext) render(<Obstacle title={t.insecureTitle} text={t.insecure} />, document.body);
else if (opening.status === "rejected") {
  render(<Obstacle title={t.noStorageTitle} text={`${t.noStorage} (${opening.reason})`} />, document.body);
} else {
  addEventListener("unhandledrejection", ({ reason }) => {
    toast(
      reason instanceof HostError && reason.isUnreachable ? t.hostUnreachable : t.failed(reason?.message ?? reason),
    );
  });
  const { screen } = route.value;
  const isTodayKnown = ["", "today"].includes(screen) && device.history.size >= ENOUGH_SESSIONS;
  // A workout is a snapshot, so a reload in the middle of one need not wait either.
  if (!isTodayKnown && screen !== "workout") await readWholeLog();
  render(<App />, document.body);
  // The first screen is painted before anything else is done.
  setTimeout(async () => {
    await readWholeLog();
    keepCurrent();
    isVisible.subscribe(async (visible) => {
      if (visible && await finishAbandonedWorkout(device, Date.now())) toast(t.abandonedSaved);
    });
    keepOffline(language).catch(console.warn);
  }, 50);
}
