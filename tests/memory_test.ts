import assert from "node:assert/strict";
import { join } from "node:path";
import { TRIM_VARIABLE } from "../tasks/launcher/trim.ts";
import { foreignBundle } from "./stand_ins/bundles.ts";
import { eventually, TestHost } from "./stand_ins/host.ts";
import { TestPhone } from "./stand_ins/phone.ts";
import { childrenOf } from "./stand_ins/processes.ts";

Deno.test("once work has stopped, the server gives memory back, and no process ends for it", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  await using host = await TestHost.start({ env: { [TRIM_VARIABLE]: "1" } });
  const children = await childrenOf(host.process!.pid);
  const phone = await TestPhone.paired(host);
  await phone.startOnboarding();
  const heldBy = (pid?: number) =>
    Number(/^RssAnon:\s+(\d+)/m.exec(Deno.readTextFileSync(join("/proc", `${pid}`, "status")))![1]);
  // Past the trim that follows the start.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const before = heldBy(children.server);
  const filler = Array.from({ length: 100_000 }, (_, index) => ({ note: `Set ${index}` }));
  await phone.putBundle(foreignBundle({ state: { training: { filler } } }));
  const peak = heldBy(children.server);
  await eventually(() => heldBy(children.server) < (before + peak) / 2, "the server to give memory back", 15_000);
  assert.deepEqual(await childrenOf(host.process!.pid), children);
});
