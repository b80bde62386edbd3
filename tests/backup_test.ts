import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createLogger } from "../core/logger.ts";
import { backUpDaily, dailyBackups } from "../server/database/backups.ts";
import { MIGRATIONS } from "../server/database/migrations.ts";
import { openForServing } from "../server/database/open.ts";
import { t4l, TestHost } from "./stand_ins/host.ts";
import { TestPhone } from "./stand_ins/phone.ts";
import { localServer } from "./stand_ins/server.ts";

const quiet = createLogger("test", "critical", () => {});

for (const state of ["sound", "damaged"]) {
  Deno.test(`restoring over a ${state} database revives no revoked phone and rewinds no seq`, async () => {
    await using host = await TestHost.start({ mode: "serve" });
    const [phone, lost] = [await TestPhone.paired(host), await TestPhone.paired(host)];
    await phone.say("Kept");
    const { epoch } = await phone.status();
    const file = join(host.home, "copy.backup");
    assert.equal((await host.command("backup", file)).code, 0);
    assert.equal(Deno.statSync(file).mode & 0o777, 0o600);
    const { seq } = await phone.say("After the backup");
    const newer = await TestPhone.paired(host);
    await host.command("devices", "revoke", lost.deviceId);

    assert.match((await host.command("restore", file)).stderr, /is running/);
    await host.stop("SIGKILL");
    if (state === "damaged") Deno.writeTextFileSync(join(host.dataDir, "host.sqlite"), "rubbish ".repeat(1000));
    const { code, stdout } = await host.command("restore", file);
    assert.deepEqual([code, existsSync(/kept as (.*)\.$/m.exec(stdout)[1])], [0, true]);

    await host.start();
    assert.ok((await phone.say("After the restore")).seq > seq);
    assert.deepEqual((await phone.messages()).map(({ content }) => content), ["Kept", "After the restore"]);
    assert.notEqual((await phone.status()).epoch, epoch);
    assert.equal((await lost.call("GET", "/v1/session")).status, 401);
    assert.equal((await newer.call("GET", "/v1/session")).status, state === "sound" ? 200 : 401);
  });
}

Deno.test("a backup that is taken while the phone writes is whole, and opens on a new machine", async () => {
  await using host = await TestHost.start({ mode: "serve" });
  const phone = await TestPhone.paired(host);
  const file = join(host.home, "copy.backup");
  const { seq } = await phone.say("Before");
  let isDone = false;
  const copied = host.command("backup", file).finally(() => isDone = true);
  while (!isDone) await phone.say("Meanwhile");
  assert.equal((await copied).code, 0);
  assert.match((await host.command("backup", file)).stderr, /--force/);
  assert.match((await host.command("backup", join(host.dataDir, "host.sqlite"), "--force")).stderr, /host's own file/);

  await using moved = await TestHost.start({
    mode: "serve",
    prepare: async (dataDir) => void await t4l(["restore", file, "--data-dir", dataDir]),
  });
  phone.host = moved;
  const seqs = (await phone.messages()).map((message) => message.seq);
  assert.deepEqual(seqs, Array.from({ length: Math.max(seqs.length, 1) }, (_, index) => seq + index));
});

Deno.test("a wrong file, a newer version and a vanished database are each refused, with nothing changed", async () => {
  await using host = await TestHost.start({ mode: "serve" });
  await host.stop();
  const [path, notes, newer] = [
    join(host.dataDir, "host.sqlite"),
    join(host.home, "notes.txt"),
    join(host.home, "newer.backup"),
  ];
  Deno.writeTextFileSync(notes, "Not a database");
  await host.command("backup", newer);
  {
    using db = new DatabaseSync(newer);
    db.exec(`PRAGMA user_version = ${MIGRATIONS.length + 1}`);
  }
  const before = Deno.readFileSync(path);
  assert.match((await host.command("restore", notes)).stderr, /not a T4L backup/);
  assert.match((await host.command("restore", newer)).stderr, /newer version/);
  assert.deepEqual(Deno.readFileSync(path), before);

  Deno.copyFileSync(newer, path);
  assert.match((await host.command("serve", "--port", "0")).stderr, /newer version/);
  assert.deepEqual(Deno.readFileSync(path), Deno.readFileSync(newer));

  Deno.removeSync(path);
  assert.match((await host.command("serve", "--port", "0")).stderr, /is missing.*t4l restore/);
  assert.ok(!existsSync(path));
});

Deno.test("daily backups rotate, and a migration is backed up first and undone whole if it fails", async () => {
  const dataDir = Deno.makeTempDirSync();
  {
    await using server = await localServer({ dataDir });
    await (await server.pairedPhone()).say("Kept");
    for (let hour = 0; hour < 9 * 24; hour += 12) {
      await backUpDaily(server.host.db, dataDir, Date.UTC(2027, 0, 1, hour));
    }
  }
  assert.deepEqual(
    dailyBackups(dataDir).map((path) => basename(path)),
    [9, 8, 7, 6, 5, 4, 3].map((day) => `daily-2027-01-0${day}.sqlite`),
  );

  const step = "ALTER TABLE messages ADD COLUMN added TEXT";
  await assert.rejects(openForServing(dataDir, quiet, [...MIGRATIONS, `${step}; SELECT * FROM missing`]));
  {
    using db = await openForServing(dataDir, quiet, [...MIGRATIONS, step]);
    assert.deepEqual({ ...db.get("SELECT fields ->> 'content' AS content, added FROM messages") }, {
      content: "Kept",
      added: null,
    });
    using copy = new DatabaseSync(join(dataDir, "backups", `before-version-${MIGRATIONS.length + 1}.sqlite`));
    assert.equal(copy.prepare("PRAGMA user_version").get().user_version, MIGRATIONS.length);
  }
  Deno.removeSync(dataDir, { recursive: true });
});

Deno.test("going back past a migration: a backup replaces a newer version's database, which is kept", async () => {
  await using host = await TestHost.start({ mode: "serve" });
  const [phone, lost] = [await TestPhone.paired(host), await TestPhone.paired(host)];
  const [path, file] = [join(host.dataDir, "host.sqlite"), join(host.home, "copy.backup")];
  await host.command("backup", file);
  const { seq } = await phone.say("On the newer version");
  await host.command("devices", "revoke", lost.deviceId);
  await host.stop();
  {
    using db = new DatabaseSync(path);
    db.exec(`PRAGMA user_version = ${MIGRATIONS.length + 1}`);
  }
  const newer = Deno.readFileSync(path);
  const { stdout, stderr } = await host.command("restore", file);
  assert.equal(stderr, "");
  assert.deepEqual(Deno.readFileSync(/kept as (.*)\.$/m.exec(stdout)[1]), newer);
  await host.start();
  assert.ok((await phone.say("Back again")).seq > seq);
  assert.equal((await lost.call("GET", "/v1/session")).status, 401);
});

Deno.test("a path that cannot work gets one sentence, and the advised command survives a shell", async () => {
  await using host = await TestHost.start({ mode: "serve" });
  await host.stop();
  const [file, pipe] = [join(host.home, "copy.backup"), join(host.home, "pipe")];
  await host.command("backup", file);
  new Deno.Command("mkfifo", { args: [pipe] }).outputSync();
  const failures = await Promise.all([
    t4l(["devices", "--data-dir", file]),
    t4l(["restore", file, "--data-dir", file]),
    host.command("restore", join(file, "inner")),
    host.command("backup", join(file, "inner")),
    host.command("backup", pipe, "--force"),
  ]);
  for (const { code, stderr } of failures) assert.deepEqual([code, stderr.trim().split("\n").length], [1, 1], stderr);
  assert.ok(Deno.statSync(pipe).isFifo);

  const spaced = join(host.home, "my data");
  Deno.renameSync(host.dataDir, spaced);
  Deno.writeTextFileSync(join(spaced, "host.sqlite"), "");
  const { stderr } = await t4l(["serve", "--port", "0", "--data-dir", spaced]);
  assert.ok(stderr.includes(`--data-dir '${spaced}'`), stderr);
});

Deno.test("root cannot leave the host with files that it may not open", { ignore: Deno.uid() !== 0 }, async () => {
  await using host = await TestHost.start({ mode: "serve" });
  const { deviceId } = await TestPhone.paired(host);
  const file = join(host.home, "copy.backup");
  await host.command("backup", file);
  await host.stop();
  const paths = () => [
    host.dataDir,
    ...[...Deno.readDirSync(host.dataDir)].map(({ name }) => join(host.dataDir, name)),
  ];
  for (const path of paths()) Deno.chownSync(path, 1234, 1234);
  assert.equal((await host.command("devices", "revoke", deviceId)).code, 0);
  assert.match((await host.command("restore", file)).stderr, /belongs to another user/);
  assert.deepEqual(paths().filter((path) => Deno.statSync(path).uid !== 1234), []);
});

Deno.test("a first start writes no rollback journal, which a kill would leave in the way of the next", async () => {
  const dataDir = Deno.makeTempDirSync();
  const written = [];
  using watcher = Deno.watchFs(dataDir);
  (await openForServing(dataDir, quiet)).close();
  Deno.writeTextFileSync(join(dataDir, "last"), "");
  for await (const { paths } of watcher) {
    written.push(...paths.map((path) => basename(path)));
    if (written.includes("last")) break;
  }
  Deno.removeSync(dataDir, { recursive: true });
  assert.ok(written.includes("host.sqlite"));
  assert.ok(!written.includes("host.sqlite-journal"));
});
