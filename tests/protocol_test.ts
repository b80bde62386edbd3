// What the conformance cases cannot reach: the passing of time, our additions, and where we differ on purpose.
import assert from "node:assert/strict";
import { join } from "node:path";
import { instantField } from "../core/protocol/fields.ts";
import { LIMITS } from "../core/protocol/limits.ts";
import { openForCommand, revokeDevice } from "../server/mod.ts";
import { foreignBundle, ownBundle, recordOf } from "./stand_ins/bundles.ts";
import { generateSessions } from "./stand_ins/history.ts";
import { eventually, OWNER } from "./stand_ins/host.ts";
import { sampleDraft } from "./stand_ins/proposals.ts";
import { headOf, openSocket } from "./stand_ins/raw_http.ts";
import { localServer } from "./stand_ins/server.ts";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

Deno.test("a code is good for ten minutes, a token for 180 days, and a result until it is acknowledged", async () => {
  await using server = await localServer();
  const [late, phone] = [server.newPhone(), await server.pairedPhone()];
  const { body: pairing } = await late.requestPairing();
  await server.rpc("write_athlete_setup_draft", { payload: sampleDraft() });
  server.clock.now += 10 * MINUTE;
  assert.deepEqual([(await server.confirm(pairing.code)).error, (await late.completePairing(pairing)).error], [
    "pairing_expired",
    "pairing_expired",
  ]);
  server.clock.now += 179 * DAY;
  assert.equal((await phone.pending()).length, 1);
  server.clock.now += DAY;
  assert.equal((await phone.call("GET", "/v1/session")).error, "expired_device_token");
  await phone.pair();
  assert.equal((await phone.pending()).length, 1);
});

Deno.test("wrong codes lock their sender for ten minutes, and no request that they do not name", async () => {
  const second = "matrix:default:@me:example.org";
  await using server = await localServer({ owners: [OWNER, second] });
  const phone = server.newPhone();
  const { body: first } = await phone.requestPairing();
  const errors = [];
  for (let guess = 0; guess < 5; guess++) errors.push((await server.confirm("2222-2222")).error);
  assert.deepEqual(errors, [...Array(4).fill("pairing_not_found"), "confirmation_locked"]);
  assert.equal((await server.confirm(first.code)).error, "confirmation_locked");
  assert.equal((await phone.completePairing(first)).body.failedAttempts, 0);
  assert.equal((await server.confirm(first.code, " MATRIX:default:@ＭＥ:example.org ")).status, 200);

  server.clock.now += 10 * MINUTE;
  const { body: next } = await phone.requestPairing();
  assert.equal((await phone.completePairing(first)).error, "pairing_unavailable");
  assert.equal((await server.confirm(next.code)).status, 200);
});

Deno.test("the database alone reveals no token and no code", async () => {
  await using server = await localServer();
  const phone = server.newPhone();
  const { code } = await phone.pair();
  const bytes = ["", "-wal"].map((suffix) => Deno.readTextFileSync(join(server.dataDir, `host.sqlite${suffix}`)))
    .join();
  assert.ok(bytes.includes(phone.deviceId));
  for (const secret of [phone.token.split(".")[2], code, code.replace("-", ""), server.host.tokenSecret]) {
    assert.ok(!bytes.includes(secret));
  }
});

Deno.test("a flood of pairing requests is bounded, is limited by address, and does not push out a phone that waits", async () => {
  await using server = await localServer();
  const owner = server.newPhone();
  const { body: pairing } = await owner.requestPairing();
  const request = (headers = {}) => {
    const body = JSON.stringify({
      devicePublicKey: crypto.getRandomValues(new Uint8Array(32)).toBase64({ alphabet: "base64url" }),
      deviceName: "x",
      platform: "x",
    });
    return owner.send({ method: "POST", path: "/v1/pairing/requests", headers, body });
  };
  for (let second = 0; second < LIMITS.openPairings / 100 + 2; second++) {
    server.clock.now += 1000;
    await Promise.all(Array.from({ length: 100 }, () => request()));
    await owner.completePairing(pairing);
  }
  assert.equal(server.host.db.value("SELECT count(*) FROM pairings"), LIMITS.openPairings);
  assert.equal((await server.confirm(pairing.code)).status, 200);

  const fromOne = await Promise.all(Array.from({ length: 31 }, () => request({ "x-forwarded-for": "192.0.2.7" })));
  assert.equal(fromOne.filter(({ status }) => status === 429).length, 1);
  server.clock.now += 2 * DAY;
  await request({ "x-forwarded-for": "192.0.2.7" });
  assert.equal(server.host.db.value("SELECT count(*) FROM pairings"), 1);
});

Deno.test("old nonces are pruned, but not while their proof could still be fresh", async () => {
  await using server = await localServer();
  const phone = await server.pairedPhone();
  phone.now = () => server.clock.now + 119_000;
  const ahead = phone.prepare("GET", "/v1/session");
  await phone.send(ahead);
  server.clock.now += 235_000;
  await phone.status();
  assert.equal((await phone.send(ahead)).error, "replayed_device_proof");
  server.clock.now += 10 * MINUTE;
  await phone.status();
  assert.equal(Deno.readTextFileSync(join(server.dataDir, "nonces.txt")).trim().split("\n").length, 1);
});

Deno.test("a nonce is spent for the phone that used it, and for no other", async () => {
  await using server = await localServer();
  const [one, other] = [await server.pairedPhone(), await server.pairedPhone()];
  const statuses = [];
  for (const phone of [one, other, one]) {
    statuses.push((await phone.send(phone.prepare("GET", "/v1/session", undefined, "A".repeat(24)))).status);
  }
  assert.deepEqual(statuses, [200, 200, 409]);
});

Deno.test("a time may be written in any of ISO 8601's ways", () => {
  const good = ["2027-01-02T08:00:00.5+0100", "2027-01-02T08:00", "20270102T080000Z", "2026-W53-6T08", "2027-002T08Z"];
  const bad = ["2027-02-30T08:00", "2027-01-02T25:00", "2027-W00-1T08", "2027-W54-1T08", "2027-367T08", "yesterday"];
  assert.deepEqual([...good, ...bad].filter((time) => instantField.safeParse(time).success), good);
});

Deno.test("a start under another agent id says which one its phones were paired with", async () => {
  const dataDir = Deno.makeTempDirSync();
  const warningsOf = async (id: string) => {
    await using server = await localServer({ dataDir, agent: { id, name: "Coach", runtime: "openclaw" } });
    if (id === "coach") await server.pairedPhone();
    return server.logs.filter((line) => line.includes("warning")).join();
  };
  assert.deepEqual([await warningsOf("coach"), await warningsOf("coach")], ["", ""]);
  assert.match(await warningsOf("main"), /--agent-id coach$/);
  Deno.removeSync(dataDir, { recursive: true });
});

Deno.test("long polls answer as soon as there is news, and with none when their wait is over", async () => {
  await using server = await localServer();
  const phone = await server.pairedPhone();
  const { version } = await phone.status();
  const polls = [
    "/v1/chat/messages?since=0&wait=50",
    "/v2/results/pending?wait=50",
    `/v2/coach/status?seen=${version}&wait=50`,
  ]
    .map((path) => phone.ok("GET", path));
  assert.deepEqual(await phone.ok("GET", "/v1/chat/messages?since=7&wait=1"), { messages: [], latestSeq: 7 });
  await server.rpc("write_chat_reply", { content: "Hello" });
  await server.rpc("write_athlete_setup_draft", { payload: sampleDraft() });
  const [chat, results, status] = await Promise.all(polls);
  assert.deepEqual([chat.messages.length, results.results.length, status.results], [1, 1, results.results]);
  assert.equal((await phone.call("GET", "/v2/results/pending?wait=soon")).status, 400);
});

Deno.test("a bundle reads back as it was sent, and replaces only the revision that it names", async () => {
  await using server = await localServer();
  const phone = await server.pairedPhone();
  assert.equal((await phone.call("GET", "/v2/context/bundle")).status, 404);
  const first = { ...foreignBundle({ state: { kept: { weightKg: 80 } } }), replacesRevision: "none" };
  await phone.putBundle(first);
  assert.deepEqual(await phone.ok("GET", "/v2/context/bundle"), JSON.parse(JSON.stringify(first)));
  assert.equal(
    (await phone.call("PUT", "/v2/context/bundle", { ...ownBundle(), replacesRevision: "none" })).status,
    409,
  );
  await phone.putBundle({ ...ownBundle(), replacesRevision: first.contextRevision });
  await phone.putBundle(first);

  const { status, error } = await phone.call(
    "PUT",
    "/v2/context/bundle",
    ownBundle({ state: { memory: { appliedOffers: [{ seq: "one" }] } } }),
  );
  assert.deepEqual([status, error.split(":")[0]], [400, "contexts.accepted_state.memory.appliedOffers.0.seq"]);
});

Deno.test("the log stores each record once, and all of an upload or none", async () => {
  await using server = await localServer();
  const phone = await server.pairedPhone();
  const [a, b, c] = generateSessions({ years: 1, until: "2026-12-31" }).map(recordOf);
  await phone.ok("POST", "/v2/log", { records: [a, b, a] });
  const { status, error } = await phone.call("POST", "/v2/log", { records: [c, { ...c, id: "" }] });
  assert.deepEqual([status, error.startsWith("records.1.id")], [400, true]);
  await phone.ok("POST", "/v2/log", { records: [b, c] });
  assert.deepEqual(await phone.ok("GET", "/v2/log?since=1"), { records: [b, c], latestSeq: 3 });
});

Deno.test("past the cap on connections, strangers give way and phones do not", async () => {
  await using server = await localServer();
  const phone = await server.pairedPhone();
  const waiting = phone.ok("GET", "/v1/chat/messages?wait=50");
  await phone.status();
  const strangers = [];
  for (let count = 0; count < LIMITS.connections + 20; count++) strangers.push((await openSocket(server.url)).resume());
  await eventually(() => strangers.slice(0, 20).every(({ destroyed }) => destroyed), "the oldest to be dropped");
  await phone.say("Still here");
  assert.equal((await waiting).messages.length, 1);
  for (const socket of strangers) socket.destroy();
});

Deno.test("past the cap on open requests comes a 503 with a time to retry", async () => {
  await using server = await localServer();
  const phone = await server.pairedPhone();
  const polls = [];
  for (let count = 0; count < LIMITS.openRequests; count++) {
    polls.push(await openSocket(server.url));
    polls.at(-1).write(headOf(phone.prepare("GET", "/v1/chat/messages?wait=50")));
  }
  const busy = await eventually(async () =>
    [await phone.call("GET", "/v1/session")].find(({ status }) => status === 503)
  );
  assert.equal(busy.headers.get("retry-after"), "1");
  for (const socket of polls) socket.destroy();
  await eventually(async () => (await phone.call("GET", "/v1/session")).status === 200, "the polls to be let go");
});

Deno.test("the chat is read in pages, or from its newest few messages", async () => {
  await using server = await localServer();
  const phone = await server.pairedPhone();
  for (const content of "abcde") await phone.say(content);
  const read = async (query) => {
    const { messages, hasMore } = await phone.ok("GET", `/v1/chat/messages?${query}`);
    return messages.map(({ content }) => content).join("") + (hasMore ? "+" : "");
  };
  const queries = ["limit=2", "newest=2", "newest=9", "newest=3&since=4", "newest=3&limit=2"];
  assert.deepEqual(await Promise.all(queries.map(read)), ["ab+", "de", "abcde", "e", "cd+"]);
});

Deno.test("a phone in use is shut out at its next request, whether it or another process revoked it", async () => {
  await using server = await localServer();
  const phones = [await server.pairedPhone(), await server.pairedPhone(), await server.pairedPhone()];
  const errors = () => Promise.all(phones.map(async (phone) => (await phone.call("GET", "/v1/session")).error));
  assert.deepEqual(await errors(), [undefined, undefined, undefined]);
  await phones[0].ok("DELETE", `/v1/devices/${phones[0].deviceId}`);
  assert.deepEqual(await errors(), ["invalid_device_token", undefined, undefined]);
  using db = openForCommand(server.dataDir);
  revokeDevice(db, server.dataDir, phones[1].deviceId, server.clock.now);
  assert.deepEqual(await errors(), ["invalid_device_token", "invalid_device_token", undefined]);
});
