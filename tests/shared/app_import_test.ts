import assert from "node:assert/strict";
import { hostWithAthlete } from "../browser/athlete.ts";
import { Phone } from "../browser/browser.ts";

const exported = (name: string) => Deno.readTextFile(new URL(`../../../shared/data/history/${name}`, import.meta.url));

Deno.test("real exports are imported in the app, reach the host, and are drawn as charts", async () => {
  await using host = await hostWithAthlete({ years: 0 });
  await using phone = await Phone.paired(host);
  await phone.tap("Progress", "Import from Strong or Hevy");
  await phone.chooseFile(await exported("strong-comma.csv"));
  await phone.sees("1,903");
  assert.ok(await phone.control("Answer the question first").isDisabled());
  await phone.tap("lb", "Import 86 workouts");
  await phone.sees("All workouts (86)");
  await phone.sees(/^6 September 2021 · \d+ sets/);

  await phone.tap("Import from Strong or Hevy");
  await phone.chooseFile(await exported("strong-2025.csv"));
  await phone.sees("868");
  await phone.tap("Import 47 workouts", "Import from Strong or Hevy");
  await phone.chooseFile(await exported("strong-2025.csv"));
  await phone.sees("Nothing new to import");

  await phone.visit("lift/bench_press");
  const chart = phone.page.getByRole("slider", { name: "Estimated 1RM" });
  assert.ok((await chart.locator("polyline").getAttribute("points"))!.split(" ").length > 5);
  const newest = await chart.getAttribute("aria-valuetext");
  assert.match(newest!, /^[\d.]+ kg, /);
  await chart.tap({ position: { x: 8, y: 80 } });
  await chart.and(phone.page.locator("[aria-valuenow='0']")).waitFor();

  await phone.isSynced();
  const sessions = (await host.held()).history.all();
  assert.equal(sessions.flatMap(({ exercises }) => exercises.flatMap(({ sets }) => sets)).length, 1903 + 868);
});
