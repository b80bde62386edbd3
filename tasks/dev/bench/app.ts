import { join } from "node:path";
import { TEXTS as t } from "../../../phone/app/texts/de.ts";
import { hostWithAthlete, proposeSetup } from "../../../tests/browser/athlete.ts";
import { Phone } from "../../../tests/browser/browser.ts";
import { FIRST_LOAD_BUDGET_BYTES, firstLoadBytes } from "../../../tests/browser/first_load.ts";
import { MESSAGES_A_YEAR, type Note, rowsBySize, strongExportOf } from "./sizes.ts";
import { Stopwatch } from "./stopwatch.ts";
import type { Row } from "./timing.ts";

const ROUNDS = 3;
const SETS_A_ROUND = 4;

const LAST_MESSAGE = "Bis morgen.";

const FIRST_LOAD = "First load, Brotli";
const TODAY = "Today after an offline start";
const SET = "Log a set";

const button = (text: string) => `button|${text}`;
const link = (screen: string) => `a[href^="#/${screen}"]`;
const heading = (text: string) => `h1|${text}`;
const BACK = "header.inner > button";

type TestAthlete = Awaited<ReturnType<typeof hostWithAthlete>>;

/** The web app in Chromium with a slowed CPU, in German, which has the largest texts. */
export function measure(): Promise<Row[]> {
  return rowsBySize(measureAthlete, { [FIRST_LOAD]: FIRST_LOAD_BUDGET_BYTES, [TODAY]: 500, [SET]: 50 });
}

async function measureAthlete(years: number, note: Note): Promise<void> {
  await using host = await hostWithAthlete({ language: "de", years, mode: "builtin", pastBlocks: 13 * years });
  const write = (_: unknown, count: number) => host.tool("write_chat_reply", { content: `Satz ${count} sah gut aus.` });
  for (let year = 0; year < years; year++) await Promise.all(Array.from({ length: MESSAGES_A_YEAR }, write));
  await host.tool("write_chat_reply", { content: LAST_MESSAGE });
  await using phone = await Phone.open(host, { locale: "de" });
  note(FIRST_LOAD, await firstLoadBytes(phone), "bytes");
  const watch = await Stopwatch.on(phone, note);
  await restore(watch, host);

  // Each round is a new start, so every screen is timed as it is first met, with no code warmed up.
  for (let round = 0; round < ROUNDS; round++) {
    await phone.context.setOffline(true);
    await watch.open();
    note(TODAY, await watch.startMs());
    await train(watch);
    await phone.context.setOffline(false);
    await lookAtProgress(watch);
    await lookAtPlan(watch);
    await chat(watch);
  }
  note("Script heap after all screens", await watch.heapMb(), "MB");
  await review(watch, host);
  await moveData(watch, join(host.home, "strong.csv"), years);
}

/** The time runs from the owner's confirmation, so it holds up to half a second until the app next asks. */
async function restore(watch: Stopwatch, host: TestAthlete): Promise<void> {
  await watch.open();
  const code = (await watch.phone.command()).slice(-9);
  await watch.time("Pair and restore a wiped device", () => host.confirm(code).then(() => watch.startMs()));
  await watch.time("From the restore to the newest chat message", async () => {
    await watch.tap(link("coach"), ".composer");
    await watch.phone.page.locator(".bubble", { hasText: LAST_MESSAGE }).waitFor();
  });
}

/** It ends on the finished workout. */
async function train(watch: Stopwatch): Promise<void> {
  await watch.tap(button(t.startWorkout), ".dock", "Start the workout, straight after the app");
  watch.note("Longest freeze between Today and the workout", await watch.longestTaskMs());
  for (let set = 0; set < SETS_A_ROUND; set++) {
    const lacksLoad = await watch.phone.page.locator(".dock .primary").textContent() === t.enterLoad;
    if (lacksLoad) await watch.tap(button(t.more(t.load)), button(t.logSet));
    // A second tap within 350 ms would be taken for a slip of the thumb.
    await watch.phone.page.waitForTimeout(350);
    await watch.tap(".dock .primary", ".set.done", SET);
  }
  await watch.phone.page.reload();
  watch.note("Reload in the middle of a workout", await watch.startMs());
  await watch.tap(button(t.optionsFor("")), "dialog li", "Technique and options");
  await watch.tap(`dialog ${button(t.swap)}`, `dialog ${button(t.restOfBlock)}`, "Swaps for an exercise");
  await watch.phone.page.keyboard.press("Escape");
  await watch.tap(button(t.addExercise), "dialog .item", "The list of exercises");
  await watch.tap("dialog input", `dialog .item|${t.createExercise("bank")}`, "Search the exercises", "bank");
  await watch.tap("dialog .item", ".exercise", "Add an exercise");
  await watch.tap(`header ${button(t.finish)}`, "dialog .primary");
  await watch.tap("dialog .primary", ".logged", "Finish the workout, to its summary");
}

/** It deletes the finished workout, so that the next round finds the same day. */
async function lookAtProgress(watch: Stopwatch): Promise<void> {
  await watch.tap(button(t.edit), ".exercise", "Open a workout to correct it");
  await watch.tap(`header ${button(t.save)}`, "dialog .primary");
  await watch.tap("dialog .primary", ".logged", "Save the correction");
  await watch.tap(BACK, "nav");
  await watch.tap(link("progress"), ".check .meter", "Progress");
  await watch.tap(link("lift"), `h2|${t.records}`, "A lift's chart and records");
  await watch.tap(BACK, "nav");
  await watch.tap(link("history"), "input", "History");
  await watch.tap("input", ".empty", "Search the history", "zebra");
  await watch.tap("input", link("session"), undefined, "");
  await watch.tap(link("session"), ".logged", "A past workout");
  await watch.tap(button(t.deleteWorkout), heading(t.history), "Delete a workout");
  await watch.tap(BACK, "nav");
}

async function lookAtPlan(watch: Stopwatch): Promise<void> {
  const visit = async (target: string, shown: string, name: string) => {
    await watch.tap(target, shown, name);
    await watch.tap(BACK, "nav");
  };
  await watch.tap(link("today"), ".slot", "Today, from another tab");
  await watch.tap(button(t.checkIn), "dialog", "The readiness check");
  await watch.phone.page.keyboard.press("Escape");
  await visit(button(t.settings), heading(t.settings), "Settings");
  await watch.tap('nav [href="#/plan"]', link("setup"), "Plan");
  await visit(link("block"), ".finding", "About the block");
  await watch.tap(link("setup"), ".adding", "Setup and limits");
  await watch.tap(`footer ${button(t.save)}`, "nav", "Save the setup");
  await watch.tap(link("planned"), ".slot", "A planned workout");
  await watch.tap(button(t.move), "dialog", "The days to move a workout to");
  await watch.phone.page.keyboard.press("Escape");
  await watch.tap(button(t.skip), `header|${t.standings.skipped}`, "Skip a workout");
  await watch.tap(".toast button", ".pair button:enabled", "Undo the skip");
  await watch.tap(BACK, "nav");
}

async function chat(watch: Stopwatch): Promise<void> {
  await watch.tap(link("coach"), ".composer", "Coach");
  await watch.tap("textarea", ".composer button:enabled", "Type into the chat", "Was steht heute an?");
  await watch.tap(
    ".composer button",
    ".bubble.user + .bubble.assistant",
    "A chat message, to the built-in coach's reply",
  );
  await watch.tap(button(t.whatCoachKnows), `h2|${t.coachNotes}`, "What the coach knows");
  await watch.tap(BACK, "nav");
}

async function review(watch: Stopwatch, host: TestAthlete): Promise<void> {
  await watch.tap('nav [href="#/plan"]', link("setup"));
  await watch.tap(button(t.askForNextBlock), "dialog .primary");
  await watch.tap("dialog .primary", link("review"), "Ask for a block, to its arrival (once)");
  await watch.tap(link("review"), ".slot", "Review the block (once)");
  await watch.tap("footer .primary", heading(t.tabs.today), "Accept the block (once)");
  await proposeSetup(host, { ...host.setup, sessionMinutes: 40 });
  await watch.phone.sees(t.draftReady);
  await watch.tap(link("draft"), `footer .primary:enabled|${t.acceptSetup}`, "Review a setup (once)");
  await watch.tap("footer .primary", "nav", "Accept the setup (once)");
}

/** The file to import is as long as the history, which it doubles. */
async function moveData(watch: Stopwatch, file: string, years: number): Promise<void> {
  const { page } = watch.phone;
  await watch.phone.visit("settings");
  for (const format of ["CSV", "JSON"]) {
    const row = page.locator("button", { hasText: t.exportAs(format) });
    await row.waitFor();
    await watch.time(
      `Export as ${format} (once)`,
      () => Promise.all([page.waitForEvent("download"), row.dispatchEvent("click")]),
    );
  }
  await watch.tap(link("import"), "input[type=file]", "The import screen (once)");
  Deno.writeTextFileSync(file, strongExportOf(years));
  await watch.time("Preview a Strong export (once)", async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.locator("footer .primary:enabled").waitFor();
  });
  await watch.tap("footer .primary", ".sparkline", "Import the export, to Progress (once)");
}
