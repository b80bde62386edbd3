import type { JSX } from "preact";
import { formatWeekday } from "../../../core/language/format.ts";
import type { Setup, SetupChange } from "../../../core/state/setup.ts";
import { acceptDraft, reject } from "../../client/proposals.ts";
import { say } from "../../client/chat.ts";
import { device } from "../runtime.ts";
import { leadOnAfter, leaveFor } from "../shell/route.ts";
import { language, t } from "../texts/texts.ts";
import { Button, useLoaded } from "../ui/parts.tsx";
import { Missing, Screen } from "../ui/screen.tsx";

/** The setup that the coach has drafted, to accept or reject. */
export function DraftReview(): JSX.Element {
  const { draft } = device.get("inbox");
  const limits = useLoaded(() => import("../readers.ts"));
  if (!draft) return <Missing />;
  const setup = limits?.setupFromDraft(draft.content);
  const askToChange = () => say(device, t.changeSetupMessage, language);
  const change = () => leadOnAfter(reject(device, "draft", draft).then(askToChange), () => leaveFor("coach"));
  const accept = () => leadOnAfter(acceptDraft(device, draft, setup!, language), () => leaveFor("today"));
  return (
    <Screen
      back
      title={t.reviewSetup}
      footer={
        <>
          <Button primary disabled={!setup} onClick={accept}>
            {device.state.training.active ? t.acceptSetup : t.acceptAndPlan}
          </Button>
          <Button plain onClick={change}>{t.changeInChat}</Button>
        </>
      }
    >
      {device.setup && <p class="notice">{t.replacesSetup}</p>}
      {setup && (
        <dl class="list facts">
          {factsOf(setup).map(([label, values]) => (
            <div key={label}>
              <dt>{label}</dt>
              {(values.length > 0 ? values : [t.none]).map((value) => <dd key={value}>{value}</dd>)}
            </div>
          ))}
        </dl>
      )}
    </Screen>
  );
}

/** The fields of a setup that are given, named and in words. */
function factsOf(setup: Partial<Setup>): [label: string, values: string[]][] {
  const { weekdays, equipment, experience, coachingStyle } = setup;
  const inWords: Partial<Record<keyof Setup, string | number | string[]>> = {
    ...setup,
    weekdays: weekdays && (weekdays.map((day) => formatWeekday(day, language)).join(", ") || t.anyDay),
    equipment: equipment && (equipment.map((id) => t.equipment[id]).join(", ") || []),
    experience: experience && t.experience[experience],
    coachingStyle: coachingStyle && t.styles[coachingStyle],
  };
  return Object.entries(t.setupFields).flatMap(([key, label]) => {
    const value = inWords[key as keyof Setup];
    return value === undefined ? [] : [[label, [value].flat().map(String)]];
  });
}

/** What a change to the setup does, a line for each field. */
export function describeSetupChange({ set = {}, add = {}, remove = {} }: SetupChange): string[] {
  return ([[set, ""], [add, "+ "], [remove, "− "]] as const).flatMap(([fields, sign]) =>
    factsOf(fields).flatMap(([label, values]) => values.map((value) => `${label}: ${sign}${value}`))
  );
}
