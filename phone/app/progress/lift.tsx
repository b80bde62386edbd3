import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays } from "../../../core/calendar.ts";
import { type Best, BEST_KINDS, type BestKind, bestsOf, estimatedMaxSeries } from "../../../core/history/bests.ts";
import { formatSeconds, formatSet, formatSets } from "../../../core/history/format_sets.ts";
import { History, type LoggedExerciseEntry } from "../../../core/history/history.ts";
import { exerciseKey, type LoggedSet } from "../../../core/history/session.ts";
import { isWorkingSet, loadRoleOf } from "../../../core/history/sets.ts";
import { formatLoad } from "../../../core/language/format.ts";
import { inUnit } from "../../../core/units.ts";
import { device, unit } from "../runtime.ts";
import { href } from "../shell/route.ts";
import { day, dotted, nameOf, number, pastDay } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { Segmented } from "../ui/fields.tsx";
import { Paged, Row, Section } from "../ui/parts.tsx";
import { Missing, Screen } from "../ui/screen.tsx";
import { Chart, Sparkline } from "./chart.tsx";

const RANGES = [91, 365, Infinity];
/** The trend beside a lift's name covers this many days up to its last session. */
const SPARKLINE_DAYS = 140;

/** An estimate that none of this many last sessions gave is out of date. */
const RECENT_SESSIONS = 5;

/** What to draw for an exercise: its estimated max, or else each day's most load, reps, metres or seconds. */
function trendOf(history: History, key: string): { kind: BestKind; points: Best[] } {
  const performances = history.performances(key);
  const estimates = estimatedMaxSeries(history, key, unit());
  if ((estimates.at(-1)?.date ?? "") >= performances.slice(-RECENT_SESSIONS)[0]!.date) {
    return { kind: "estimatedMax", points: estimates };
  }
  const isLifted = loadRoleOf(key) === "lifted";
  const measures: [BestKind, (set: LoggedSet) => number | undefined][] = [
    ["heaviest", ({ load }) => isLifted && load ? inUnit(load, unit()) : 0],
    ["mostReps", ({ reps }) => reps],
    ["longestDistance", ({ meters }) => meters],
    ["longestHold", ({ seconds }) => seconds],
  ];
  for (const [kind, valueOf] of measures) {
    const points = performances.flatMap(({ date, sessionId, sets }) =>
      sets.filter(isWorkingSet).map((set) => ({ date, sessionId, set, value: valueOf(set) ?? 0 }))
        .filter(({ value }) => value > 0).sort((a, b) => b.value - a.value).slice(0, 1)
    );
    if (points.length > 0) return { kind, points };
  }
  return { kind: "mostReps", points: [] };
}

function formatBest(kind: BestKind, { value }: Best): string {
  if (kind === "longestHold") return formatSeconds(value, language);
  if (kind === "longestDistance") return `${number(value)} m`;
  if (kind === "mostReps") return formatSet({ kind: "work", reps: value }, language);
  return formatLoad({ value: +value.toFixed(kind === "heaviest" ? 2 : 1), unit: unit() }, language);
}

export function LiftRow({ lift }: { lift: LoggedExerciseEntry }): JSX.Element {
  const sessions = device.history.between(addDays(lift.lastDate, -SPARKLINE_DAYS), lift.lastDate)
    .filter(({ exercises }) => exercises.some((exercise) => exerciseKey(exercise) === lift.key));
  const { kind, points } = trendOf(new History(sessions), lift.key);
  const latest = points.at(-1);
  const figure = latest && `${kind === "estimatedMax" ? "1RM ≈ " : ""}${formatBest(kind, latest)}`;
  return (
    <Row title={nameOf(lift)} detail={dotted(figure, pastDay(lift.lastDate))} href={href("lift", lift.key)}>
      <Sparkline points={points} />
    </Row>
  );
}

/** One exercise over time. */
export function Lift({ id: key }: { id: string }): JSX.Element {
  const [days, setDays] = useState(Infinity);
  const lift = device.history.exerciseKeys().find((entry) => entry.key === key);
  if (!lift) return <Missing />;
  const { kind, points } = trendOf(device.history, key);
  const shown = days === Infinity ? points : points.filter(({ date }) => date > addDays(points.at(-1)!.date, -days));
  const bests = bestsOf(device.history, key, unit());
  const detailOf = ({ set, date }: Best) => dotted(formatSet({ ...set, rpe: undefined }, language), day(date, "full"));
  return (
    <Screen back title={nameOf(lift)}>
      {shown.length > 0 && (
        <section class="card">
          <h2 class="eyebrow">{t.bests[kind]}</h2>
          <Chart
            key={days}
            points={shown}
            label={t.bests[kind]}
            describe={(it) => [formatBest(kind, it), detailOf(it)]}
          />
          <Segmented
            quiet
            label={t.range}
            options={RANGES}
            nameOf={(range) => t.ranges[RANGES.indexOf(range)]!}
            value={days}
            onChange={setDays}
          />
        </section>
      )}
      <Section title={t.records}>
        <div class="list">
          {BEST_KINDS.map((kind) => {
            const best = bests[kind];
            return best && (
              <Row key={kind} title={t.bests[kind]} detail={detailOf(best)} href={href("session", best.sessionId)}>
                <strong class="figure">{formatBest(kind, best)}</strong>
              </Row>
            );
          })}
        </div>
      </Section>
      <Section title={t.history}>
        <Paged items={device.history.performances(key).toReversed()} size={10}>
          {({ sessionId, date, sets }) => (
            <Row
              key={sessionId}
              title={day(date, "full")}
              detail={formatSets(sets.filter(isWorkingSet), language)}
              href={href("session", sessionId)}
            />
          )}
        </Paged>
      </Section>
    </Screen>
  );
}
