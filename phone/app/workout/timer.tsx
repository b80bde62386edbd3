import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { extendTimer, type RunningWorkout, stopTimer, type Timer } from "../../client/workout.ts";
import { keepAwake, setAlarm } from "../platform/alarm.ts";
import { device, isVisible } from "../runtime.ts";
import { href } from "../shell/route.ts";
import { clock } from "../texts/format.ts";
import { t } from "../texts/texts.ts";
import { Icon } from "../ui/icon.tsx";
import { Button, Meter } from "../ui/parts.tsx";

const TICK_MS = 250;
const EXTRA_SECONDS = 15;

/** The time, read anew a few times a second while the app is in sight. */
function useNow(): number {
  const [, setTick] = useState(0);
  const visible = isVisible.value;
  useEffect(() => {
    if (!visible) return;
    const interval = setInterval(() => setTick(Date.now()), TICK_MS);
    return () => clearInterval(interval);
  }, [visible]);
  return Date.now();
}

function secondsLeft({ endsAt }: Timer, now: number): number {
  return Math.ceil((endsAt - now) / 1000);
}

/** Sounds the end of a countdown on whatever screen is open, and keeps the screen on during a workout. */
export function Alarm(): null {
  const workout = device.get("workout");
  const endsAt = workout?.timer?.endsAt;
  const visible = isVisible.value;
  const isInUse = visible && workout !== null;
  // A locked phone may stop the audio clock, so the alarm is set again whenever the app comes or goes.
  useEffect(() => endsAt ? setAlarm(endsAt) : undefined, [endsAt, visible]);
  useEffect(() => isInUse ? keepAwake() : undefined, [isInUse]);
  return null;
}

export function Elapsed({ since }: { since: number }): JSX.Element {
  return <span>{clock(Math.floor((useNow() - since) / 1000))}</span>;
}

/** The rest, or the timed set, that is being counted down. */
export function Countdown({ timer }: { timer: Timer }): JSX.Element | null {
  const left = secondsLeft(timer, useNow());
  if (left <= 0) return null;
  const change = (work: (workout: RunningWorkout) => RunningWorkout) =>
    device.update("workout", (it) => it && work(it));
  const isLeadIn = timer.setId !== undefined && left > timer.seconds;
  return (
    <div class="countdown">
      <div class="grow">
        <small>{isLeadIn ? t.getReady : timer.setId ? t.go : t.rest}</small>
        <strong role="timer">{clock(isLeadIn ? left - timer.seconds : left)}</strong>
      </div>
      {!timer.setId && [-EXTRA_SECONDS, EXTRA_SECONDS].map((seconds) => (
        <Button
          key={seconds}
          onClick={() => void change((it) => extendTimer(it, seconds))}
        >
          {seconds < 0 ? "−" : "+"}
          {EXTRA_SECONDS}
        </Button>
      ))}
      <Button onClick={() => change((it) => stopTimer(it, Date.now()))}>{timer.setId ? t.stop : t.skipRest}</Button>
      <Meter share={left / timer.seconds} />
    </div>
  );
}

/** Leads back to the running workout from the main screens. */
export function ResumeBar(): JSX.Element | null {
  const workout = device.get("workout");
  return workout && (
    <a class="resume" href={href("workout")}>
      <Icon name="play" />
      <strong class="grow">{t.resume(workout.session.title)}</strong>
      <RestOrElapsed workout={workout} />
    </a>
  );
}

function RestOrElapsed({ workout: { timer, beganAt } }: { workout: RunningWorkout }) {
  const now = useNow();
  const left = timer && !timer.setId ? secondsLeft(timer, now) : 0;
  return <span>{left > 0 ? `${t.rest} ${clock(left)}` : clock(Math.floor((now - beganAt) / 1000))}</span>;
}
