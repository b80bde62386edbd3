import assert from "node:assert/strict";
import { blockFor, hostWithAthlete, proposeBlock, proposeSetup } from "./athlete.ts";
import { Phone } from "./browser.ts";

Deno.test("an athlete who moves on while a tap is being stored stays where they went", async () => {
  await using host = await hostWithAthlete();
  await using phone = await Phone.paired(host);
  const staysAfter = async (name: string) => {
    await phone.control(name).first().tap({ trial: true });
    await phone.whileStorageStalls(async () => {
      await phone.tap(name);
      await phone.visit("knowledge");
    });
    await phone.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    assert.equal(new URL(phone.page.url()).hash, "#/knowledge", name);
    await phone.isSynced();
  };

  await staysAfter("Start workout");
  await phone.visit("workout");
  await phone.logSet(1);
  await phone.tap("Finish");
  await staysAfter("Save");
  assert.equal((await host.held()).history.size, host.sessions.length + 1);

  for (const name of ["Edit", "Delete workout"]) {
    await phone.visit(`session/${(await host.held()).history.latest(1)[0]!.id}`);
    await staysAfter(name);
  }
  assert.equal((await host.held()).history.size, host.sessions.length);

  await phone.visit("import");
  await phone.chooseFile(
    "Date,Workout Name,Exercise Name,Set Order,Weight (kg),Reps\n2025-03-01 10:00:00,Legs,Squat,1,50,5\n",
  );
  await staysAfter("Import 1 workout");
  assert.equal((await host.held()).history.size, host.sessions.length + 1);

  await phone.visit("setup");
  await phone.fill("Add to: Hard limits", "No dips");
  await staysAfter("Save");
  assert.ok((await host.held()).setup!.hardLimits.includes("No dips"));

  await proposeSetup(host, { ...host.setup, goal: "Jump higher", hardLimits: [] });
  await phone.tap("Review the setup");
  await staysAfter("Accept setup");
  assert.equal((await host.held()).setup!.goal, "Jump higher");

  await phone.tap("Plan", "Ask for the next block", "Write the block");
  await phone.isSynced();
  await proposeBlock(host, blockFor(host.setup, host.sessions, "en", "block-2"));
  await phone.tap("Review the block");
  await staysAfter("Accept block");
  assert.equal((await host.held()).state.training.active!.block.id, "block-2");
});

Deno.test("taps that come faster than they are stored all count, each on top of the one before", async () => {
  await using host = await hostWithAthlete({ years: 0 });
  await using phone = await Phone.paired(host);
  const tick = () => phone.page.locator(".set.current").getByRole("checkbox").tap();
  await phone.beginFreeWorkout("Back squat");
  await phone.control("Enter a load").tap({ trial: true });
  await phone.whileStorageStalls(async () => {
    await phone.fill("Load", "60");
    await phone.fill("Reps", "5");
    await phone.tap("Load: more", "Load: more", "Reps: more", "Reps: more", "Reps: less");
    await tick();
  });
  await phone.sees(/ 1 of \d+ sets/);

  await phone.whileStorageStalls(async () => {
    await phone.fill("Load", "");
    await tick();
  });
  await phone.sees("Enter a load");
  await phone.tap("Finish", "Save");
  await phone.isSynced();
  const { sets } = (await host.held()).history.all()[0]!.exercises[0]!;
  assert.deepEqual(sets.map(({ load, reps }) => [load?.value, reps]), [[65, 6]]);
});

Deno.test("a double tap shifts the plan once, while each tap on Add set adds one", async () => {
  await using host = await hostWithAthlete({ daysIn: 7 });
  await using phone = await Phone.paired(host);
  await phone.sees("3 missed workouts");
  await phone.whileStorageStalls(() => phone.tap("Shift the plan 1 week", "Shift the plan 1 week"));
  await phone.isSynced();
  assert.equal((await host.held()).state.training.active!.edits.length, 1);

  await phone.beginFreeWorkout("Sandbag toss");
  await phone.sees("0 of 3 sets");
  await phone.whileStorageStalls(() => phone.tap("Add set", "Add set"));
  await phone.sees("0 of 5 sets");
});
