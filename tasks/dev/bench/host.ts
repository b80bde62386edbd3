import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { localDate } from "../../../core/calendar.ts";
import type { LogPage } from "../../../core/protocol/status.ts";
import type { ActiveBlock } from "../../../core/training/block.ts";
import { readBlock } from "../../../core/training/read_block.ts";
import { ownBundle, recordOf, uploadSessions } from "../../../tests/stand_ins/bundles.ts";
import { generateSessions } from "../../../tests/stand_ins/history.ts";
import { TestHost } from "../../../tests/stand_ins/host.ts";
import { TestPhone } from "../../../tests/stand_ins/phone.ts";
import { sampleDraft } from "../../../tests/stand_ins/proposals.ts";
import { TRIM_VARIABLE } from "../../launcher/trim.ts";
import { withInstalled } from "./installed.ts";
import { cpuPercent, privateDeno, pssMb } from "./memory.ts";
import { MESSAGES_A_YEAR, type Note, rowsBySize } from "./sizes.ts";
import { medianMs, type Row } from "./timing.ts";

const ROUNDS = 21;
const FEW_ROUNDS = 5;
const MEMORY_MB = 120;
const STARTED = "Memory of run, just started on an empty folder";
const IN_TURN = "Memory of run after that turn";
const BUSY = "Memory of run after those turns";
const IDLE = "Memory of run when idle";
const QUESTIONS = [
  "What is on today?",
  "What is my best squat?",
  "How much did I lift last month?",
  "How is my mission going?",
];

async function timeRoutes(
  host: TestHost,
  phone: TestPhone,
  time: (name: string, work: (round: number) => unknown) => Promise<unknown>,
) {
  const { seq } = await phone.ask("Hello");
  const { logSeq } = await phone.status();
  const reads = {
    "GET session": "/v1/session",
    "GET status": "/v2/coach/status",
    "GET new messages": `/v1/chat/messages?since=${seq - 2}`,
    "GET pending results": "/v2/results/pending",
    "GET newest bundle": "/v2/context/bundle",
    "GET new log records": `/v2/log?since=${logSeq}`,
    "GET notes": "/v2/coach/notes",
    "GET last brief": "/v2/coach/brief",
  };
  for (const [name, path] of Object.entries(reads)) await time(name, () => phone.ok("GET", path));
  await time("GET manifest", () => phone.send({ method: "GET", path: "/.well-known/t4l-agent", headers: {} }));
  await time("POST pairing request", () => new TestPhone(host).requestPairing());
  const tools = {
    get_pending_chat_messages: {},
    get_recent_chat_messages: {},
    get_coaching_notes: {},
    get_planning_context: {},
    write_coaching_notes: { payload: { athleteRequests: [{ text: "Short Fridays" }] } },
    write_chat_reply: { content: "Keep the same load." },
  };
  for (const [name, args] of Object.entries(tools)) await time(`MCP ${name}`, () => host.tool(name, args));
  await time(
    "MCP write_athlete_setup_draft",
    (round) => host.tool("write_athlete_setup_draft", { payload: sampleDraft(`draft_${round}`) }),
  );
  await time("GET a result and acknowledge it", () => phone.draft());
}

async function timeCommands(host: TestHost, t4l: string[], note: Note): Promise<void> {
  const command = async (...words: string[]) => {
    const { success } = await new Deno.Command(t4l[0] ?? "", {
      args: [...t4l.slice(1), ...words, "--data-dir", host.dataDir],
    }).output();
    if (!success) throw new Error(`t4l ${words[0]} failed`);
  };
  const time = async (name: string, work: (round: number) => unknown) => note(name, await medianMs(FEW_ROUNDS, work));
  const file = join(host.home, "copy.backup");
  const codes = await Promise.all(
    Array.from({ length: FEW_ROUNDS }, async () => (await new TestPhone(host).requestPairing()).body.code),
  );
  await time("t4l connect", (round) => command("connect", codes[round] ?? ""));
  await time("t4l devices", () => command("devices"));
  await time("t4l doctor", () => command("doctor"));
  await time("t4l backup", () => command("backup", file, "--force"));
  await host.stop();
  await time("t4l restore", () => command("restore", file));
  note("Database", Deno.statSync(file).size / 1e6, "MB");
}

async function measureHost(t4l: string[], years: number, note: Note): Promise<void> {
  const time = async (name: string, work: (round: number) => unknown, rounds = ROUNDS) =>
    note(name, await medianMs(rounds, work));
  await using host = await TestHost.start({ command: t4l, env: { [TRIM_VARIABLE]: "1" } });
  const memory = () => pssMb(host.process?.pid ?? 0);
  await sleep(1500);
  note(STARTED, memory(), "MB PSS");
  const phone = await TestPhone.paired(host);
  const today = localDate(Date.now(), "UTC");
  const sessions = years ? generateSessions({ years, until: today }) : [];
  let question = await phone.startOnboarding();
  await time("A tap in onboarding, to its reply", async () => question = await phone.tap(question), 9);
  await phone.putBundle(ownBundle());
  await time("Upload the whole log", () => uploadSessions(phone, sessions), 1);
  for (let count = 0; count < years * MESSAGES_A_YEAR; count++) {
    await host.tool("write_chat_reply", { content: `Set ${count} looked good.` });
  }

  await host.stop();
  await time("t4l run, to its first reply", async () => {
    await host.start();
    await phone.ask("What is on today?");
  }, 1);
  let active: ActiveBlock | undefined;
  await time("A block request, to its plan on the phone", async (round) => {
    await phone.putBundle(ownBundle({ request: { requestId: `request_${round}` } }));
    active = { block: readBlock((await phone.plan()).block), startDate: today, edits: [] };
  }, FEW_ROUNDS);
  await time("PUT a bundle with its block", () => phone.putBundle(ownBundle({ active })));
  await time(
    "A chat message, to its reply",
    (round) => phone.ask(QUESTIONS[round % QUESTIONS.length] ?? ""),
    4 * ROUNDS,
  );
  note(BUSY, memory(), "MB PSS");
  // V8 collects garbage for a while after the last work.
  await sleep(60_000);
  note("CPU of run when idle", await cpuPercent(host.process?.pid ?? 0, 20), "%");
  note(IDLE, memory(), "MB PSS");
  await time("The first chat message after a rest, to its reply", () => phone.ask("What is on today?"), 1);
  note(IN_TURN, memory(), "MB PSS");

  const [workout] = generateSessions({ years: 1, until: today }).slice(-1).map(recordOf);
  await time(
    "POST a finished workout",
    (round) => phone.ok("POST", "/v2/log", { records: [{ ...workout, id: `record_${round}` }] }),
  );
  await time("Download the whole log", async () => {
    for (let page: Partial<LogPage> = { hasMore: true, latestSeq: 0 }; page.hasMore;) {
      page = await phone.ok("GET", `/v2/log?since=${page.latestSeq}`);
    }
  }, 1);
  await timeRoutes(host, phone, time);
  await timeCommands(host, t4l, note);
}

/** The installed host with the built-in coach, for a new athlete, and with 5 and 50 years of workouts and chat. */
export function measure(): Promise<Row[]> {
  return withInstalled((args, folder) => {
    const t4l = [privateDeno(folder), ...args];
    return rowsBySize(
      (years, note) => measureHost(t4l, years, note),
      Object.fromEntries([STARTED, BUSY, IDLE, IN_TURN].map((name) => [name, MEMORY_MB])),
    );
  });
}
