import type { JSX } from "preact";
import { bestsOf } from "../../../core/history/bests.ts";
import { formatSet } from "../../../core/history/format_sets.ts";
import { dateOf, exerciseKey, type LoggedExercise, type Session } from "../../../core/history/session.ts";
import { volumeOf } from "../../../core/history/volume.ts";
import { recordOf } from "../../client/device.ts";
import { freeWorkout, reopened, repeated } from "../../client/workout_start.ts";
import { begin, canStart } from "../plan/planned.tsx";
import { beginningNow, device, today, unit } from "../runtime.ts";
import { go, goBack, href, leadOnAfter } from "../shell/route.ts";
import { day, dotted, nameOf, number } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { Button, IconButton, Row, Stats } from "../ui/parts.tsx";
import { Missing, Screen } from "../ui/screen.tsx";
import { toast } from "../ui/toast.tsx";
import { BestMark, SetMark } from "../workout/item_card.tsx";
import { minutesOf } from "./history.tsx";

/** A finished workout. */
export function SessionScreen({ id }: { id: string }): JSX.Element {
  const session = device.history.session(id);
  if (!session) return <Missing />;
  const { workingSets, tonnage } = volumeOf([session], unit());
  const minutes = minutesOf(session);
  const correct = () =>
    leadOnAfter(device.update("correction", () => reopened(session, Date.now())), () => go("correction"));
  const remove = async () => {
    await leadOnAfter(device.record([recordOf(id, null)]), goBack);
    toast(t.workoutDeleted, () => device.record([recordOf(id, session)]));
  };
  const repeat = () =>
    begin({ ...freeWorkout(session.title, beginningNow()), items: repeated(session, device.history) });
  return (
    <Screen
      back
      title={session.title || t.workout}
      detail={dotted(day(dateOf(session), "full"), session.startedAt.slice(11, 16))}
      actions={<IconButton icon="trash" label={t.deleteWorkout} onClick={remove} />}
      footer={
        <div class="pair">
          <Button onClick={correct}>{t.edit}</Button>
          {dateOf(session) === today.value
            ? <Button primary onClick={goBack}>{t.done}</Button>
            : <Button disabled={!canStart()} onClick={repeat}>{t.repeat}</Button>}
        </div>
      }
    >
      <section class="card">
        <Stats
          items={[
            [t.minutes, minutes === undefined ? "–" : number(minutes)],
            [t.sets, number(workingSets)],
            [t.lifted(unit()), tonnage === undefined ? "–" : number(Math.round(tonnage))],
          ]}
        />
        {session.notes && <p class="notice">{session.notes}</p>}
      </section>
      {session.exercises.map((exercise, index) => <Logged key={index} {...{ exercise, session }} />)}
    </Screen>
  );
}

function Logged({ exercise, session }: { exercise: LoggedExercise; session: Session }) {
  const key = exerciseKey(exercise);
  // All that is done for the first time is a record, which is not worth a mark.
  const isFirstTime = device.history.performances(key)[0]?.sessionId === session.id;
  const bestSets = isFirstTime ? [] : Object.values(bestsOf(device.history, key, unit())).map(({ set }) => set);
  let workSets = 0;
  return (
    <section class="list logged">
      <Row title={nameOf(exercise)} detail={exercise.notes} href={exercise.sets[0] && href("lift", key)} />
      {exercise.sets.map((set, index) => (
        <p key={index} class="row">
          <SetMark set={set} index={set.kind === "warmup" ? 0 : workSets++} />
          <span class="grow">{formatSet(set, language)}</span>
          {bestSets.includes(set) && <BestMark />}
        </p>
      ))}
    </section>
  );
}
