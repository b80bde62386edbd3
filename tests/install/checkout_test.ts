import assert from "node:assert/strict";
import { join } from "node:path";
import { freshCheckout } from "../stand_ins/checkout.ts";
import { TestHost } from "../stand_ins/host.ts";
import { TestPhone } from "../stand_ins/phone.ts";
import { argumentsOf, childrenOf } from "../stand_ins/processes.ts";

const commandIn = (checkout: string) => [Deno.execPath(), "run", "-A", join(checkout, "tasks", "main.ts")];
const serviceOf = async (host: TestHost) => (await (await fetch(`${host.url}/health`)).json()).service;

async function entriesOf(host: TestHost) {
  const { server, agent } = await childrenOf(host.process!.pid);
  return Promise.all([server!, agent!].map(async (pid) => (await argumentsOf(pid)).at(-1)));
}

Deno.test("a checkout builds its children once, and again after a change that kept the file's date", async () => {
  await using copy = await freshCheckout();
  await using host = await TestHost.start({ command: commandIn(copy.path) });
  const bundles = ["server", "agent"].map((name) => join(copy.path, "dist", name, "main.js"));
  const builtAt = () => bundles.map((path) => Deno.statSync(path).mtime);
  assert.deepEqual(await entriesOf(host), bundles);
  const first = builtAt();
  await host.restart();
  assert.deepEqual(builtAt(), first);

  const source = join(copy.path, "server", "dispatch.ts");
  const { mtime } = Deno.statSync(source);
  Deno.writeTextFileSync(source, Deno.readTextFileSync(source).replace("t4l-server", "t4l-edited"));
  Deno.utimeSync(source, mtime!, mtime!);
  await host.restart();
  assert.equal(await serviceOf(host), "t4l-edited");
  assert.deepEqual(builtAt()[1], first[1]);
});

Deno.test("a checkout that cannot be built says so, and coaches from its sources", async () => {
  await using copy = await freshCheckout();
  Deno.writeTextFileSync(join(copy.path, "dist"), "");
  await using host = await TestHost.start({ command: commandIn(copy.path) });
  assert.match(host.output, /The server could not be built.*runs from its sources/);
  assert.deepEqual(await entriesOf(host), ["server", "agent"].map((name) => join(copy.path, name, "main.ts")));
  assert.equal((await (await TestPhone.paired(host)).startOnboarding()).role, "assistant");
});
