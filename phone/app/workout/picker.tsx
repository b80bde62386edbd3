import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { SESSION_LIMITS } from "../../../core/history/session.ts";
import { fold, wordsOf } from "../../../core/language/fold.ts";
import { allExercises, exerciseById } from "../../../core/training/catalogue/catalogue.ts";
import type { Exercise } from "../../../core/training/catalogue/exercise.ts";
import type { ExerciseName } from "../../client/workout_start.ts";
import { device, readWholeLog } from "../runtime.ts";
import { nameOf } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { TextField } from "../ui/fields.tsx";
import { Row, useLoaded } from "../ui/parts.tsx";
import { type Closable, Sheet } from "../ui/sheet.tsx";

const MOST_SHOWN = 40;

interface PickerProps extends Closable {
  title: string;
  /** Shown until something is typed. By default that is what was done last, then the staples. */
  suggested?: ExerciseName[];
  /** Whether exercises outside the catalogue can be picked and made. */
  allowsOwn?: boolean;
  /** Why an exercise cannot be picked, if it cannot. */
  objection?(exerciseId: string): string | undefined;
  onPick(exercise: ExerciseName): unknown;
  children?: ComponentChildren;
}

/** A search through the catalogue, in all its languages, and the athlete's own exercises. */
export function ExercisePicker(props: PickerProps): JSX.Element {
  const { title, suggested, allowsOwn, objection, onPick, onClose, children } = props;
  const [query, setQuery] = useState("");
  const words = wordsOf(query);
  const readers = useLoaded(() => import("../readers.ts"));
  const meant = query ? readers?.matchExercise(query)?.id : undefined;
  const found = words.length === 0 && suggested?.length ? suggested : search(words, meant, allowsOwn);
  const isNew = allowsOwn && words.length > 0 && !found.some((it) => fold(nameOf(it)) === fold(query.trim()));
  const pick = async (exercise: ExerciseName) => {
    // Its sets come from last time, which may be long ago.
    await readWholeLog();
    await onPick(exercise);
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose} tall>
      {children}
      <TextField label={t.searchExercises} value={query} maxLength={SESSION_LIMITS.name} onChange={setQuery} />
      <div class="list">
        {found.map(({ exerciseId, name }) => {
          const problem = exerciseId && objection?.(exerciseId);
          const muscles = exerciseById(exerciseId ?? "")?.primary.map((muscle) => t.muscles[muscle]).join(", ");
          return (
            <Row
              key={exerciseId ?? name}
              title={nameOf({ exerciseId, name })}
              detail={problem || (muscles ?? t.ownExercise)}
              disabled={Boolean(problem)}
              onClick={() => pick({ exerciseId, name })}
            />
          );
        })}
        {isNew && (
          <Row
            icon="plus"
            title={t.createExercise(query.trim())}
            onClick={() => pick({ name: query.trim() })}
          />
        )}
        {found.length === 0 && !isNew && <Row title={t.nothingFound} />}
      </div>
    </Sheet>
  );
}

export function pickable({ id, names }: Exercise): ExerciseName {
  return { exerciseId: id, name: names[language] };
}

const wordsByName = new Map<string, string[]>();

/** Each keystroke looks at every name, so a name is folded only once. */
function wordsIn(name: string): string[] {
  return wordsByName.get(name) ?? wordsByName.set(name, wordsOf(name)).get(name)!;
}

/** `meant` is the exercise that the whole query names, as "RDL" does. Among equal matches, what was done last leads. */
function search(words: string[], meant: string | undefined, allowsOwn = false): ExerciseName[] {
  const logged = device.history.exerciseKeys().filter(({ exerciseId = "" }) => allowsOwn || exerciseById(exerciseId));
  const loggedKeys = new Set(logged.map(({ key }) => key));
  const others = allExercises().filter(({ id }) => !loggedKeys.has(id)).sort((a, b) => a.tier - b.tier).map(pickable);
  const startsWords = (name: string) => words.every((word) => wordsIn(name).some((it) => it.startsWith(word)));
  const rankOf = (exercise: ExerciseName) =>
    [
      meant !== undefined && exercise.exerciseId === meant,
      startsWords(nameOf(exercise)),
      [exercise.name, ...Object.values(exerciseById(exercise.exerciseId ?? "")?.names ?? {})].some(startsWords),
      words.every((word) => wordsIn(nameOf(exercise)).join("").includes(word)),
    ].indexOf(true);
  return [...logged, ...others].map((exercise) => ({ exercise, rank: rankOf(exercise) })).filter(({ rank }) =>
    rank >= 0
  )
    .sort((a, b) => a.rank - b.rank).slice(0, MOST_SHOWN).map(({ exercise }) => exercise);
}
