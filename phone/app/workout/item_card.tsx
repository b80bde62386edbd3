import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bestsOf, newBests } from "../../../core/history/bests.ts";
import { formatSeconds, formatSet } from "../../../core/history/format_sets.ts";
import { exerciseKey, type LoggedSet } from "../../../core/history/session.ts";
import { formatTarget } from "../../../core/training/loads/format_target.ts";
import {
  addSet,
  type RunningWorkout,
  setValues,
  unlogSet,
  type WorkoutExercise,
  type WorkoutItem,
  type WorkoutSet,
} from "../../client/workout.ts";
import { device, isLogWhole } from "../runtime.ts";
import { dotted, nameOf, number } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { Icon } from "../ui/icon.tsx";
import { Button, classes, IconButton } from "../ui/parts.tsx";
import { type Controls, positionOf } from "./controls.ts";
import { ExerciseSheet, SwapSheet } from "./exercise_sheet.tsx";

const EFFORTS = [5, 6, 7, 7.5, 8, 8.5, 9, 9.5, 10];

interface ItemProps {
  item: WorkoutItem;
  workout: RunningWorkout;
  controls: Controls;
  /** The set in the dock. */
  currentId?: string;
}

/** What a superset or circuit is called, and how long to rest after each round. */
export function GroupLabel(
  { size, title, restSeconds }: { size: number; title?: string; restSeconds: number },
): JSX.Element {
  const rest = restSeconds > 0 && t.restAfterRound(formatSeconds(restSeconds, language));
  return <p class="eyebrow">{dotted(size === 2 ? t.superset : t.circuit, title, rest)}</p>;
}

export function ItemCard(props: ItemProps): JSX.Element {
  const { exercises, title, restSeconds } = props.item;
  const size = exercises.filter(({ roundsBefore }) => !roundsBefore).length;
  return (
    <section class={classes("card exercises", { group: size > 1 })}>
      {size > 1 && <GroupLabel {...{ size, title, restSeconds }} />}
      {exercises.map((exercise) => <Exercise key={exercise.id} {...props} exercise={exercise} />)}
    </section>
  );
}

function Exercise(props: ItemProps & { exercise: WorkoutExercise }) {
  const { exercise, controls } = props;
  const { plan, notes } = exercise;
  const [sheet, setSheet] = useState<"options" | "swap">();
  const close = () => setSheet(undefined);
  const name = nameOf(exercise);
  const shownNotes = notes || (controls.isLive && lastNotesOf(exercise));
  // Finding the records goes through years of sets, which must not wait for the tap that logs one.
  useEffect(() => void bestsOf(device.history, exerciseKey(exercise), "kg"), [isLogWhole.value]);
  return (
    <div class="exercise">
      <div class="row">
        <div class="grow">
          <h2>{name}</h2>
          {plan && (
            <p class="small muted">
              {dotted(formatTarget(plan.slot, language), plan.slot.written?.load, `RPE ${number(plan.rpe)}`)}
            </p>
          )}
        </div>
        {controls.isLive && <IconButton icon="swap" label={t.swapNamed(name)} onClick={() => setSheet("swap")} />}
        <IconButton icon="more" label={t.optionsFor(name)} onClick={() => setSheet("options")} />
      </div>
      {plan && <p class="small">{plan.slot.written?.cue ?? plan.reason}</p>}
      {shownNotes && <p class="notice small">{shownNotes}</p>}
      <div class="sets">{exercise.sets.map((set) => <SetRow key={set.id} {...props} set={set} />)}</div>
      <Button plain icon="plus" onClick={() => void controls.change((stored) => addSet(stored, exercise.id))}>
        {t.addSet}
      </Button>
      {sheet === "options" && <ExerciseSheet {...props} onSwap={() => setSheet("swap")} onClose={close} />}
      {sheet === "swap" && <SwapSheet {...props} onClose={close} />}
    </div>
  );
}

/** A note such as a seat's height is wanted most the next time. */
function lastNotesOf(exercise: WorkoutExercise): string | undefined {
  const key = exerciseKey(exercise);
  const last = device.history.session(device.history.performances(key).at(-1)?.sessionId ?? "");
  const notes = last?.exercises.find((logged) => exerciseKey(logged) === key)?.notes;
  return notes && `${t.lastTime}: ${notes}`;
}

function SetRow({ exercise, set, controls, currentId }: ItemProps & { exercise: WorkoutExercise; set: WorkoutSet }) {
  const { values, doneAt } = set;
  const isWarmup = values.kind === "warmup";
  const { index } = positionOf(exercise, set);
  const previous = isWarmup ? undefined : exercise.previous.filter(({ kind }) => kind !== "warmup")[index];
  const earlier = exercise.sets.filter((other) => other.doneAt && other.doneAt < doneAt!).map((other) => other.values);
  const isBest = doneAt && controls.isLive && isLogWhole.value &&
    newBests(device.history, exerciseKey(exercise), values, earlier).length > 0;
  const name = `${nameOf(exercise)}, ${isWarmup ? t.setKinds.warmup : t.set} ${index + 1}`;
  return (
    <div class={classes("set", { done: doneAt, current: set.id === currentId })}>
      <button type="button" class="grow" onClick={() => controls.select(set.id)}>
        <SetMark set={values} index={index} />
        <span class="grow">
          <strong>{formatSet({ ...values, rpe: undefined }, language)}</strong>
          {previous && <small>{t.lastTime}: {formatSet({ ...previous, rpe: undefined }, language)}</small>}
        </span>
        {isBest && <BestMark />}
      </button>
      {doneAt && !isWarmup && (
        <select
          aria-label={t.effortOf(name)}
          value={values.rpe ?? ""}
          onChange={({ currentTarget: { value } }) =>
            controls.change((stored) => setValues(stored, set.id, { rpe: Number(value) || undefined }))}
        >
          <option value="">RPE</option>
          {[...new Set([values.rpe ?? 10, ...EFFORTS])].sort((a, b) => a - b)
            .map((rpe) => <option key={rpe} value={rpe}>@{number(rpe)}</option>)}
        </select>
      )}
      <button
        type="button"
        class="tick"
        role="checkbox"
        aria-checked={Boolean(doneAt)}
        aria-label={name}
        onClick={() => doneAt ? controls.change((stored) => unlogSet(stored, set.id)) : controls.log(set.id)}
      >
        <Icon name="check" />
      </button>
    </div>
  );
}

/** A work set's number, or the first letter of another kind. */
export function SetMark({ set: { kind }, index }: { set: LoggedSet; index: number }): JSX.Element {
  return <span class="mark" title={t.setKinds[kind]}>{kind === "work" ? index + 1 : t.setKinds[kind][0]}</span>;
}

export function BestMark(): JSX.Element {
  return (
    <span class="tag best">
      <Icon name="star" />
      {t.best}
    </span>
  );
}
