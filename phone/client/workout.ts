import { type LoggedSet, type Session, SESSION_LIMITS } from "../../core/history/session.ts";
import type { Load } from "../../core/units.ts";
import type { BlockExercise, Slot } from "../../core/training/block.ts";

export interface WorkoutSet {
  id: string;
  /** Prefilled until the set is done. */
  values: LoggedSet;
  /** The load that it was prefilled with. */
  suggestedLoad?: Load;
  /** In epoch milliseconds. */
  doneAt?: number;
}

export interface WorkoutExercise {
  id: string;
  exerciseId?: string;
  name: string;
  notes?: string;
  measure: Slot["measure"];
  sets: WorkoutSet[];
  /** The sets of the last time, as they were when the workout began. */
  previous: LoggedSet[];
  /** Before the next exercise of its group. */
  restSeconds: number;
  /** In a group, the rounds that were done before it took another exercise's place. */
  roundsBefore?: number;
  plan?: { slot: Slot; rpe: number; reason: string; about?: BlockExercise };
}

/** One exercise, or a superset or circuit. */
export interface WorkoutItem {
  exercises: WorkoutExercise[];
  /** After each set or round. */
  restSeconds: number;
  title?: string;
}

/** A countdown. It holds its end rather than what is left, so a locked screen or a reload cannot put it wrong. */
export interface Timer {
  endsAt: number;
  seconds: number;
  /** The timed set that is being done. Without one, it is a rest. */
  setId?: string;
}

/** A workout in progress. It holds all that it shows, so nothing that happens to the plan can change it. */
export interface RunningWorkout {
  session: Omit<Session, "exercises">;
  /** In epoch milliseconds. */
  beganAt: number;
  items: WorkoutItem[];
  conditioning?: string;
  timer?: Timer;
}

/** A set with what it belongs to. */
export interface Step {
  item: WorkoutItem;
  exercise: WorkoutExercise;
  set: WorkoutSet;
  /** The rest that follows it. */
  restSeconds: number;
}

const WARMUP_REST_SECONDS = 45;
/** Time to get into position before a timed set counts. */
const LEAD_IN_MS = 3000;

export function exercisesOf(workout: RunningWorkout): WorkoutExercise[] {
  return workout.items.flatMap((item) => item.exercises);
}

/** Every set in the order of doing: an item's warm-ups, then round after round. */
export function stepsOf(workout: RunningWorkout): Step[] {
  return workout.items.flatMap((item) => {
    const steps = item.exercises.flatMap((exercise) => {
      let rounds = exercise.roundsBefore ?? 0;
      return exercise.sets.map((set) => ({ exercise, set, round: set.values.kind === "warmup" ? -1 : rounds++ }));
    }).sort((a, b) => a.round - b.round);
    return steps.map(({ exercise, set, round }, index) => {
      const next = steps[index + 1];
      const restSeconds = round < 0
        ? Math.min(WARMUP_REST_SECONDS, item.restSeconds)
        : next?.set.values.kind === "drop"
        ? 0
        : next?.round === round
        ? exercise.restSeconds
        : item.restSeconds;
      return { item, exercise, set, restSeconds };
    });
  });
}

export function stepOf(workout: RunningWorkout, setId: string): Step | undefined {
  return stepsOf(workout).find(({ set }) => set.id === setId);
}

/** The first open set after the one done last. Warm-ups that were passed over are not come back to. */
export function nextStep(workout: RunningWorkout): Step | undefined {
  const steps = stepsOf(workout);
  const latest = Math.max(0, ...steps.map(({ set }) => set.doneAt ?? 0));
  const after = steps.findLastIndex(({ set }) => set.doneAt === latest) + 1;
  const hasBegun = ({ sets }: WorkoutExercise) => sets.some((set) => set.doneAt && set.values.kind !== "warmup");
  return [...steps.slice(after), ...steps.slice(0, after)]
    .find(({ exercise, set }) => !set.doneAt && !(set.values.kind === "warmup" && hasBegun(exercise)));
}

/** Replaces one exercise by any number of others. An item that is left empty goes. */
export function changeExercise(
  workout: RunningWorkout,
  id: string,
  change: (exercise: WorkoutExercise) => WorkoutExercise | WorkoutExercise[],
): RunningWorkout {
  const items = workout.items.map((item) => ({
    ...item,
    exercises: item.exercises.flatMap((exercise) => exercise.id === id ? change(exercise) : exercise),
  }));
  return { ...workout, items: items.filter(({ exercises }) => exercises.length > 0) };
}

function changeSet(
  workout: RunningWorkout,
  setId: string,
  change: (set: WorkoutSet) => WorkoutSet | WorkoutSet[],
): RunningWorkout {
  const owner = exercisesOf(workout).find(({ sets }) => sets.some(({ id }) => id === setId));
  if (!owner) return workout;
  const sets = owner.sets.flatMap((set) => set.id === setId ? change(set) : set);
  return changeExercise(workout, owner.id, () => ({ ...owner, sets }));
}

export function setValues(workout: RunningWorkout, setId: string, values: Partial<LoggedSet>): RunningWorkout {
  return changeSet(workout, setId, (set) => ({ ...set, values: { ...set.values, ...values } }));
}

export function removeSet(workout: RunningWorkout, setId: string): RunningWorkout {
  return changeSet(workout, setId, () => []);
}

/** Marks a set as done, carries a changed load on to the sets that were to share it, and starts the rest. */
export function logSet(workout: RunningWorkout, setId: string, now: number): RunningWorkout {
  const step = stepOf(workout, setId);
  if (!step || step.set.doneAt) return workout;
  const { set: done, exercise: { id, measure }, restSeconds } = step;
  const logged = changeExercise(workout, id, (exercise) => ({
    ...exercise,
    sets: exercise.sets.map((set, index) => {
      if (set.id === setId) return { ...set, doneAt: now };
      if (set.doneAt || set.values.kind !== done.values.kind || index < exercise.sets.indexOf(done)) return set;
      const values = { ...set.values, [measure]: set.values[measure] ?? done.values[measure] };
      if (values.load?.value !== done.suggestedLoad?.value) return { ...set, values };
      return { ...set, values: { ...values, load: done.values.load }, suggestedLoad: done.values.load };
    }),
  }));
  const rests = restSeconds > 0 && nextStep(logged);
  return { ...logged, timer: rests ? { endsAt: now + restSeconds * 1000, seconds: restSeconds } : undefined };
}

export function unlogSet(workout: RunningWorkout, setId: string): RunningWorkout {
  return { ...changeSet(workout, setId, (set) => ({ ...set, doneAt: undefined })), timer: undefined };
}

export function openSet(values: LoggedSet): WorkoutSet {
  return { id: crypto.randomUUID(), values, suggestedLoad: values.load };
}

/** Adds a work set like the exercise's last. */
export function addSet(workout: RunningWorkout, exerciseId: string): RunningWorkout {
  if (stepsOf(workout).length >= SESSION_LIMITS.sets) return workout;
  return changeExercise(workout, exerciseId, (exercise) => ({
    ...exercise,
    sets: [...exercise.sets, openSet({ ...exercise.sets.at(-1)?.values, kind: "work", rpe: undefined })],
  }));
}

export function addExercise(workout: RunningWorkout, exercise: WorkoutExercise): RunningWorkout {
  const isFull = exercisesOf(workout).length >= SESSION_LIMITS.exercises ||
    stepsOf(workout).length + exercise.sets.length > SESSION_LIMITS.sets;
  if (isFull) return workout;
  return { ...workout, items: [...workout.items, { exercises: [exercise], restSeconds: exercise.restSeconds }] };
}

/** Puts another exercise in one's place. Sets that are done stay with the old one, and the new one takes the rest. */
export function replaceExercise(workout: RunningWorkout, id: string, other: WorkoutExercise): RunningWorkout {
  return changeExercise(workout, id, (old) => {
    const done = old.sets.filter(({ doneAt }) => doneAt);
    const rounds = done.filter(({ values }) => values.kind !== "warmup").length;
    const work = other.sets.filter(({ values }) => values.kind !== "warmup");
    const sets = rounds > 0 ? work.slice(Math.min(rounds, work.length - 1)) : other.sets;
    const successor = { ...other, sets, roundsBefore: (old.roundsBefore ?? 0) + rounds };
    return done.length > 0 ? [{ ...old, sets: done }, successor] : successor;
  });
}

function indexOfItem({ items }: RunningWorkout, exerciseId: string): number {
  return items.findIndex(({ exercises }) => exercises.some(({ id }) => id === exerciseId));
}

/** Puts the item that holds this exercise before the one above it. */
export function moveUp(workout: RunningWorkout, exerciseId: string): RunningWorkout {
  const index = indexOfItem(workout, exerciseId);
  const { items } = workout;
  return index < 1 ? workout : { ...workout, items: items.toSpliced(index - 1, 2, items[index]!, items[index - 1]!) };
}

/** Makes a superset of an item and the one after it. */
export function joinWithNext(workout: RunningWorkout, exerciseId: string): RunningWorkout {
  const index = indexOfItem(workout, exerciseId);
  const [item, next] = [workout.items[index], workout.items[index + 1]];
  if (!item || !next) return workout;
  const exercises = [...item.exercises, ...next.exercises].map((exercise) => ({ ...exercise, restSeconds: 0 }));
  const restSeconds = Math.max(item.restSeconds, next.restSeconds);
  return { ...workout, items: workout.items.toSpliced(index, 2, { exercises, restSeconds }) };
}

/** Sets the rest after each set or round of the item that holds this exercise. */
export function setRest(workout: RunningWorkout, exerciseId: string, restSeconds: number): RunningWorkout {
  const index = indexOfItem(workout, exerciseId);
  return { ...workout, items: workout.items.map((item, at) => at === index ? { ...item, restSeconds } : item) };
}

export function startTimedSet(workout: RunningWorkout, set: WorkoutSet, now: number): RunningWorkout {
  const seconds = set.values.seconds ?? 0;
  return { ...workout, timer: { endsAt: now + LEAD_IN_MS + seconds * 1000, seconds, setId: set.id } };
}

export function extendTimer(workout: RunningWorkout, seconds: number): RunningWorkout {
  const { timer } = workout;
  if (!timer) return workout;
  const endsAt = timer.endsAt + seconds * 1000;
  return { ...workout, timer: { ...timer, endsAt, seconds: Math.max(1, timer.seconds + seconds) } };
}

/** Ends the countdown. A timed set that is cut short keeps the seconds that were done. */
export function stopTimer(workout: RunningWorkout, now: number): RunningWorkout {
  const { timer, ...stopped } = workout;
  if (!timer?.setId || now >= timer.endsAt) return stopped;
  const seconds = Math.round(timer.seconds - (timer.endsAt - now) / 1000);
  return seconds > 0 ? setValues(stopped, timer.setId, { seconds }) : stopped;
}
