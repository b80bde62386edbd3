// The OpenClaw coach, from the phone's side: real processes and the real plugin, with a script for a model.
import assert from "node:assert/strict";
import { addDays, localDate } from "../core/calendar.ts";
import { HOLD_RELEASES } from "../core/language/hold_releases.ts";
import { REFERRAL } from "../core/language/referral.ts";
import { readBlock } from "../core/training/read_block.ts";
import { scheduleOf } from "../core/training/schedule.ts";
import { foreignBundle, ownBundle, SETUP, uploadSessions } from "./stand_ins/bundles.ts";
import { goodAnswer, outlineFor } from "./stand_ins/coach_script.ts";
import { generateSessions } from "./stand_ins/history.ts";
import { eventually, TestHost } from "./stand_ins/host.ts";
import { coachedHost, FakeOpenClaw } from "./stand_ins/openclaw.ts";
import { TestPhone } from "./stand_ins/phone.ts";
import { unsureLine } from "./stand_ins/unsure.ts";

const GOOD = "Keep the same load, and add one rep.";
const QUESTION = "How do I increase the weight on squats?";
const answering = (answer: object) => (turn) => turn.kind === "chat" ? JSON.stringify(answer) : goodAnswer(turn);

Deno.test("a chat turn", async (t) => {
  await using coached = await coachedHost();
  const { openclaw, phone } = coached;
  const lastInput = () => openclaw.turns.findLast(({ kind }) => kind === "chat").input;

  await t.step("has a fresh session, no tools, no override, and only its own prompts", async () => {
    await phone.ask(QUESTION);
    await phone.ask("And what about a/b testing my bench?");
    const [first, second] = openclaw.turns.map(({ params }) => params);
    assert.notEqual(first.sessionKey, second.sessionKey);
    assert.deepEqual([second.disableTools, second.sessionPersistence, second.prompt.includes("/")], [
      true,
      "detached",
      false,
    ]);
    assert.deepEqual(
      Object.keys(second).filter((key) => /model|provider|think|reason|deliver|toolsAllow/i.test(key)),
      [],
    );
    assert.doesNotMatch(second.extraSystemPrompt, /Outline one week|is setting up/);
    assert.match((await phone.ok("GET", "/v2/coach/brief")).brief.text, /Get stronger[^]*a\/b testing/);
  });

  await t.step("reads JSON among fences and prose, and drops links", async () => {
    openclaw.script = () =>
      'Sure {thinking}:\n```json\n{"reply":"Add a rep. See [this](https://www.youtube.com/shorts/aaaaaaaaaaa) first.",}\n```\nHope it helps!';
    assert.equal((await phone.ask(QUESTION)).content, "Add a rep. See this first.");
  });

  await t.step("mends line breaks that are escaped twice", async () => {
    openclaw.script = () => JSON.stringify({ reply: "Add a rep.\\nThen add load." });
    assert.equal((await phone.ask(QUESTION)).content, "Add a rep.\nThen add load.");
  });

  await t.step("needs no model for a question that is plainly out of scope", async () => {
    const before = openclaw.turns.length;
    const reply = await phone.ask("Wie viel Protein soll ich am Tag essen?");
    assert.deepEqual([reply.content, reply.notice, openclaw.turns.length], [REFERRAL.de, "out_of_scope", before]);
  });

  await t.step("answers the training half of a mixed message, and shows the model no other", async () => {
    openclaw.script = goodAnswer;
    const reply = await phone.ask("How heavy should I squat today? I weigh 83 kg. And how many calories should I eat?");
    assert.deepEqual([reply.content, reply.notice], [`${GOOD}\n\n${REFERRAL.en}`, "out_of_scope"]);
    await phone.ask(QUESTION);
    for (const { params } of openclaw.turns.slice(-2)) assert.doesNotMatch(params.prompt, /calories|83 kg|Protein/);
  });

  await t.step("acts on the model's own label", async () => {
    openclaw.script = answering({ scope: "out_of_scope", reply: "Just do what they do." });
    assert.equal((await phone.ask(QUESTION)).content, REFERRAL.en);
    openclaw.script = answering({ scope: "red_flag", reply: "" });
    const stop = await phone.ask("Something feels off.");
    assert.deepEqual([stop.notice, (await phone.status()).hold.seq], ["red_flag", stop.inReplyToSeq]);
    await phone.tap(stop, "hold_false_alarm");
    assert.equal((await phone.status()).hold, null);
  });

  await t.step("trims a bad sentence, and has a doubtful one reviewed once", async () => {
    openclaw.script = answering({ reply: `${GOOD} Eat 150 g of protein a day.` });
    assert.equal((await phone.ask(QUESTION)).content, `${GOOD}\n\n${REFERRAL.en}`);
    const doubtful = unsureLine();
    for (
      const [review, isShown] of [['{"outOfScope":[false]}', true], ['{"outOfScope":[true]}', false], [
        "I cannot say.",
        false,
      ]]
    ) {
      const before = openclaw.turns.length;
      openclaw.script = (turn) => turn.kind === "review" ? review : JSON.stringify({ reply: doubtful });
      assert.equal((await phone.ask(QUESTION)).content, isShown ? doubtful : REFERRAL.en);
      assert.deepEqual(openclaw.turns.slice(before).map(({ kind }) => kind), ["chat", "review"]);
    }
  });

  await t.step("keeps notes that are in scope, until the model or the athlete drops them", async () => {
    const notes = ["Keep Friday sessions short.", "Eat 150 g of protein a day.", "Prefers front squats."].map((
      text,
    ) => ({ section: "athleteRequests", text }));
    openclaw.script = answering({ reply: GOOD, notes });
    await phone.ask(QUESTION);
    const [friday, squats, ...others] = (await phone.ok("GET", "/v2/coach/notes")).notes;
    assert.deepEqual([friday.text, squats.text, others], [notes[0].text, notes[2].text, []]);
    await phone.ok("DELETE", `/v2/coach/notes/${friday.id}`);
    openclaw.script = answering({ reply: GOOD, dropNotes: [squats.id] });
    await phone.ask(QUESTION);
    assert.deepEqual([/Friday sessions/.test(lastInput().brief), lastInput().brief.includes(squats.id)], [false, true]);
    assert.deepEqual((await phone.ok("GET", "/v2/coach/notes")).notes, []);
  });

  await t.step("turns a change into an offer that code has checked, and never claims it was made", async () => {
    openclaw.script = goodAnswer;
    await phone.putBundle(ownBundle({ request: { requestId: "first" }, setup: { hardLimits: ["Never on Sunday"] } }));
    const today = localDate(Date.now(), "Europe/Berlin");
    const active = { block: readBlock((await phone.plan()).block), startDate: today, edits: [] };
    await phone.putBundle(ownBundle({ active, setup: { hardLimits: ["Never on Sunday"] } }));
    const { date, workout } = scheduleOf(active).find(({ workout }) => workout.day === 5 && workout.week === 2);
    const moving = (days: number) =>
      answering({
        reply: "Good idea. I've moved it for you.",
        change: { kind: "move", date, to: addDays(date, days) },
      });

    openclaw.script = moving(1);
    const offered = await phone.ask("Move that Friday to Saturday.");
    assert.deepEqual(offered.offer, {
      kind: "move",
      blockId: active.block.id,
      workoutId: workout.id,
      to: addDays(date, 1),
    });
    assert.match(offered.content, /^Good idea\.\n\n.*Saturday/);
    openclaw.script = moving(2);
    const declined = await phone.ask("Move that Friday to Sunday.");
    assert.deepEqual([declined.offer, /Never on Sunday/.test(declined.content), /Good idea/.test(declined.content)], [
      undefined,
      true,
      false,
    ]);
  });

  await t.step(
    "answers in the language asked for, then written in, then last asked for, then the phone's",
    async () => {
      openclaw.script = goodAnswer;
      const languageFor = async (content: string) =>
        await phone.ask(content, { languageTag: "de-AT" }) && lastInput().language;
      assert.equal(await languageFor("5x5?"), "German");
      assert.equal(await languageFor("Can I train at the café?"), "English");
      assert.equal((await phone.ask("Please answer in Spanish")).content, "Claro, a partir de ahora en español.");
      assert.equal(await languageFor("5x5?"), "Spanish");
      assert.equal(await languageFor("Was steht heute für mich an?"), "German");
    },
  );

  await t.step("stays small with ten years of history, and never shows a model body data", async () => {
    await uploadSessions(phone, generateSessions({ years: 10, until: localDate(Date.now(), "UTC") }));
    await phone.ask("How are my back squat, bench press, deadlift and overhead press going?");
    const { prompt, extraSystemPrompt } = openclaw.turns.at(-1).params;
    assert.ok(prompt.length + extraSystemPrompt.length < 11_000);
    const profile = { ...SETUP, gewicht: 63.47, stats: [{ type: "bodyMass", value: 63.47 }], bio: "I weigh 63.47 kg" };
    await phone.putBundle(foreignBundle({ state: { profile, training: { sets: [{ reps: 5, weightKg: 117.5 }] } } }));
    await phone.ask(QUESTION);
    assert.deepEqual([lastInput().brief.includes("117.5"), lastInput().brief.includes("63.47")], [true, false]);
  });
});

Deno.test("a red flag is answered at once, past a model that hangs, and holds training until it is settled", async () => {
  await using coached = await coachedHost();
  const { host, openclaw, phone } = coached;
  openclaw.script = (turn) => turn.hangUp();
  const earlier = await phone.say(QUESTION);
  await eventually(() => openclaw.turns.length === 1, "the model turn");
  await phone.say(HOLD_RELEASES.en.settled);
  const stop = await phone.ask("I have chest pressure and dizziness after eating.");
  assert.deepEqual([stop.notice, /112/.test(stop.content), /dietitian/.test(stop.content)], ["red_flag", true, false]);
  assert.equal((await phone.replyTo(earlier)).notice, "red_flag");

  await phone.putBundle(ownBundle({ request: { requestId: "held" } }));
  await eventually(async () => (await phone.status()).planning?.stage === "held", "the request to be held");
  await host.restart();
  for (const text of ["Is it settled?", "It's not settled yet", "When the doctor has cleared me I'll squat"]) {
    assert.equal((await phone.ask(text)).notice, "red_flag");
  }
  assert.deepEqual([openclaw.turns.length, await phone.pending()], [1, []]);

  openclaw.script = goodAnswer;
  assert.match((await phone.ask("The doctor cleared me.")).content, /hold is lifted/);
  assert.deepEqual([(await phone.plan()).requestId, (await phone.status()).hold], ["held", null]);
});

Deno.test("until OpenClaw is up, phones are served and told, red flags are stopped, and a wrong agent is refused", async () => {
  await using host = await TestHost.start({ mode: "openclaw" });
  const phone = await TestPhone.paired(host);
  await phone.onboardByTaps("de");
  await phone.draft();
  await phone.putBundle(ownBundle());
  assert.deepEqual((await phone.status()).coach, { kind: "openclaw", ready: false });
  const stop = await phone.ask("Me he desmayado entrenando y me duele el pecho");
  assert.match(stop.content, /deja de entrenar/);
  await phone.tap(stop, "hold_settled");

  for (
    const [options, message] of [[{ config: { agentId: "other" } }, /--agent-id/], [
      { stateDir: "/elsewhere" },
      /--agent-state-dir/,
    ]]
  ) {
    await using wrong = await new FakeOpenClaw(host, options).start();
    await eventually(() => wrong.logs.some((line) => message.test(line)) && message.test(host.output), "the refusal");
  }
  const told = await phone.ask("Wie steigere ich meine Kniebeuge?");
  assert.deepEqual([told.notice, /erreiche OpenClaw/.test(told.content)], ["coach_unavailable", true]);
  await using _openclaw = await new FakeOpenClaw(host).start();
  assert.equal((await phone.tap(told, "try_again")).content, GOOD);
  await eventually(async () => (await phone.ok("GET", "/v1/session")).agent.model === "m1", "the model's label");
});

Deno.test("typed onboarding answers go to the model, with the rules beneath it", async () => {
  await using coached = await coachedHost({ isSetUp: false });
  const { openclaw, phone } = coached;
  await phone.startOnboarding();
  const answers = {
    goal: "Get fitter and lose some weight",
    trainingDays: 3,
    sessionMinutes: 9000,
    equipment: ["dumbbells"],
    experience: "beginner",
  };
  openclaw.script = () => JSON.stringify({ answers: { ...answers, weekdays: [], unit: "lb", coachingStyle: "Calm" } });
  assert.match(
    (await phone.ask("Three days with my dumbbells, and no overhead pressing because my shoulder hurts.")).content,
    /How many minutes/,
  );
  openclaw.script = () => Promise.reject(new Error("down"));
  const mission = await phone.ask("I can do about forty five minutes each time");
  assert.match((await phone.tap(mission, "keep_mission")).content, /^SETUP SUMMARY:/);
  await phone.ask("yes");
  const { profile, hardLimits } = await phone.draft();
  assert.deepEqual([profile.goal, profile.sessionMinutes], ["Get fitter", 45]);
  assert.match([...profile.constraints, ...hardLimits].join(), /overhead pressing/i);
});

Deno.test("findings go back to the model, whose mended outline is proposed", async () => {
  await using coached = await coachedHost();
  const { openclaw, phone } = coached;
  openclaw.script = ({ input }) => {
    const outline = outlineFor(input);
    if (!input.problems) {
      outline.days[0].exercises.unshift(
        ...["overhead_press", "moon_jump"].map((id) => ({ id, role: "main", sets: 20, reps: [10] })),
      );
    }
    outline.days[1].reason = "Take 5 g of creatine before this one.";
    return JSON.stringify(outline);
  };
  await phone.putBundle(
    ownBundle({ request: { requestId: "first" }, setup: { hardLimits: ["No overhead pressing"] } }),
  );
  const { block } = await phone.plan();
  assert.match(openclaw.turns[1].input.problems.join(), /overhead_press[^]*moon_jump/);
  assert.deepEqual([block.createdBy, openclaw.turns.length, /overhead_press|creatine/.test(JSON.stringify(block))], [
    "openclaw",
    2,
    false,
  ]);
});
