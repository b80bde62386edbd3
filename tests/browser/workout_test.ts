import assert from "node:assert/strict";
import { slotsOf } from "../../core/training/block.ts";
import { eventually } from "../stand_ins/host.ts";
import { hostWithAthlete, proposeBlock, TODAY } from "./athlete.ts";
import { Phone } from "./browser.ts";
import { weekdayOf } from "../../core/calendar.ts";

const sets = (phone: Phone) => phone.page.getByRole("checkbox");
const dock = (phone: Phone) => phone.page.getByRole("region", { name: "Current set" });

async function secondsLeft(phone: Phone): Promise<number> {
  const [minutes, seconds] = (await phone.page.getByRole("timer").innerText()).split(":").map(Number);
  return 60 * minutes! + seconds!;
}

Deno.test("a whole workout is done offline, with a reload in the middle, and then reaches the host", async () => {
  await using host = await hostWithAthlete();
  await using phone = await Phone.paired(host);
  await phone.isCached();
  await host.stop();
  await phone.context.setOffline(true);
  await phone.page.reload();
  await phone.sees("Offline");

  await phone.tap("Start workout");
  await phone.sees(/0 of \d+ sets/);
  const total = await sets(phone).count();
  const warmups = await phone.page.locator(".exercise").first().getByTitle("Warm-up").count();
  for (let done = 1; done <= warmups; done++) await phone.logSet(done);
  await phone.fill("Load", "102,5");
  await phone.fill("Reps", "7");
  await eventually(async () => await phone.page.locator(".plates").innerText() === "Per side\n20\n20\n1.25", "plates");
  await phone.logSet(warmups + 1);
  await phone.page.getByRole("combobox").selectOption("8.5");
  await phone.sees("Best");
  const rest = await secondsLeft(phone);
  await phone.tap("+15");
  await eventually(async () => await secondsLeft(phone) > rest, "a longer rest");
  const [before, at] = [await secondsLeft(phone), Date.now()];

  await phone.page.reload();
  await phone.sees(`${warmups + 1} of ${total} sets`);
  assert.ok(Math.abs(before - (Date.now() - at) / 1000 - await secondsLeft(phone)) < 2, "the rest goes on");
  assert.equal(await phone.page.getByRole("textbox", { name: "Load" }).inputValue(), "102.5");
  for (let done = warmups + 2; done <= total; done++) {
    if (await phone.control("Enter a load").isVisible()) await phone.fill("Load", "10");
    await phone.logSet(done);
  }
  await phone.tap("Finish workout");
  await phone.fill("Notes", "In the basement");
  await phone.tap("Save");
  await phone.sees("kg lifted");
  await phone.visit("settings");
  await phone.sees("1 change not yet on the host");

  await host.start();
  await phone.context.setOffline(false);
  await phone.isSynced();
  const session = (await host.held()).history.latest(1)[0]!;
  const planned = host.block.workouts.find(({ week, day }) => week === 1 && day === weekdayOf(TODAY))!;
  assert.deepEqual(session.planned, { blockId: host.block.id, workoutId: planned.id, variant: "standard" });
  assert.equal(session.notes, "In the basement");
  assert.deepEqual(
    session.exercises.map(({ exerciseId }) => exerciseId),
    slotsOf(planned.variants.standard).map(({ exerciseId }) => exerciseId),
  );
  assert.equal(session.exercises.flatMap(({ sets }) => sets).length, total);
  assert.deepEqual(session.exercises[0]!.sets[warmups], {
    kind: "work",
    load: { value: 102.5, unit: "kg" },
    reps: 7,
    rpe: 8.5,
  });
});

Deno.test("technique, limits, import and export all work offline", async () => {
  await using host = await hostWithAthlete();
  await using phone = await Phone.paired(host);
  await phone.isCached();
  await host.stop();
  await phone.context.setOffline(true);
  await phone.restart();

  await phone.addLimit("No overhead pressing");
  await phone.visit("progress");
  const csv = await phone.download(/^Export as CSV/);
  await phone.visit("import");
  await phone.chooseFile(csv);
  await phone.sees(`Already in your history: ${host.sessions.length}.`);

  await phone.visit("today");
  await phone.beginFreeWorkout("Goblet squat");
  await phone.tap("Technique and options: Goblet squat");
  await phone.sees("Common mistakes");
  await phone.tap("Swap exercise");
  await phone.fill("Search exercises", "overhead press");
  assert.ok(await phone.control(/^Overhead press .*“No overhead pressing”/).isDisabled());
});

Deno.test("a swap keeps the sets that were done, and a change of plan leaves the running workout alone", async () => {
  await using host = await hostWithAthlete();
  await using phone = await Phone.paired(host);
  await phone.tap("Start workout");
  await phone.page.getByRole("checkbox", { name: "Back squat, Set 1" }).tap();
  await phone.tap("Swap Back squat", "Rest of the block", /^Leg press/);
  await dock(phone).getByText("Leg press").waitFor();
  assert.equal(await phone.page.getByRole("checkbox", { name: /^Back squat/ }).count(), 1);
  assert.equal(await phone.page.getByRole("checkbox", { name: /^Leg press/ }).count(), 2);

  await phone.visit("plan");
  await phone.sees("Rest of the block: Back squat → Leg press");
  await phone.page.locator(".item").getByRole("button", { name: "Undo" }).tap();
  await phone.lacks("Your changes");
  await phone.tap(/^Back to/);
  await dock(phone).getByText("Leg press").waitFor();
});

Deno.test("the check-in picks the variant and says why, and the athlete can overrule it", async () => {
  await using host = await hostWithAthlete();
  await using phone = await Phone.paired(host);
  const picked = (name: RegExp) => phone.page.getByRole("button", { name, pressed: true }).waitFor();
  await picked(/^Standard/);
  await phone.tap("How is today?");
  await phone.fill("Minutes available", "90");
  await phone.tap("High", "Done");
  await picked(/^Extended/);

  const signals = [{ kind: "sleep", level: "low", value: 4.5 }];
  await host.commitTurn({ state: { readiness: { date: TODAY, level: "low", signals } } });
  await picked(/^Short/);
  await phone.sees(/Readiness is low.*4.5 h of sleep/);
  await phone.tap(/^Standard/);
  await phone.sees("Your choice. The suggestion is Short");
  await phone.page.reload();
  await picked(/^Standard/);
});

Deno.test("a timed set counts down, a rest ends with a vibration, and a locked screen puts neither wrong", async () => {
  await using host = await hostWithAthlete({ years: 0 });
  await using phone = await Phone.paired(host);
  await phone.page.clock.install();
  await phone.page.evaluate(() => navigator.vibrate = () => Boolean(document.body.dataset.buzzed = "yes"));
  await phone.beginFreeWorkout("Side plank");
  await dock(phone).getByText("each side").waitFor();
  await phone.fill("Seconds", "60");
  await phone.tap("Timer");
  await phone.sees("Get ready");
  await phone.page.clock.fastForward(43_000);
  await phone.tap("Stop");
  await phone.sees(/^4\d s$/);
  await phone.logSet(1);

  await phone.page.clock.fastForward(60_000);
  await eventually(async () => await secondsLeft(phone) <= 30);
  assert.ok(await secondsLeft(phone) > 20);
  await phone.page.clock.runFor(31_000);
  await phone.page.locator("body[data-buzzed]").waitFor();
  await phone.page.getByRole("timer").waitFor({ state: "detached" });
});

Deno.test("two tabs share one workout, and it is logged once", async () => {
  await using host = await hostWithAthlete();
  await using phone = await Phone.paired(host);
  await phone.tap("Start workout");
  await phone.sees(/0 of \d+ sets/);
  const other = await phone.context.newPage();
  await other.goto(phone.page.url());
  await other.getByText(/0 of \d+ sets/).waitFor();
  await Promise.all([phone.page, other].map((page, tab) =>
    page.getByRole("checkbox").evaluateAll(
      (boxes, tab) => boxes.slice(4 * tab, 4 * tab + 4).forEach((box) => (box as HTMLElement).click()),
      tab,
    )
  ));
  await other.getByText(/8 of \d+ sets/).waitFor();
  await phone.sees(/8 of \d+ sets/);
  await phone.page.bringToFront();
  await phone.tap("Finish", "Save");
  await other.getByText("Done today").waitFor();
  await phone.isSynced();
  const { history } = await host.held();
  assert.equal(history.size, host.sessions.length + 1);
  assert.equal(history.latest(1)[0]!.exercises.flatMap(({ sets }) => sets).length, 8);
});

Deno.test("an abandoned workout is saved, and a past one can be corrected, deleted and brought back", async () => {
  await using host = await hostWithAthlete({ years: 0 });
  await using phone = await Phone.paired(host);
  await phone.beginFreeWorkout("Back squat");
  await phone.tap("Enter a load");
  await phone.page.keyboard.type("60");
  await phone.fill("Reps", "5");
  await phone.logSet(1);
  await phone.logSet(2);
  await phone.page.clock.install({ time: Date.now() + 13 * 3_600_000 });
  await phone.page.reload();
  await phone.sees("Your unfinished workout was saved");

  await phone.visit("history");
  await phone.tap(/^Free workout/, "Edit", /^2 60 kg × 5/, "Reps: less");
  await phone.sees("60 kg × 4");
  await phone.tap("Done", "Save changes", "Save");
  await phone.sees("540");
  await phone.tap("Delete workout");
  await phone.sees("Nothing found");
  await phone.tap("Undo");
  await phone.sees("Free workout");
  await phone.isSynced();
  const [session, ...others] = (await host.held()).history.all();
  assert.deepEqual([session!.exercises[0]!.sets.map(({ reps }) => reps), others], [[5, 4], []]);
  assert.ok(session!.durationSeconds! < 600);
});

Deno.test("another coach's plan is shown in its own words and can be trained", async () => {
  await using host = await hostWithAthlete({ years: 0 });
  await using phone = await Phone.paired(host);
  const explainerUrl = "https://www.youtube.com/shorts/abcdefghijk";
  const exercise = (exerciseId: string, name: string, reps: string, targetLoad: string) => ({
    ...{ exerciseId, name, reps, targetLoad, sets: 1, targetRpe: 7, restSeconds: 10, coachCue: "Stay tall" },
    media: { explainerUrl, setup: "Stand up.", cues: ["Brace."], commonMistakes: ["Rushing."] },
  });
  const exercises = [
    exercise("constructor", "Sandbag clean", "AMRAP", "moderate"),
    exercise("bear crawl!", "Bear march", "30 s", "bodyweight"),
    exercise("drag", "Sled drag", "20 m", "40 kg"),
  ];
  const items = [
    { type: "exercise", exercise: exercise("zercher", "Zercher hold squat", "8-10", "135 lb") },
    { type: "circuit", groupId: "g", title: "Engine", rounds: 2, restSeconds: 60, exercises },
  ];
  const variants = ["short", "standard", "extended"]
    .map((id, index) => ({ id, estimatedMinutes: 20 + 10 * index, items, conditioning: "Row for 5 minutes" }));
  await proposeBlock(host, {
    // The same id as the active block, as a careless coach might give.
    ...{ id: host.block.id, style: "custom", title: "Odd objects", createdBy: "other", createdAt: "2026-01-01T00:00" },
    ...{ durationWeeks: 4, currentWeek: 1, weeklyFocus: ["Move"], measurableTargets: ["4 sessions"] },
    workouts: [1, 2, 3, 4].map((week) => (
      { id: `week ${week}`, week, day: weekdayOf(TODAY), title: "Yard day", focus: "All", rationale: "Fun", variants }
    )),
  });
  await phone.tap("Review the block");
  await phone.sees("This block comes without checks");
  await phone.tap("Accept block");
  // The review lists the same exercises as Today.
  await phone.sees("Start workout");
  await phone.tap(/^Sandbag clean/);
  assert.equal(await phone.control("Watch on YouTube").getAttribute("href"), explainerUrl);
  await phone.tap("Close", "Start workout");
  await phone.sees("Circuit · Engine");
  await phone.sees("Row for 5 minutes");
  const order = [];
  for (let done = 1; done <= 7; done++) {
    order.push((await dock(phone).locator("strong").first().innerText()).split(" ")[0]);
    await phone.logSet(done);
  }
  assert.deepEqual(order, ["Zercher", "Sandbag", "Bear", "Sled", "Sandbag", "Bear", "Sled"]);
  await phone.tap("Finish workout", "Save", "Done");
  await phone.isSynced();
  const { history, state } = await host.held();
  assert.notEqual(state.training.active!.block.id, host.block.id);
  assert.deepEqual([...history.fulfilled(state.training.active!.block.id).keys()], ["week 1"]);
});

Deno.test("the search puts first the exercise that is meant, not one that only holds its letters", async () => {
  await using host = await hostWithAthlete({ years: 0 });
  await using phone = await Phone.paired(host);
  await phone.tap("Free workout", "Add exercise");
  for (
    const [query, name] of [["rdl", /^Romanian deadlift/], ["run", /\brun/i], ["kreuzheben", /^Deadlift/]] as const
  ) {
    await phone.fill("Search exercises", query);
    await phone.page.locator("dialog .item:first-child").filter({ hasText: name }).waitFor();
  }
});

Deno.test("a start that draws Today from the recent log ends with all of it", async () => {
  await using host = await hostWithAthlete({ years: 2 });
  await using phone = await Phone.paired(host);
  await phone.sees("Start workout");
  const today = await phone.page.getByRole("main").innerText();
  await phone.restart();
  await phone.sees("Start workout");
  assert.equal(await phone.page.getByRole("main").innerText(), today);
  await phone.tap("Progress");
  await phone.sees(`All workouts (${host.sessions.length})`);
});

Deno.test("an exercise moves up, leads to its history, and shows its note the next time", async () => {
  await using host = await hostWithAthlete();
  await using phone = await Phone.paired(host);
  await phone.beginFreeWorkout("Deadlift");
  await phone.tap("Add exercise");
  await phone.fill("Search exercises", "Leg press");
  await phone.tap(/^Leg press/, "Technique and options: Leg press");
  await phone.fill("Notes", "Seat at 4");
  await phone.tap("Move up");
  await dock(phone).getByText("Leg press").waitFor();
  assert.deepEqual(await phone.page.locator(".exercise h2").allInnerTexts(), ["Leg press", "Deadlift"]);
  await phone.tap("Technique and options: Leg press", "History");
  await phone.sees("Records");
  await phone.tap("Back");
  await phone.logSet(1);
  await phone.tap("Finish", "Save", "Done");
  await phone.beginFreeWorkout("Leg press");
  await phone.sees("Last: Seat at 4");
});
