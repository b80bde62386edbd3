import assert from "node:assert/strict";
import { exportCsv } from "../../core/history/export.ts";
import { hostWithAthlete } from "./athlete.ts";
import { Phone } from "./browser.ts";

Deno.test("an export straight after a start holds every workout of several years, once", async () => {
  await using host = await hostWithAthlete({ years: 3 });
  await using phone = await Phone.paired(host);
  await phone.page.reload();
  await phone.tap("Settings");
  assert.ok(await phone.download(/^Export as CSV/) === exportCsv(host.sessions));
  assert.deepEqual(JSON.parse(await phone.download(/^Export as JSON/)).sessions, host.sessions);
  await phone.lacks("Loading…");
});

Deno.test("a long chat is read back to its start, and each page keeps the reader's place", async () => {
  await using host = await hostWithAthlete();
  const contents = Array.from({ length: 240 }, (_, index) => `Message ${index}.`);
  for (const content of contents) await host.tool("write_chat_reply", { content });
  await using phone = await Phone.paired(host);
  await phone.visit("coach");
  await phone.sees("Message 239.");
  const bubbles = phone.page.locator(".bubble");
  assert.equal(await bubbles.count(), 30);
  await host.tool("write_chat_reply", { content: "One more." });
  contents.push("One more.");
  await phone.sees("One more.");
  assert.equal(await bubbles.count(), 31, "what is on screen stays");
  while (await bubbles.count() < contents.length) {
    const count = await bubbles.count();
    const first = phone.page.getByText(await bubbles.first().innerText());
    await phone.control("Earlier messages").scrollIntoViewIfNeeded();
    const before = (await first.boundingBox())!.y;
    await phone.tap("Earlier messages");
    await bubbles.nth(count).waitFor();
    assert.ok(Math.abs((await first.boundingBox())!.y - before) < 2, `after ${count} messages`);
  }
  assert.deepEqual(await bubbles.allInnerTexts(), contents);
  await phone.lacks("Earlier messages");
});

Deno.test("back from a past workout, the history has its search, its length and its place", async () => {
  await using host = await hostWithAthlete({ years: 2 });
  await using phone = await Phone.paired(host);
  await phone.tap("Progress", /^All workouts/);
  await phone.fill("Search titles, notes and exercises", "squat");
  await phone.tap("Show more");
  const row = phone.page.locator("a.item").nth(100);
  await row.scrollIntoViewIfNeeded();
  const before = [await row.innerText(), await row.boundingBox()];
  await row.tap();
  await phone.sees("Do it again");
  await phone.tap("Back");
  assert.deepEqual([await row.innerText(), await row.boundingBox()], before);
  await phone.tap("Back", /^All workouts/);
  assert.equal(await phone.page.getByRole("textbox").inputValue(), "");
});
