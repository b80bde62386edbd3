import assert from "node:assert/strict";
import { freshCheckout } from "../stand_ins/checkout.ts";
import { eventually, TestHost } from "../stand_ins/host.ts";
import { Phone } from "./browser.ts";

const MOST_QUESTIONS = 20;

/** Taps the first choice of every question until the coach has drafted a setup. */
async function answerByFirstChoices(phone: Phone): Promise<void> {
  const choice = phone.page.getByRole("group", { name: "Suggested replies" }).getByRole("button").first();
  const review = phone.control("Review the setup");
  const answers = phone.page.locator(".bubble.assistant");
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    await choice.or(review).first().waitFor();
    if (await review.isVisible()) return;
    const before = await answers.count();
    await choice.tap();
    await eventually(async () => await answers.count() > before, "the coach's answer");
  }
  assert.fail("Onboarding does not end");
}

Deno.test("in a fresh copy, the run command leads to an accepted block that survives a restart", async () => {
  await using copy = await freshCheckout();
  await using host = await TestHost.start({ command: [Deno.execPath(), "task"], cwd: copy.path });
  assert.ok(host.output.includes(`${host.url}/t4l/`));

  await using phone = await Phone.open(host);
  await host.type(await phone.command());
  await phone.sees("Built-in coach");
  await answerByFirstChoices(phone);
  await phone.tap("Review the setup", "Accept and plan my block", "Review the block");
  await phone.sees(/\d+ checks passed/);
  await phone.tap("Accept block", "Plan");
  await phone.sees("Week 4");
  const plan = await phone.page.getByRole("main").innerText();
  await phone.isSynced();

  await host.restart();
  await phone.restart();
  await phone.tap("Plan");
  await phone.sees("Week 4");
  assert.equal(await phone.page.getByRole("main").innerText(), plan);

  // A device that has stored nothing shows that the host has kept it too.
  await using other = await Phone.paired(host);
  await other.tap("Plan");
  await other.sees("Week 4");
  assert.equal(await other.page.getByRole("main").innerText(), plan);
});

Deno.test("with the built-in coach, a draft can be rejected and mended in chat", async () => {
  await using host = await TestHost.start();
  await using phone = await Phone.paired(host);
  await answerByFirstChoices(phone);
  await phone.tap("Review the setup", "Change my setup in chat");
  await phone.page.getByRole("group", { name: "Suggested replies" }).waitFor();
  await answerByFirstChoices(phone);
  await phone.tap("Review the setup", "Accept and plan my block", "Review the block", "Accept block");
  await phone.sees(/Rest day|Start workout/);
});
