import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, type Localized } from "../../../core/language/language.ts";
import { UNITS } from "../../../core/units.ts";
import { VERSION } from "../../../core/version.ts";
import { unpair } from "../../client/pairing.ts";
import { soundIsOn } from "../platform/alarm.ts";
import { installPrompt } from "../platform/install.ts";
import { forgetAll } from "../platform/remembered.ts";
import { YourData } from "../progress/your_data.tsx";
import { device, host, sync, unit } from "../runtime.ts";
import { href } from "../shell/route.ts";
import { dotted } from "../texts/format.ts";
import { language, switchLanguage, t } from "../texts/texts.ts";
import { Segmented } from "../ui/fields.tsx";
import { Button, Row, Section, useLoaded } from "../ui/parts.tsx";
import { Screen } from "../ui/screen.tsx";
import { Confirm } from "../ui/sheet.tsx";
import { toast } from "../ui/toast.tsx";
import { theme, THEMES } from "./theme.ts";

const LANGUAGE_NAMES: Localized = { en: "English", de: "Deutsch", es: "Español" };

export function LanguageChoice(): JSX.Element {
  return (
    <Segmented
      label={t.language}
      options={LANGUAGES}
      nameOf={(option) => LANGUAGE_NAMES[option]}
      value={language}
      onChange={(next) => switchLanguage(next).catch(() => toast(t.hostUnreachable))}
    />
  );
}

export function Settings(): JSX.Element {
  const [isUnpairing, setUnpairing] = useState(false);
  const isPersistent = useLoaded(async () => await navigator.storage.persisted?.());
  const unsent = device.unsentRecords.length + device.get("state").queue.length + device.get("chat").outbox.length;
  const atRisk = unsent + Number(device.get("workout") !== null);
  const leave = async () => {
    setUnpairing(false);
    await unpair(device, host);
    forgetAll();
    location.replace(location.pathname);
  };
  return (
    <Screen back title={t.settings}>
      <section class="card">
        <LanguageChoice />
        {device.setup && (
          <Segmented
            label={t.setupFields.unit}
            options={UNITS}
            nameOf={String}
            value={unit()}
            onChange={(unit) => device.dispatch({ type: "changeSetup", change: { set: { unit } } })}
          />
        )}
        <Segmented
          label={t.theme}
          options={THEMES}
          nameOf={(option) => t.themes[option]}
          value={theme.value}
          onChange={(option) => theme.value = option}
        />
        <Segmented
          label={t.timerSound}
          options={[true, false]}
          nameOf={(isOn) => isOn ? t.on : t.off}
          value={soundIsOn.value}
          onChange={(isOn) => soundIsOn.value = isOn}
        />
      </section>
      <div class="list">
        {device.setup && <Row icon="settings" title={t.setupAndLimits} href={href("setup")} />}
        <Row icon="coach" title={t.whatCoachKnows} href={href("knowledge")} />
        {installPrompt.value && <Row icon="download" title={t.install} onClick={() => installPrompt.value?.prompt()} />}
      </div>
      <YourData />
      <Section title={t.thisDevice}>
        <div class="list">
          <Row
            icon={unsent > 0 ? "upload" : "check"}
            title={unsent > 0 ? t.unsent(unsent) : t.allSent}
            detail={sync.failure.value?.status
              ? sync.failure.value.message
              : dotted(device.get("link")?.coachName, location.host)}
          />
          <Row
            icon={isPersistent ? "check" : "info"}
            title={t.storage}
            detail={isPersistent ? t.storageKept : t.storageAtRisk}
          />
          {!device.isPaired && <Row icon="alert" title={t.pairAgain} href={href("pair")} />}
        </div>
        <Button danger onClick={() => setUnpairing(true)}>{t.unpair}</Button>
        <p class="small muted centred">T4L {VERSION}</p>
      </Section>
      {isUnpairing && (
        <Confirm
          title={t.unpair}
          text={atRisk > 0 ? t.unpairLoses(atRisk) : t.unpairHint}
          onConfirm={leave}
          onClose={() => setUnpairing(false)}
        />
      )}
    </Screen>
  );
}
