import type { JSX } from "preact";
import { download } from "../platform/download.ts";
import { device, readWholeLog, today } from "../runtime.ts";
import { href } from "../shell/route.ts";
import { t } from "../texts/texts.ts";
import { Row, Section } from "../ui/parts.tsx";
import { whileWaiting } from "../ui/toast.tsx";

/** Years of rows in one text would spend more time in the garbage collector than in being written. */
const SESSIONS_A_PART = 100;

async function exportAs(format: "csv" | "json"): Promise<void> {
  const [{ exportCsv, exportJson }] = await Promise.all([import("../readers.ts"), readWholeLog()]);
  const name = `t4l-${today.value}.${format}`;
  const sessions = device.history.all();
  if (format === "json") {
    const { profile: setup, training } = device.state;
    return download(name, "application/json", exportJson(sessions, { setup, training }));
  }
  const header = exportCsv([]);
  const parts: Blob[] = [];
  while (sessions.length > 0) {
    parts.push(new Blob([exportCsv(sessions.splice(0, SESSIONS_A_PART)).slice(header.length)]));
  }
  download(name, "text/csv", header, ...parts);
}

/** The ways in and out for the athlete's history. */
export function YourData(): JSX.Element {
  const exporting = (format: "csv" | "json") => () => whileWaiting(() => exportAs(format));
  return (
    <Section title={t.yourData}>
      <div class="list">
        <Row icon="upload" title={t.importFrom} href={href("import")} />
        <Row icon="download" title={t.exportAs("CSV")} detail={t.exportCsv} onClick={exporting("csv")} />
        <Row icon="download" title={t.exportAs("JSON")} detail={t.exportJson} onClick={exporting("json")} />
      </div>
    </Section>
  );
}
