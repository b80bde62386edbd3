import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dateOf, type Session } from "../../../core/history/session.ts";
import { volumeOf } from "../../../core/history/volume.ts";
import { fold } from "../../../core/language/fold.ts";
import { device, unit } from "../runtime.ts";
import { href, place } from "../shell/route.ts";
import { day, dotted, nameOf, pastDay } from "../texts/format.ts";
import { t } from "../texts/texts.ts";
import { TextField } from "../ui/fields.tsx";
import { Paged, Row } from "../ui/parts.tsx";
import { Screen } from "../ui/screen.tsx";

export function minutesOf({ durationSeconds }: Session): number | undefined {
  return durationSeconds === undefined ? undefined : Math.max(1, Math.round(durationSeconds / 60));
}

export function SessionRow({ session }: { session: Session }): JSX.Element {
  const minutes = minutesOf(session);
  const sets = t.setCount(volumeOf([session], unit()).workingSets);
  const detail = dotted(pastDay(dateOf(session)), sets, minutes && `${minutes} min`);
  return <Row title={session.title || t.workout} detail={detail} href={href("session", session.id)} />;
}

/** Every workout, newest first, by month. */
export function HistoryScreen(): JSX.Element {
  const [query, setQuery] = useState(place().query ?? "");
  const wanted = fold(query.trim());
  // Years of workouts repeat the same few titles and names, so each is looked at once.
  const verdicts = new Map<string, boolean>();
  const holds = (text = "") => verdicts.get(text) ?? verdicts.set(text, fold(text).includes(wanted)).get(text);
  const matches = ({ title, notes, exercises }: Session) =>
    holds(title) || holds(notes) || exercises.some((exercise) => holds(nameOf(exercise)) || holds(exercise.notes));
  const sessions = device.history.all().filter((session) => !wanted || matches(session)).reverse();
  return (
    <Screen back title={t.history}>
      <TextField
        label={t.searchHistory}
        value={query}
        maxLength={100}
        onChange={(text) => setQuery(place().query = text)}
      />
      <Paged items={sessions} size={40}>
        {(session, index) => [
          !sessions[index - 1]?.startedAt.startsWith(session.startedAt.slice(0, 7)) && (
            <h2 key="month" class="eyebrow">{day(dateOf(session), "month")}</h2>
          ),
          <SessionRow key={session.id} session={session} />,
        ]}
      </Paged>
      {sessions.length === 0 && <p class="empty">{t.nothingFound}</p>}
    </Screen>
  );
}
