import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WEEKDAYS } from "../../../core/calendar.ts";
import { formatWeekday } from "../../../core/language/format.ts";
import { EQUIPMENT_IDS } from "../../../core/protocol/equipment.ts";
import { COACHING_STYLES, EXPERIENCE_LEVELS, type Setup, setupChangeBetween } from "../../../core/state/setup.ts";
import { UNITS } from "../../../core/units.ts";
import { device } from "../runtime.ts";
import { goBack, leadOnAfter } from "../shell/route.ts";
import { language, t } from "../texts/texts.ts";
import { Chips, Segmented, Stepper, TextField } from "../ui/fields.tsx";
import { Button, IconButton, Row, Section, useLoaded } from "../ui/parts.tsx";
import { Missing, Screen } from "../ui/screen.tsx";
import { toast } from "../ui/toast.tsx";

const TEXT_LISTS = ["hardLimits", "constraints", "preferences"] as const;
const MOST_CHARACTERS = 300;

/** The setup and its limits, to edit. Only what is changed here is saved, so another device's changes stand. */
export function SetupScreen(): JSX.Element {
  const [opened] = useState(device.setup);
  const [edited, setEdited] = useState(opened);
  const [typed, setTyped] = useState({ hardLimits: "", constraints: "", preferences: "" });
  const limits = useLoaded(() => import("../readers.ts"));
  const unread = useLoaded(() => Promise.resolve(edited && limits?.readAthlete(edited).limits.unread), [
    limits,
    edited,
  ]);
  if (!opened || !edited) return <Missing />;

  const labels = t.setupFields;
  const set = (change: Partial<Setup>) => setEdited({ ...edited, ...change });
  const field = <Key extends keyof Setup & keyof typeof labels>(key: Key) => ({
    label: labels[key],
    value: edited[key],
    onChange: (value: Setup[Key] | undefined) => set({ [key]: value ?? edited[key] }),
  });
  const withTyped = (key: typeof TEXT_LISTS[number]) =>
    [...new Set([...edited[key], typed[key].trim()])].filter(Boolean);
  const save = async () => {
    // A limit that was typed and not added was still meant.
    const next = { ...edited, ...Object.fromEntries(TEXT_LISTS.map((key) => [key, withTyped(key)])) };
    await leadOnAfter(device.dispatch({ type: "changeSetup", change: setupChangeBetween(opened, next) }), goBack);
    toast(t.setupSaved, () => device.dispatch({ type: "changeSetup", change: setupChangeBetween(next, opened) }));
  };

  return (
    <Screen
      back
      title={t.setupAndLimits}
      footer={<Button primary disabled={!edited.goal.trim()} onClick={save}>{t.save}</Button>}
    >
      <section class="card">
        <TextField {...field("goal")} lines={2} maxLength={MOST_CHARACTERS} />
        <div class="pair">
          <Stepper {...field("trainingDays")} unit={t.daysAWeek} least={1} most={7} />
          <Stepper
            {...field("sessionMinutes")}
            unit="min"
            least={10}
            most={240}
            step={(from = 0, by) => from + 5 * by}
          />
        </div>
        <Chips
          label={labels.weekdays}
          options={WEEKDAYS}
          nameOf={(day) => formatWeekday(day, language, "shortWeekday")}
          values={edited.weekdays}
          onChange={(weekdays) => set({ weekdays })}
        />
        <Segmented {...field("experience")} options={EXPERIENCE_LEVELS} nameOf={(level) => t.experience[level]} />
        <Segmented {...field("unit")} options={UNITS} nameOf={String} />
        <Segmented {...field("coachingStyle")} options={COACHING_STYLES} nameOf={(style) => t.styles[style]} />
        <Chips
          label={labels.equipment}
          options={EQUIPMENT_IDS}
          nameOf={(id) => t.equipment[id]}
          values={edited.equipment}
          onChange={(equipment) => set({ equipment })}
        />
      </section>
      {TEXT_LISTS.map((key) => (
        <Section key={key} title={labels[key]}>
          <div class="list">
            {edited[key].map((text) => (
              <Row key={text} title={text} detail={unread?.includes(text) ? t.limitNotChecked : undefined}>
                <IconButton
                  icon="trash"
                  label={t.removeNamed(text)}
                  onClick={() =>
                    set({
                      [key]: edited[key].filter((other) =>
                        other !== text
                      ),
                    })}
                />
              </Row>
            ))}
            <div class="item adding">
              <TextField
                label={t.addTo(labels[key])}
                placeholder={t.limitExamples[key]}
                value={typed[key]}
                maxLength={MOST_CHARACTERS}
                onChange={(text) => setTyped({ ...typed, [key]: text })}
              />
              <IconButton
                icon="plus"
                label={t.add}
                onClick={() => {
                  set({ [key]: withTyped(key) });
                  setTyped({ ...typed, [key]: "" });
                }}
              />
            </div>
          </div>
        </Section>
      ))}
    </Screen>
  );
}
