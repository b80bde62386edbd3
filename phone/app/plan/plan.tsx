import type { JSX } from "preact";
import { daysBetween, mondayOf } from "../../../core/calendar.ts";
import { dateOf } from "../../../core/history/session.ts";
import { type ActiveBlock, slotsOf } from "../../../core/training/block.ts";
import { shiftAfterMissed } from "../../../core/training/edits.ts";
import { formatTarget } from "../../../core/training/loads/format_target.ts";
import { endDateOf } from "../../../core/training/schedule.ts";
import { nameInBlock } from "../../client/workout_start.ts";
import { download } from "../platform/download.ts";
import { device, editContext, schedule } from "../runtime.ts";
import { Banners, OfflineMark } from "../shell/banners.tsx";
import { href } from "../shell/route.ts";
import { day, dotted, shortDay } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { Button, Paged, Row, Section } from "../ui/parts.tsx";
import { Screen } from "../ui/screen.tsx";
import { Calendar, entries } from "./calendar.tsx";
import { applyEdit, describeEdit, undoEdit } from "./edits.tsx";
import { calendarFile } from "./ics.ts";
import { AskButton, isBlockComing, NoBlock, Proposals } from "./next_block.tsx";

export function Plan(): JSX.Element {
  const { active, past } = device.state.training;
  return (
    <Screen title={t.tabs.plan} actions={<OfflineMark />}>
      <Banners />
      <Proposals />
      {active ? <Weeks active={active} /> : <NoBlock />}
      {device.setup && (
        <div class="list">
          <Row icon="settings" title={t.setupAndLimits} href={href("setup")} />
          {active && <Row icon="info" title={t.aboutBlock} href={href("block")} />}
          {active && <Row icon="download" title={t.addToCalendar} onClick={() => downloadCalendar(active)} />}
        </div>
      )}
      {active && !isBlockComing() && <AskButton label={t.askForNextBlock} />}
      {past.length > 0 && (
        <Section title={t.pastBlocks}>
          <Paged items={past.toReversed()} size={3}>
            {({ id, title, startDate, plannedWorkouts }) => (
              <Row
                key={id}
                title={title}
                detail={dotted(
                  day(startDate, "full"),
                  t.workoutsDone(device.history.fulfilled(id).size, plannedWorkouts),
                )}
              />
            )}
          </Paged>
        </Section>
      )}
    </Screen>
  );
}

function Weeks({ active }: { active: ActiveBlock }) {
  const { block, startDate, edits } = active;
  const all = entries();
  const endDate = endDateOf(active);
  const monday = mondayOf(all[0]!.date);
  const shift = shiftAfterMissed(editContext());
  return (
    <>
      <section class="card">
        <div>
          <h2>{block.title}</h2>
          <p class="small muted">
            {dotted(
              `${day(startDate, "shortDay")} – ${day(endDate, "shortDay")}`,
              t.workoutsDone(all.filter(({ session }) => session).length, all.length),
            )}
          </p>
        </div>
        <Calendar monday={monday} weeks={1 + Math.floor(daysBetween(monday, all.at(-1)!.date) / 7)} />
        {shift && <Button onClick={() => applyEdit(shift)}>{t.shiftPlan(shift.days / 7)}</Button>}
      </section>
      {[1, 2, 3, 4].map((week) => (
        <Section key={week} title={t.week(week)}>
          {block.weeklyFocus.length === 4 && <p class="small muted">{block.weeklyFocus[week - 1]}</p>}
          <div class="list">
            {all.filter(({ workout }) => workout.week === week).map(({ workout, date, standing, session, variant }) => (
              <Row
                key={workout.id}
                title={workout.title}
                detail={dotted(
                  shortDay(session ? dateOf(session) : date),
                  !session && `${workout.variants[variant ?? "standard"].minutes} min`,
                )}
                href={session ? href("session", session.id) : href("planned", workout.id)}
              >
                {standing !== "planned" && <span class={`tag ${standing}`}>{t.standings[standing]}</span>}
              </Row>
            ))}
          </div>
        </Section>
      ))}
      {edits.length > 0 && (
        <Section title={t.yourChanges}>
          <div class="list">
            {edits.toReversed().map((edit) => (
              <Row key={edit.id} title={describeEdit(edit)}>
                <Button onClick={() => undoEdit(edit.id)}>{t.undo}</Button>
              </Row>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

function downloadCalendar({ block }: ActiveBlock): void {
  const events = schedule.value.filter(({ skipped }) => !skipped).map(({ workout, date, variant = "standard" }) => ({
    id: `${block.id}.${workout.id}`,
    date,
    title: workout.title,
    description: slotsOf(workout.variants[variant])
      .map((slot) => `${nameInBlock(slot.exerciseId, block, language)}: ${formatTarget(slot, language)}`).join("\n"),
  }));
  download("t4l-block.ics", "text/calendar", calendarFile(events, Date.now()));
}
