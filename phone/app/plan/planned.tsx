import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { VariantId } from "../../../core/training/block.ts";
import type { ScheduledWorkout } from "../../../core/training/schedule.ts";
import type { RunningWorkout } from "../../client/workout.ts";
import { plannedWorkout } from "../../client/workout_start.ts";
import { allowSound } from "../platform/alarm.ts";
import { athlete, beginningNow, device, editContext, readSetup, readWholeLog, schedule, today } from "../runtime.ts";
import { HoldBanner } from "../shell/banners.tsx";
import { go, leadOnAfter, leaveFor, route } from "../shell/route.ts";
import { day, dotted } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { Button } from "../ui/parts.tsx";
import { Missing, Screen } from "../ui/screen.tsx";
import { applyEdit, MoveSheet } from "./edits.tsx";
import { Preview, VariantSwitch } from "./preview.tsx";

/** Whether a workout may begin now. */
export function canStart(): boolean {
  return !device.hold && !device.get("workout");
}

/** Stores a new workout, unless another tab has just begun one, and opens it. */
export function begin(coming: RunningWorkout | Promise<RunningWorkout>): Promise<void> {
  const stored = Promise.resolve(coming).then((workout) => device.update("workout", (running) => running ?? workout));
  return leadOnAfter(stored, () => (route.value.screen === "planned" ? leaveFor : go)("workout"));
}

export function StartButton(
  { entry: { workout }, variant }: { entry: ScheduledWorkout; variant: VariantId },
): JSX.Element {
  const prepare = async () => {
    allowSound();
    await Promise.all([readSetup(), readWholeLog()]);
    const { active: { block }, history } = editContext();
    const options = { athlete: athlete(), history, date: today.value, language };
    return plannedWorkout({ block, workout, variant }, options, beginningNow());
  };
  return <Button primary icon="play" disabled={!canStart()} onClick={() => begin(prepare())}>{t.startWorkout}</Button>;
}

/** One workout of the active block, to look at, change or start. */
export function PlannedScreen({ id }: { id: string }): JSX.Element {
  const entry = schedule.value.find(({ workout }) => workout.id === id);
  const [shown, setShown] = useState<VariantId>();
  const [isMoving, setMoving] = useState(false);
  if (!entry) return <Missing />;
  const { workout, date, skipped } = entry;
  const variant = shown ?? entry.variant ?? "standard";
  return (
    <Screen
      back
      title={workout.title}
      detail={dotted(day(date), t.week(workout.week), skipped && t.standings.skipped)}
      footer={<StartButton {...{ entry, variant }} />}
    >
      <HoldBanner />
      <section class="card">
        <h2>{workout.focus}</h2>
        <p class="muted">{workout.rationale}</p>
        <div class="pair">
          <Button onClick={() => setMoving(true)}>{t.move}</Button>
          <Button disabled={skipped} onClick={() => applyEdit({ kind: "skip", workoutId: id })}>{t.skip}</Button>
        </div>
      </section>
      <VariantSwitch workout={workout} value={variant} onChange={setShown} />
      <Preview block={editContext().active.block} date={today.value} {...{ workout, variant, entry }} />
      {isMoving && <MoveSheet entry={entry} onClose={() => setMoving(false)} />}
    </Screen>
  );
}
