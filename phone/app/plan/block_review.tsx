import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays, nextWeekday, type Weekday } from "../../../core/calendar.ts";
import { formatList, formatWeekday } from "../../../core/language/format.ts";
import { type Block, type Finding, slotsOf, type VariantId, type Workout } from "../../../core/training/block.ts";
import type { Action } from "../../client/actions.ts";
import { acceptBlock, reject } from "../../client/proposals.ts";
import { nameInBlock } from "../../client/workout_start.ts";
import { device, schedule, today } from "../runtime.ts";
import { HoldBanner } from "../shell/banners.tsx";
import { leadOnAfter, leaveFor } from "../shell/route.ts";
import { dotted, number, shortDay } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { Segmented } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { Bullets, Button, Row, Section, Stats } from "../ui/parts.tsx";
import { Missing, Screen } from "../ui/screen.tsx";
import { entries } from "./calendar.tsx";
import { AskSheet } from "./next_block.tsx";
import { Preview, VariantSwitch } from "./preview.tsx";

const FINDING_ICONS = { warning: "alert", note: "info", ok: "check" } as const;

/** The proposed block, to accept or reject. */
export function BlockReview(): JSX.Element {
  const proposal = device.get("inbox").block;
  const starts = [today.value, nextWeekday(addDays(today.value, 1), 1)];
  const [start, setStart] = useState(0);
  const [isRejecting, setRejecting] = useState(false);
  if (!proposal) return <Missing />;
  const block = proposal.content;
  const current = device.state.training.active?.block;
  const workoutsLeft = entries().filter(({ standing }) => standing === "planned").length;
  const rejectFor = (screen: string, ...next: Action[]) =>
    leadOnAfter(reject(device, "block", proposal, ...next), () => leaveFor(screen));
  const accept = () => leadOnAfter(acceptBlock(device, proposal, starts[start]!), () => leaveFor("today"));
  return (
    <Screen
      back
      title={t.reviewBlock}
      footer={
        <>
          <Segmented
            quiet
            label={t.start}
            options={[0, 1]}
            nameOf={(index) => index === 0 ? t.startToday : t.startOn(shortDay(starts[1]!))}
            value={start}
            onChange={setStart}
          />
          <div class="row">
            <Button onClick={() => setRejecting(true)}>{t.notThis}</Button>
            <Button primary disabled={Boolean(device.hold)} onClick={accept}>{t.acceptBlock}</Button>
          </div>
        </>
      }
    >
      <HoldBanner />
      {workoutsLeft > 0 && <p class="notice small">{t.endsCurrent(workoutsLeft)}</p>}
      <Summary block={block} />
      {current && <Differences {...{ block, current }} />}
      <Findings block={block} />
      <Workouts block={block} />
      {isRejecting && (
        <AskSheet
          title={t.askAgain}
          onAsk={(request) => rejectFor("plan", request)}
          onClose={() => setRejecting(false)}
        >
          <div class="list">
            <Row icon="coach" title={t.changeInChat} onClick={() => rejectFor("coach")} />
            <Row icon="settings" title={t.editSetup} onClick={() => rejectFor("setup")} />
            <Row icon="trash" title={t.justReject} onClick={() => rejectFor("plan")} />
          </div>
        </AskSheet>
      )}
    </Screen>
  );
}

/** What the review said of the active block. */
export function BlockAbout(): JSX.Element {
  const block = device.state.training.active?.block;
  return !block ? <Missing /> : (
    <Screen back title={t.aboutBlock}>
      <Summary block={block} />
      <Section title={t.weeklyFocus}>
        <div class="card">
          <Bullets items={block.weeklyFocus} />
        </div>
      </Section>
      <Findings block={block} />
    </Screen>
  );
}

/** A week's figures, as means over the four. */
function figuresOf(workouts: Workout[]): [label: string, value: string][] {
  const variants = workouts.map(({ variants }) => variants.standard);
  const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
  return [
    [t.daysAWeek, number(workouts.length / 4)],
    [t.minutesEach, number(Math.round(sum(variants.map(({ minutes }) => minutes)) / variants.length))],
    [t.setsAWeek, number(Math.round(sum(variants.flatMap(slotsOf).map(({ sets }) => sets)) / 4))],
  ];
}

function Summary({ block }: { block: Block }) {
  return (
    <section class="card">
      <h2 class="large">{block.title}</h2>
      <Stats items={figuresOf(block.workouts)} />
      <h3>{t.targets}</h3>
      <Bullets items={block.targets} />
    </section>
  );
}

function Differences({ block, current }: { block: Block; current: Block }) {
  const before = schedule.value.map(({ workout }) => workout);
  const namesIn = (workouts: Workout[], of: Block) =>
    new Set(
      workouts.flatMap(({ variants }) => slotsOf(variants.standard)).map(({ exerciseId }) =>
        nameInBlock(exerciseId, of, language)
      ),
    );
  const daysOf = (workouts: Workout[]) =>
    [...new Set<Weekday>(workouts.map(({ day }) => day))].sort().map((day) =>
      formatWeekday(day, language, "shortWeekday")
    ).join(", ");
  const factsOf = (workouts: Workout[]) => [[t.weekdays, daysOf(workouts)], ...figuresOf(workouts)];
  const [old, fresh] = [namesIn(before, current), namesIn(block.workouts, block)];
  const oldFacts = factsOf(before);
  const rows = [
    ...factsOf(block.workouts).map((
      [label, value],
      at,
    ) => [label, value !== oldFacts[at]![1] && `${oldFacts[at]![1]} → ${value}`]),
    [t.newExercises, formatList([...fresh].filter((name) => !old.has(name)), language)],
    [t.droppedExercises, formatList([...old].filter((name) => !fresh.has(name)), language)],
    [t.keptExercises, formatList([...fresh].filter((name) => old.has(name)), language)],
  ].filter((row): row is string[] => Boolean(row[1]));
  return (
    <Section title={t.whatChanges}>
      <div class="list">{rows.map(([title, detail]) => <Row key={title} title={title!} detail={detail} />)}</div>
    </Section>
  );
}

function Findings({ block: { review: { findings, uncheckedLimits } } }: { block: Block }) {
  const rowsAt = (...levels: Finding["level"][]) =>
    levels.flatMap((level) => findings.filter((finding) => finding.level === level)).map(({ level, text, source }) => (
      <div key={text} class={`finding ${level}`}>
        <Row icon={FINDING_ICONS[level]} title={text} detail={source} />
      </div>
    ));
  const passed = rowsAt("ok");
  return (
    <Section title={t.checks}>
      <div class="list">
        {findings.length === 0 && <Row icon="info" title={t.noFindings} />}
        {uncheckedLimits.map((limit) => (
          <div key={limit} class="finding warning">
            <Row icon="alert" title={limit} detail={t.limitNotChecked} />
          </div>
        ))}
        {rowsAt("warning", "note")}
        {passed.length > 0 && (
          <details>
            <summary class="item">
              <Icon name="check" />
              <span class="grow">{t.checksPassed(passed.length)}</span>
              <Icon name="next" />
            </summary>
            {passed}
          </details>
        )}
      </div>
    </Section>
  );
}

function Workouts({ block }: { block: Block }) {
  const [week, setWeek] = useState(1);
  const [variant, setVariant] = useState<VariantId>("standard");
  const workouts = block.workouts.filter((workout) => workout.week === week).sort((a, b) => a.day - b.day);
  return (
    <Section title={t.workouts}>
      <Segmented quiet label={t.workouts} options={[1, 2, 3, 4]} nameOf={t.week} value={week} onChange={setWeek} />
      <VariantSwitch workout={workouts[0]!} value={variant} onChange={setVariant} />
      {block.weeklyFocus.length === 4 && <p>{block.weeklyFocus[week - 1]}</p>}
      {workouts.map((workout) => (
        <div key={workout.id} class="section">
          <div>
            <p class="eyebrow">
              {dotted(formatWeekday(workout.day, language), `${workout.variants[variant].minutes} min`)}
            </p>
            <h3>{workout.title}</h3>
            <p class="small muted">{workout.rationale}</p>
          </div>
          <Preview date={today.value} {...{ block, workout, variant }} />
        </div>
      ))}
    </Section>
  );
}
