import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { FileSummary, HistoryFile, ReadOptions } from "../../../core/history/import/read_history_file.ts";
import { UNITS } from "../../../core/units.ts";
import { recordOf } from "../../client/device.ts";
import { device, readWholeLog } from "../runtime.ts";
import { leadOnAfter, leaveFor } from "../shell/route.ts";
import { day, nameOf, number } from "../texts/format.ts";
import { t } from "../texts/texts.ts";
import { Segmented } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { Button, Paged, Row, Section, Stats, useLoaded } from "../ui/parts.tsx";
import { Screen } from "../ui/screen.tsx";
import { toast, whileWaiting } from "../ui/toast.tsx";
import { ExercisePicker } from "../workout/picker.tsx";

type NameChoices = Map<string, string | null>;

/** Reads a Strong or Hevy export, shows what is in it, and adds it only on the athlete's word. */
export function Import(): JSX.Element {
  const files = useLoaded(() => import("../readers.ts"));
  const [chosen, setChosen] = useState<{ name: string; size: number; bytes?: Uint8Array }>();
  const [options, setOptions] = useState<ReadOptions>({});
  const [choices, setChoices] = useState<NameChoices>(new Map());
  const [bringsBack, setBringsBack] = useState(false);

  const read = (given: ReadOptions): HistoryFile | undefined => {
    if (!chosen || !files) return;
    const { bytes, size } = chosen;
    return bytes ? files.readHistoryFile(bytes, given) : { status: "failed", error: files.tooLarge(size) };
  };
  // The questions stay on screen once they are answered, so that an answer can be changed.
  const unanswered = useMemo(() => read({}), [chosen]);
  const questions = unanswered?.status === "needsAnswers" ? unanswered.questions : [];
  const file = useMemo(() => Object.keys(options).length > 0 ? read(options) : unanswered, [unanswered, options]);
  const plan = useMemo(
    () => file?.status === "ready" ? files!.planImport(device.history, file.sessions, choices) : undefined,
    [file, choices],
  );
  const broughtBack = plan && bringsBack ? plan.withdrawn : [];
  const count = (plan?.newWorkouts ?? 0) + broughtBack.length;

  const choose = async (picked?: File) => {
    if (!picked) return;
    const bytes = picked.size > files!.MOST_FILE_BYTES ? undefined : new Uint8Array(await picked.arrayBuffer());
    await readWholeLog();
    setOptions({});
    setChoices(new Map());
    setChosen({ name: picked.name, size: picked.size, bytes });
  };
  const add = async () => {
    await device.record([...plan!.records, ...broughtBack.map((session) => recordOf(session.id, session))]);
    toast(t.imported(count));
  };

  return (
    <Screen
      back
      title={t.import}
      footer={file && file.status !== "failed" && (
        <Button
          primary
          disabled={count === 0}
          onClick={() => leadOnAfter(whileWaiting(add), () => leaveFor("progress"))}
        >
          {!plan ? t.answerFirst : count > 0 ? t.importCount(count) : t.nothingNew}
        </Button>
      )}
    >
      <section class="card">
        <h2>{chosen?.name ?? t.importFrom}</h2>
        {!chosen && <p class="muted">{t.importHow}</p>}
        {file?.status === "failed" && (
          <p class="notice warning" role="alert">{t.importMessages.fileError(file.error)}</p>
        )}
        {file && file.status !== "failed" && <Overview summary={file.summary} />}
        {Boolean(plan?.presentWorkouts) && <p class="small muted">{t.alreadyThere(plan!.presentWorkouts)}</p>}
        {files && (
          <label class={chosen ? "button" : "button primary"}>
            <Icon name="upload" />
            {chosen ? t.otherFile : t.chooseFile}
            <input
              type="file"
              class="unseen"
              onChange={({ currentTarget }) => whileWaiting(() => choose(currentTarget.files?.[0]))}
            />
          </label>
        )}
      </section>
      {questions.map((question) => (
        <section key={question.option} class="card accent">
          <Segmented<string>
            label={t.importMessages.question(question)}
            options={question.option === "unit" ? UNITS : ["dmy", "mdy"]}
            nameOf={(option) => option === "dmy" ? t.dayFirst : option === "mdy" ? t.monthFirst : option}
            value={options[question.option]}
            onChange={(answer) => setOptions({ ...options, [question.option]: answer })}
          />
        </section>
      ))}
      {file && file.status !== "failed" && (
        <>
          {file.summary.assumedDistanceUnit && (
            <Segmented
              label={t.distanceUnit}
              options={["km", "mi"] as const}
              nameOf={String}
              value={file.summary.assumedDistanceUnit}
              onChange={(distanceUnit) => setOptions({ ...options, distanceUnit })}
            />
          )}
          {Boolean(plan?.withdrawn.length) && (
            <Segmented
              label={t.deletedBefore(plan!.withdrawn.length)}
              options={[false, true]}
              nameOf={(back) => back ? t.bringBack : t.leaveDeleted}
              value={bringsBack}
              onChange={setBringsBack}
            />
          )}
          <Names summary={file.summary} choices={choices} onChange={setChoices} />
          <RowProblems summary={file.summary} />
        </>
      )}
    </Screen>
  );
}

function Overview({ summary: { workouts, sets, exercises, dates } }: { summary: FileSummary }) {
  return (
    <>
      <Stats
        items={[[t.workouts, number(workouts)], [t.sets, number(sets)], [t.exercises, number(exercises.length)]]}
      />
      {dates && <p class="small muted">{day(dates.first, "full")} – {day(dates.last, "full")}</p>}
    </>
  );
}

function Names(
  { summary, choices, onChange }: { summary: FileSummary; choices: NameChoices; onChange(choices: NameChoices): void },
) {
  const [matching, setMatching] = useState<string>();
  const match = (exerciseId: string | null) => onChange(new Map(choices).set(matching!, exerciseId));
  const close = () => setMatching(undefined);
  const listOf = (isKnown: boolean, title: string, hint?: string) => {
    const names = summary.exercises.filter(({ exerciseId }) => Boolean(exerciseId) === isKnown);
    return names.length > 0 && (
      <Section title={`${title} (${names.length})`}>
        {hint && <p class="small muted">{hint}</p>}
        <Paged items={names} size={isKnown ? 5 : 20}>
          {({ name, exerciseId: matched }) => {
            const exerciseId = choices.has(name) ? choices.get(name) : matched;
            const detail = exerciseId ? `→ ${nameOf({ exerciseId, name })}` : t.ownExercise;
            return (
              <Row key={name} title={name} detail={detail} onClick={() => setMatching(name)}>
                <Icon name="swap" />
              </Row>
            );
          }}
        </Paged>
      </Section>
    );
  };
  return (
    <>
      {listOf(false, t.unknownNames, t.unknownNamesHint)}
      {listOf(true, t.matchedNames)}
      {matching !== undefined && (
        <ExercisePicker
          title={matching}
          onPick={({ exerciseId }) => match(exerciseId!)}
          onClose={close}
        >
          <Button onClick={() => (match(null), close())}>{t.keepAsOwn}</Button>
        </ExercisePicker>
      )}
    </>
  );
}

function RowProblems({ summary }: { summary: FileSummary }) {
  return (
    <>
      {(["skippedRows", "changedRows"] as const).map((kind) =>
        summary[kind].length > 0 && (
          <Section key={kind} title={`${t[kind]} (${number(summary[kind].length)})`}>
            <Paged<FileSummary[typeof kind][number]> items={summary[kind]} size={5}>
              {(problem, at) => (
                <Row key={at} title={t.line(problem.line)} detail={t.importMessages.rowProblem(problem)} />
              )}
            </Paged>
          </Section>
        )
      )}
    </>
  );
}
