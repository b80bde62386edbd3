import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays, mondayOf } from "../../../core/calendar.ts";
import { History } from "../../../core/history/history.ts";
import { dateOf } from "../../../core/history/session.ts";
import { setsPerMuscle, volumeBetween } from "../../../core/history/volume.ts";
import { exerciseById } from "../../../core/training/catalogue/catalogue.ts";
import { MUSCLES } from "../../../core/training/catalogue/exercise.ts";
import { device, today, unit } from "../runtime.ts";
import { OfflineMark } from "../shell/banners.tsx";
import { href } from "../shell/route.ts";
import { day, number } from "../texts/format.ts";
import { t } from "../texts/texts.ts";
import { IconButton, Meter, Paged, Row, Section, Stats } from "../ui/parts.tsx";
import { Screen } from "../ui/screen.tsx";
import { SessionRow } from "./history.tsx";
import { LiftRow } from "./lift.tsx";
import { Mission } from "./mission.tsx";
import { YourData } from "./your_data.tsx";

/** A bar is full at this many sets a week, the top of the range that research supports. */
const FULL_BAR_SETS = 20;
/** Lifts are ranked by how often they were done in this many days before the last workout, big lifts and staples first. */
const RECENT_DAYS = 90;

export function Progress(): JSX.Element {
  const { history } = device;
  const latest = history.latest(3);
  return (
    <Screen title={t.tabs.progress} actions={<OfflineMark />}>
      <Mission />
      {latest.length === 0 && (
        <section class="card">
          <h2>{t.noHistoryTitle}</h2>
          <p class="muted">{t.noHistory}</p>
          <a class="button primary" href={href("import")}>{t.importFrom}</a>
        </section>
      )}
      {latest[0] && (
        <>
          <Lifts last={dateOf(latest[0])} />
          <Week latest={mondayOf(dateOf(latest[0]))} />
          <Section title={t.history}>
            <div class="list">
              {latest.map((session) => <SessionRow key={session.id} session={session} />)}
              <Row title={t.allWorkouts(number(history.size))} href={href("history")} />
            </div>
          </Section>
          <YourData />
        </>
      )}
    </Screen>
  );
}

function standingOf(key: string): number {
  const { compound, tier = 3 } = exerciseById(key) ?? {};
  return (compound ? 3 : 1) / tier;
}

function Lifts({ last }: { last: string }) {
  const { history } = device;
  const recent = new History(history.between(addDays(last, 1 - RECENT_DAYS), last));
  const lifts = history.exerciseKeys()
    .map((lift) => ({
      lift,
      weight: recent.performances(lift.key).length * standingOf(lift.key),
    }))
    .sort((a, b) => b.weight - a.weight);
  return (
    <Section title={t.lifts}>
      <Paged items={lifts} size={5}>{({ lift }) => <LiftRow key={lift.key} lift={lift} />}</Paged>
    </Section>
  );
}

function Week({ latest }: { latest: string }) {
  const [monday, setMonday] = useState(latest);
  const sunday = addDays(monday, 6);
  const { sessions, workingSets, tonnage } = volumeBetween(device.history, monday, sunday, unit());
  const { byMuscle, unknownSets } = setsPerMuscle(device.history, monday, sunday);
  const full = Math.max(FULL_BAR_SETS, ...Object.values(byMuscle));
  return (
    <Section title={t.weeklySets}>
      <div class="card">
        <div class="row">
          <IconButton icon="back" label={t.weekBefore} onClick={() => setMonday(addDays(monday, -7))} />
          <strong class="grow centred">
            {day(monday, "shortDay")} – {day(sunday, "shortDay")} {sunday.slice(0, 4)}
          </strong>
          <IconButton
            icon="next"
            label={t.weekAfter}
            disabled={sunday >= today.value}
            onClick={() => setMonday(addDays(monday, 7))}
          />
        </div>
        <Stats
          items={[
            [t.workouts, number(sessions)],
            [t.sets, number(workingSets)],
            [t.lifted(unit()), tonnage === undefined ? "–" : number(Math.round(tonnage))],
          ]}
        />
        <div class="bars">
          {MUSCLES.map((muscle) => (
            <p key={muscle}>
              {t.muscles[muscle]}
              <Meter share={(byMuscle[muscle] ?? 0) / full} />
              <strong>{number(byMuscle[muscle] ?? 0)}</strong>
            </p>
          ))}
        </div>
        <p class="small muted">{t.halfSets} {unknownSets > 0 && t.unknownSets(unknownSets)}</p>
      </div>
    </Section>
  );
}
