import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { SESSION_LIMITS } from "../../../core/history/session.ts";
import { addExercise, logSet, nextStep, type RunningWorkout, stepOf, stepsOf } from "../../client/workout.ts";
import { finishWorkout, type WorkoutName } from "../../client/workout_end.ts";
import { freeExercise } from "../../client/workout_start.ts";
import { allowSound } from "../platform/alarm.ts";
import { device } from "../runtime.ts";
import { HoldBanner } from "../shell/banners.tsx";
import { goBack, leadOnAfter, leaveFor } from "../shell/route.ts";
import { day } from "../texts/format.ts";
import { t } from "../texts/texts.ts";
import { TextField } from "../ui/fields.tsx";
import { Button } from "../ui/parts.tsx";
import { Screen } from "../ui/screen.tsx";
import { type Closable, Confirm, Sheet } from "../ui/sheet.tsx";
import { type Controls, missingField } from "./controls.ts";
import { Dock } from "./dock.tsx";
import { ItemCard } from "./item_card.tsx";
import { ExercisePicker } from "./picker.tsx";
import { Countdown, Elapsed } from "./timer.tsx";

/** A second tap this soon is a slip of the thumb, and would log the next set. */
const DOUBLE_TAP_MS = 350;
let lastLog = { at: 0, setId: "" };

/** The running workout, or a past one that is being corrected. */
export function WorkoutScreen({ name }: { name: WorkoutName }): JSX.Element | null {
  const workout = device.get(name);
  const [selectedId, select] = useState<string>();
  const [focus, setFocus] = useState<{ field: string }>();
  const [sheet, setSheet] = useState<"add" | "finish">();
  const steps = workout ? stepsOf(workout) : [];
  const current = steps.find(({ set }) => set.id === selectedId) ?? (workout && nextStep(workout));

  useLayoutEffect(() => document.getElementById(focus?.field ?? "")?.focus(), [focus]);
  useEffect(() => {
    document.querySelector(".set.current")?.scrollIntoView({ block: "nearest" });
  }, [current?.set.id]);
  useEffect(() => {
    if (workout) return;
    // Finishing here leads on by itself. This is for one that was finished in another tab, or saved after a long time.
    const timer = setTimeout(() => leaveFor("today"), 300);
    return () => clearTimeout(timer);
  }, [workout]);
  if (!workout) return null;

  const isLive = name === "workout";
  const controls: Controls = {
    isLive,
    select,
    change: (work) =>
      device.update(name, (stored) => stored?.session.id === workout.session.id ? work(stored) : stored),
    async log(setId) {
      allowSound();
      const missingIn = (known: RunningWorkout) => {
        const step = stepOf(known, setId);
        return step && missingField(step.exercise, step.set);
      };
      // An iPhone opens its keyboard only during the tap.
      let field = missingIn(workout);
      if (field) {
        select(setId);
        setFocus({ field });
      }
      // What was just typed may not be drawn yet, so the stored set decides.
      await controls.change((stored) => {
        field = missingIn(stored);
        return field ? stored : logSet(stored, setId, Date.now());
      });
      if (!field) select(undefined);
    },
  };
  const logFromDock = () => {
    if (!current || (lastLog.setId !== current.set.id && performance.now() - lastLog.at < DOUBLE_TAP_MS)) return;
    lastLog = { at: performance.now(), setId: current.set.id };
    controls.log(current.set.id);
  };
  const done = steps.filter(({ set }) => set.doneAt).length;
  const close = () => setSheet(undefined);

  return (
    <Screen
      back
      title={workout.session.title || t.workout}
      detail={isLive
        ? [<Elapsed key="time" since={workout.beganAt} />, ` · ${t.setsDone(done, steps.length)}`]
        : day(workout.session.startedAt.slice(0, 10), "full")}
      actions={<Button onClick={() => setSheet("finish")}>{isLive ? t.finish : t.save}</Button>}
      footer={(current || done > 0) && (
        <>
          {isLive && workout.timer && <Countdown timer={workout.timer} />}
          {current
            ? <Dock step={current} controls={controls} onLog={logFromDock} />
            : <Button primary onClick={() => setSheet("finish")}>{isLive ? t.finishWorkout : t.saveChanges}</Button>}
        </>
      )}
    >
      {isLive && <HoldBanner />}
      {workout.items.map((item) => (
        <ItemCard key={item.exercises[0]!.id} {...{ item, workout, controls }} currentId={current?.set.id} />
      ))}
      {workout.conditioning && <p class="card">{t.finisher}: {workout.conditioning}</p>}
      {workout.items.length === 0 && <p class="empty">{t.emptyWorkout}</p>}
      <Button icon="plus" primary={workout.items.length === 0} onClick={() => setSheet("add")}>{t.addExercise}</Button>
      {sheet === "add" && (
        <ExercisePicker
          title={t.addExercise}
          allowsOwn
          onClose={close}
          onPick={async (picked) => {
            const exercise = freeExercise(picked, device.history);
            await controls.change((stored) => addExercise(stored, exercise));
            if (!current) select(exercise.sets[0]?.id);
          }}
        />
      )}
      {sheet === "finish" && <Finish {...{ name, workout, controls }} open={steps.length - done} onClose={close} />}
    </Screen>
  );
}

function Finish(
  { name, workout, controls, open, onClose }: Closable & {
    name: WorkoutName;
    workout: RunningWorkout;
    controls: Controls;
    open: number;
  },
) {
  const [isDiscarding, setDiscarding] = useState(false);
  const { isLive } = controls;
  const { title, notes, startedAt } = workout.session;
  const describe = (change: Partial<RunningWorkout["session"]>) =>
    controls.change((stored) => ({ ...stored, session: { ...stored.session, ...change } }));
  const hasSets = stepsOf(workout).length > open;
  const discardLabel = isLive ? t.discardWorkout : t.discardChanges;
  const leave = (sessionId?: string) => isLive ? leaveFor(sessionId ? "session" : "today", sessionId) : goBack();
  const discard = () => leadOnAfter(device.update(name, () => null), () => leave());
  const save = () => leadOnAfter(finishWorkout(device, name, Date.now()), leave);

  if (isDiscarding) return <Confirm title={discardLabel} text={t.discardHint} onConfirm={discard} onClose={onClose} />;
  return (
    <Sheet title={isLive ? t.finishWorkout : t.saveChanges} onClose={onClose}>
      <TextField
        label={t.title}
        value={title}
        maxLength={SESSION_LIMITS.name}
        onChange={(title) => describe({ title })}
      />
      {!isLive && (
        <label class="field">
          <span>{t.startedAt}</span>
          <input
            type="datetime-local"
            min="2000-01-01T00:00"
            max="2099-12-31T23:59"
            defaultValue={startedAt.slice(0, 16)}
            onChange={({ currentTarget: { value, validity } }) =>
              value && validity.valid && describe({ startedAt: `${value.slice(0, 16)}:00` })}
          />
        </label>
      )}
      <TextField
        label={t.notes}
        value={notes}
        lines={2}
        maxLength={SESSION_LIMITS.notes}
        onChange={(notes) => describe({ notes })}
      />
      {(open > 0 || !hasSets) && <p class="muted">{hasSets ? t.openSets(open) : t.noSetsYet}</p>}
      {hasSets && <Button primary onClick={save}>{t.save}</Button>}
      <Button plain danger onClick={hasSets && isLive ? () => setDiscarding(true) : discard}>{discardLabel}</Button>
    </Sheet>
  );
}
