import assert from "node:assert/strict";
import { addDays } from "../../core/calendar.ts";
import { History } from "../../core/history/history.ts";
import { slotsOf } from "../../core/training/block.ts";
import { exerciseById } from "../../core/training/catalogue/catalogue.ts";
import { builtinOutline } from "../../core/training/planning/mod.ts";
import { missionProgress } from "../../core/training/progress.ts";
import { proposeMission } from "../../core/training/setup_draft.ts";
import { builtinBlock, inputFor, setupWith } from "./people.ts";
import { train } from "./train.ts";

const weekOf = (block, week = 1) => block.workouts.filter((workout) => workout.week === week);
const slotsIn = (block, week = 1) => weekOf(block, week).flatMap(({ variants }) => slotsOf(variants.standard));
const idsIn = (block, role?) =>
  slotsIn(block).filter((slot) => !role || slot.role === role).map(({ exerciseId }) => exerciseId);
const daysOf = (block) => weekOf(block).map(({ day }) => day);
const MONDAY = "2027-01-04";

/** Plans and trains blocks one after another. */
function blocksInARow(count, changes, ability) {
  const history = new History();
  const blocks = [];
  for (let previous, today = MONDAY; blocks.length < count; today = addDays(today, 28)) {
    const input = inputFor(changes, { history, today, previous });
    previous = { block: builtinBlock(input, `block-${blocks.length}`), startDate: today, edits: [] };
    train(previous, input, ability);
    blocks.push(previous.block);
  }
  return blocks;
}

Deno.test("a beginner's strength block practises the four big lifts on spaced days, by effort", () => {
  const block = builtinBlock(inputFor({ experience: "beginner" }));
  assert.deepEqual(daysOf(block), [1, 3, 5]);
  assert.deepEqual(idsIn(block, "main"), [
    "back_squat",
    "bench_press",
    "deadlift",
    "overhead_press",
    "back_squat",
    "bench_press",
  ]);
  assert.ok(block.workouts.every(({ variants }) => slotsOf(variants.extended).every(({ load }) => !load)));
});

Deno.test("usual athletes get main lifts first, the same in every week, and a review without warnings", () => {
  for (const goal of ["Get stronger", "Build muscle", "Get fit", "Better conditioning", "Marathon"]) {
    for (const equipment of [["fullGym"], ["dumbbells", "bench"], ["bodyweight"]]) {
      for (
        const [trainingDays, sessionMinutes, experience] of [[2, 30, "beginner"], [3, 45, "beginner"], [
          4,
          60,
          "intermediate",
        ], [5, 75, "advanced"]]
      ) {
        const block = builtinBlock(inputFor({ goal, equipment, trainingDays, sessionMinutes, experience }));
        const who = `${goal}, ${equipment}, ${trainingDays} days`;
        assert.deepEqual(block.review.findings.filter(({ level }) => level === "warning"), [], who);
        assert.ok(block.workouts.every(({ variants }) => slotsOf(variants.standard)[0].role === "main"), who);
        const mains = (week) =>
          slotsIn(block, week).filter(({ role }) => role === "main").map(({ exerciseId }) => exerciseId);
        assert.deepEqual(mains(4), mains(1), who);
      }
    }
  }
});

Deno.test("four days are an upper and lower split, and three in a row never repeat a half of the body", () => {
  assert.deepEqual(daysOf(builtinBlock(inputFor({ trainingDays: 4 }))), [1, 2, 4, 5]);
  const titles = weekOf(builtinBlock(inputFor({ weekdays: [5, 6, 7] }))).map(({ title }) => title);
  assert.deepEqual(titles, ["Upper body A", "Lower body", "Upper body B"]);
});

Deno.test("a lift that the goal names is a main lift, and a first pull-up is trained by its step, twice", () => {
  assert.ok(idsIn(builtinBlock(inputFor({ goal: "Front squat 100 kg" })), "main").includes("front_squat"));
  const block = builtinBlock(
    inputFor({ goal: "Mein erster Klimmzug", experience: "beginner", equipment: ["pullUpBar", "bands"] }),
  );
  assert.equal(idsIn(block, "main").filter((id) => id === "band_assisted_pull_up").length, 2);
});

Deno.test("effort and sets rise through a muscle block, and a deload is lighter in both", () => {
  const block = builtinBlock(inputFor({ goal: "Build muscle", experience: "advanced", sessionMinutes: 75 }));
  const lifts = (week) => slotsIn(block, week).filter(({ rpe }) => rpe > 5);
  const sets = [1, 2, 3, 4].map((week) => lifts(week).reduce((sum, slot) => sum + slot.sets, 0));
  assert.ok(sets[0] < sets[2] && sets[3] < sets[0] * 0.75, `${sets}`);
  assert.deepEqual([1, 2, 3, 4].map((week) => lifts(week)[0].rpe), [7.5, 8, 8.5, 6]);
});

Deno.test("effort rises in every week of a block without a deload", () => {
  const block = builtinBlock(inputFor());
  assert.deepEqual([1, 2, 3, 4].map((week) => slotsIn(block, week)[0].rpe), [7, 7.5, 8, 8.5]);
});

Deno.test("a sore shoulder gets no barbell press, no low reps and no hard sets, and no leg curl leads a day", () => {
  const block = builtinBlock(inputFor({ sessionMinutes: 45, constraints: ["bad knee", "bad shoulder"] }));
  const presses = slotsIn(block, 4).filter(({ exerciseId }) => exerciseById(exerciseId).pattern === "horizontalPush");
  assert.ok(presses.length >= 2);
  for (const { exerciseId, low, rpe } of presses) {
    assert.ok(exerciseById(exerciseId).implement !== "barbell" && low >= 8 && rpe <= 7.5, exerciseId);
  }
  assert.ok(idsIn(block, "main").every((id) => exerciseById(id).compound));
});

Deno.test("a powerlifter leads every day with a competition lift, and a goal of glutes gets three leg days of five", () => {
  const block = builtinBlock(
    inputFor({ goal: "Powerlifting", experience: "advanced", trainingDays: 4, sessionMinutes: 90 }),
  );
  assert.deepEqual(idsIn(block, "main"), ["bench_press", "back_squat", "bench_press", "deadlift"]);
  const titles = weekOf(builtinBlock(inputFor({ goal: "Grow my glutes", trainingDays: 5 }))).map(({ title }) => title);
  assert.equal(titles.filter((title) => /Lower|Legs/.test(title)).length, 3);
});

Deno.test("spare time never becomes a long rest between sets without load", () => {
  const block = builtinBlock(inputFor({ equipment: ["bodyweight"], sessionMinutes: 90 }));
  assert.ok(
    block.workouts.every(({ variants }) => variants.standard.items.every(({ restSeconds }) => restSeconds <= 90)),
  );
});

Deno.test("every lifting day of a conditioning goal keeps its intervals", () => {
  const block = builtinBlock(
    inputFor({ goal: "Conditioning", equipment: ["kettlebells"], trainingDays: 4, sessionMinutes: 30 }),
  );
  for (const { variants } of weekOf(block)) {
    assert.ok(slotsOf(variants.standard).some(({ exerciseId }) => exerciseById(exerciseId).pattern === "conditioning"));
  }
});

Deno.test("a runner lifts away from the long run, with no legs on the eve of a key session", () => {
  const block = builtinBlock(
    inputFor({ goal: "Marathon", constraints: ["long run on Sundays", "intervals on Tuesday"] }),
  );
  const legDays = weekOf(block).filter(({ variants }) =>
    slotsOf(variants.extended).some(({ exerciseId }) =>
      ["squat", "hinge", "lunge"].includes(exerciseById(exerciseId).pattern)
    )
  ).map(({ day }) => day);
  assert.ok(!daysOf(block).includes(7));
  assert.ok(legDays.length > 0 && !legDays.includes(6) && !legDays.includes(1));
});

Deno.test("with more days than are not barred, the block uses those there are and says so", () => {
  const block = builtinBlock(inputFor({ trainingDays: 5, hardLimits: ["only on weekends"] }));
  assert.deepEqual(daysOf(block), [6, 7]);
  assert.match(block.review.findings.find(({ rule }) => rule === "days").text, /5 days.*leave 2/);
});

Deno.test("with every day barred there is no outline, and the reason is in the athlete's language", () => {
  const result = builtinOutline(inputFor({ hardLimits: ["never on weekdays", "no weekends"] }, { language: "de" }));
  assert.match(result.reason, /jeden Wochentag/);
});

Deno.test("a request's note is a further limit, a medical condition advises clearance, and unread text is listed", () => {
  const block = builtinBlock(inputFor({ constraints: ["asthma", "no zumba"] }, { note: "redo it, my knee hurts" }));
  assert.ok(Object.keys(block.exercises).every((id) => !exerciseById(id).joints.includes("knee")));
  assert.match(block.review.findings[0].text, /clearance/);
  assert.deepEqual(block.review.uncheckedLimits, ["no zumba"]);
});

Deno.test("the next block keeps the main lifts, starts from their loads, changes the range and brings a deload", () => {
  const [first, second] = blocksInARow(2, {}, (_id, _load, target) => target + 1);
  assert.deepEqual(idsIn(second, "main"), idsIn(first, "main"));
  const [before, after] = [first, second].map((block) => slotsIn(block)[0]);
  assert.ok(after.load.value > 40 && after.low !== before.low);
  assert.ok(slotsIn(second, 4)[0].load.value < after.load.value);
  assert.notDeepEqual(idsIn(second, "accessory"), idsIn(first, "accessory"));
});

Deno.test("outgrown bodyweight exercises get harder from block to block, and never fall back", () => {
  const changes = { goal: "Get fit", experience: "beginner", equipment: ["bodyweight"], sessionMinutes: 30 };
  const pushUps = blocksInARow(3, changes, (_id, _load, target) => target + 3).map((block) =>
    idsIn(block).find((id) => id.endsWith("push_up"))
  );
  assert.deepEqual(pushUps, ["incline_push_up", "push_up", "decline_push_up"]);
});

Deno.test("a proposed mission's checks are met by training the block that follows from it, in every language", () => {
  for (const language of ["en", "de", "es"]) {
    for (
      const [variation, equipment] of [["fullGym"], ["bodyweight"], ["dumbbells"], ["bands"], ["kettlebells"], [
        "machines",
      ]].entries()
    ) {
      for (const goal of ["Get stronger", "Build muscle", "Marathon", "my first pull-up"]) {
        const facts = setupWith({ goal, equipment, constraints: variation % 2 ? ["bad knee"] : [] });
        const mission = proposeMission(facts, language, variation);
        assert.ok(
          mission.checks.length >= 2 && mission.checks.every((check) => /\d/.test(check) && !/;|kg|lb/.test(check)),
        );
        const input = inputFor({ ...facts, ...mission }, { language });
        const active = { block: builtinBlock(input), startDate: MONDAY, edits: [] };
        const statuses = (today) =>
          missionProgress(mission.checks, { history: input.history, today, unit: "kg", active }).map(({ status }) =>
            status
          );
        assert.ok(statuses(MONDAY).every((status) => status === "open"), `${mission.checks}`);
        train(active, input, (_id, _load, target) => target + 1);
        assert.ok(statuses("2027-02-01").every((status) => status === "met"), `${goal}: ${mission.checks}`);
      }
    }
  }
});

Deno.test("the lift that a proposed check measures is in the block", () => {
  for (const goal of ["Build muscle", "Conditioning", "Stronger for running"]) {
    for (const equipment of [["bodyweight"], ["dumbbells"], ["fullGym"]]) {
      const setup = setupWith({ goal, equipment, experience: "beginner", constraints: ["Bad knee"] });
      const mission = proposeMission(setup, "en");
      const names = idsIn(builtinBlock(inputFor({ ...setup, ...mission }))).map((id) => exerciseById(id).names.en);
      assert.ok(names.includes(mission.checks[1].split(":")[0]), `${goal}, ${equipment}: ${mission.checks[1]}`);
    }
  }
});

Deno.test("a block claims to build on logged sets only where there are some", () => {
  const changes = { goal: "Build muscle", checks: [] };
  const previous = { block: builtinBlock(inputFor(changes)), startDate: MONDAY, edits: [] };
  const reasonsOf = (block) => block.workouts.map(({ rationale }) => rationale).join();
  assert.doesNotMatch(reasonsOf(builtinBlock(inputFor(changes, { previous }))), /what you logged/);
  assert.match(reasonsOf(blocksInARow(2, changes, (_, __, target) => target)[1]), /what you logged/);
});

Deno.test("short sessions and sparse equipment still pull about as much as they push", () => {
  const lopsided = [];
  for (const equipment of ["bodyweight", "dumbbells", "kettlebells", "barbell", "fullGym"]) {
    for (const goal of ["Get stronger", "Build muscle", "Get fit"]) {
      for (const [trainingDays, sessionMinutes] of [[1, 10], [2, 10], [3, 10], [1, 60], [4, 20], [4, 30], [3, 45]]) {
        const block = builtinBlock(inputFor({ equipment: [equipment], goal, trainingDays, sessionMinutes }));
        const setsOf = (pattern) =>
          slotsIn(block).filter(({ exerciseId }) => pattern.test(exerciseById(exerciseId).pattern))
            .reduce((sum, { sets }) => sum + sets, 0);
        const [push, pull] = [setsOf(/Push|chestFly/), setsOf(/Pull|rearDelt/)];
        if (pull === 0 || push > 1.5 * pull + 1) lopsided.push([equipment, goal, trainingDays, sessionMinutes].join());
      }
    }
  }
  assert.deepEqual(lopsided, []);
});

Deno.test("ten minutes on three days work the legs in three ways", () => {
  const setup = { goal: "Get fit", experience: "beginner", equipment: ["bodyweight"], sessionMinutes: 10 };
  assert.deepEqual(idsIn(builtinBlock(inputFor(setup)), "main"), ["bodyweight_squat", "glute_bridge", "split_squat"]);
});
