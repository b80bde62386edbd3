import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exerciseKey, SESSION_LIMITS } from "../../../core/history/session.ts";
import { describeObstacle, whyNot } from "../../../core/training/athlete.ts";
import { exerciseById } from "../../../core/training/catalogue/catalogue.ts";
import { swapSlot } from "../../../core/training/schedule.ts";
import { swapOptions } from "../../../core/training/swaps.ts";
import {
  changeExercise,
  exercisesOf,
  joinWithNext,
  moveUp,
  replaceExercise,
  type RunningWorkout,
  setRest,
  type WorkoutExercise,
  type WorkoutItem,
} from "../../client/workout.ts";
import { type ExerciseName, freeExercise, plannedExercise } from "../../client/workout_start.ts";
import { applyEdit, problemWith, SwapScope } from "../plan/edits.tsx";
import { athlete, device, today } from "../runtime.ts";
import { href } from "../shell/route.ts";
import { nameOf } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { Stepper, TextField } from "../ui/fields.tsx";
import { Row } from "../ui/parts.tsx";
import { type Closable, Confirm, Sheet } from "../ui/sheet.tsx";
import type { Controls } from "./controls.ts";
import { ExercisePicker, pickable } from "./picker.tsx";
import { HowTo } from "./technique.tsx";

interface ExerciseProps extends Closable {
  workout: RunningWorkout;
  item: WorkoutItem;
  exercise: WorkoutExercise;
  controls: Controls;
}

const MOST_REST_SECONDS = 3600;

/** Notes, rest, technique and all else about one exercise of a workout. */
export function ExerciseSheet(props: ExerciseProps & { onSwap(): void }): JSX.Element {
  const { workout, item, exercise, controls: { change, select, isLive }, onSwap, onClose } = props;
  const { id } = exercise;
  const [isRemoving, setRemoving] = useState(false);
  const remove = () => change((stored) => changeExercise(stored, id, () => []));
  const move = async () => {
    await change((stored) => moveUp(stored, id));
    select();
    onClose();
  };
  if (isRemoving) return <Confirm title={t.removeExercise} text={t.discardHint} onConfirm={remove} onClose={onClose} />;
  return (
    <Sheet title={nameOf(exercise)} onClose={onClose}>
      <HowTo exerciseId={exercise.exerciseId} about={exercise.plan?.about} />
      <TextField
        label={t.notes}
        value={exercise.notes}
        lines={2}
        maxLength={SESSION_LIMITS.notes}
        onChange={(notes) => change((stored) => changeExercise(stored, id, (it) => ({ ...it, notes })))}
      />
      {isLive && (
        <Stepper
          label={t.rest}
          unit={t.secondsOfRest}
          value={item.restSeconds}
          most={MOST_REST_SECONDS}
          step={(seconds = 0, direction) => seconds + 15 * direction}
          onChange={(seconds = 0) => change((stored) => setRest(stored, id, seconds))}
        />
      )}
      <div class="list">
        {exercise.previous.length > 0 && (
          <Row icon="progress" title={t.history} href={href("lift", exerciseKey(exercise))} />
        )}
        <Row icon="swap" title={t.swap} onClick={onSwap} />
        {item !== workout.items[0] && (
          <Row
            icon="send"
            title={t.moveUp}
            onClick={move}
          />
        )}
        {isLive && item !== workout.items.at(-1) && (
          <Row
            icon="plus"
            title={t.joinWithNext}
            onClick={() => change((stored) => joinWithNext(stored, id)).then(onClose)}
          />
        )}
        <Row
          icon="trash"
          title={t.removeExercise}
          onClick={exercise.sets.some(({ doneAt }) => doneAt) ? () => setRemoving(true) : remove}
        />
      </div>
    </Sheet>
  );
}

/** Exercises that serve the same purpose and keep the athlete's limits. In a past session, it renames the exercise. */
export function SwapSheet({ workout, exercise, controls, onClose }: ExerciseProps): JSX.Element {
  const [isForGood, setForGood] = useState(false);
  const { id, plan, exerciseId = "" } = exercise;
  const { active } = device.state.training;
  const block = active?.block.id === workout.session.planned?.blockId ? active?.block : undefined;
  const taken = exercisesOf(workout).flatMap((other) => other.exerciseId ?? []);
  const editTo = (to: string) => ({ kind: "swap", from: plan?.slot.exerciseId ?? "", to } as const);

  const objection = (to: string) => {
    if (isForGood) return problemWith(editTo(to));
    const other = exerciseById(to);
    // Equipment that the setup lacks may well stand in today's gym.
    const obstacle = other && controls.isLive && whyNot(other, { ...athlete(), equipment: ["fullGym"] });
    return obstacle && obstacle.kind === "limit"
      ? describeObstacle(obstacle, other.names[language], language)
      : undefined;
  };
  const pick = async (picked: ExerciseName) => {
    if (!controls.isLive) {
      return controls.change((stored) =>
        changeExercise(stored, id, (it) => ({ ...it, exerciseId: undefined, ...picked }))
      );
    }
    const options = { athlete: athlete(), history: device.history, date: today.value, language };
    const other = plan && picked.exerciseId && exerciseById(picked.exerciseId)
      ? plannedExercise(swapSlot(plan.slot, picked.exerciseId), block, options)
      : freeExercise(picked, device.history);
    if (isForGood) await applyEdit(editTo(picked.exerciseId!));
    await controls.change((stored) => replaceExercise(stored, id, other));
  };
  return (
    <ExercisePicker
      title={t.swapNamed(nameOf(exercise))}
      suggested={swapOptions(exerciseId, athlete(), taken).map(pickable)}
      allowsOwn={!isForGood}
      {...{ objection, onClose }}
      onPick={pick}
    >
      {block && plan && <SwapScope isForGood={isForGood} onChange={setForGood} />}
    </ExercisePicker>
  );
}
