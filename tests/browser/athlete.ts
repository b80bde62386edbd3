// An athlete with a setup, a history and a block, put on a host through the real client.
import { addDays, type LocalDate, localDate, weekdayOf } from "../../core/calendar.ts";
import { History } from "../../core/history/history.ts";
import type { Session } from "../../core/history/session.ts";
import type { Language } from "../../core/language/language.ts";
import type { BlockRequest } from "../../core/protocol/bundle.ts";
import type { Setup } from "../../core/state/setup.ts";
import type { Block } from "../../core/training/block.ts";
import { readAthlete } from "../../core/training/limits/read_athlete.ts";
import { buildBlock, builtinOutline, toWireBlock } from "../../core/training/planning/mod.ts";
import { proposeMission } from "../../core/training/setup_draft.ts";
import { recordOf } from "../../phone/client/device.ts";
import { generateSessions } from "../stand_ins/history.ts";
import { type HostOptions, TestHost } from "../stand_ins/host.ts";
import { pairedClient } from "../stand_ins/phone_client.ts";

export const TODAY: LocalDate = localDate(Date.now(), "UTC");

/** Trains today, in two days and in four, so that every run of a test meets the same week. */
function setupIn(language: Language): Setup {
  const facts = {
    goal: { en: "Get stronger", de: "Stärker werden", es: "Ganar fuerza" }[language],
    trainingDays: 3,
    sessionMinutes: 60,
    coachingStyle: "Straight",
    unit: "kg",
    experience: "intermediate",
    weekdays: [0, 2, 4].map((days) => weekdayOf(addDays(TODAY, days))).sort(),
    equipment: ["fullGym"],
    constraints: [],
    hardLimits: [{ en: "No jumping", de: "Kein Springen", es: "Sin saltos" }[language]],
    preferences: [],
  } satisfies Partial<Setup>;
  return { ...facts, ...proposeMission(facts, language) };
}

/** What the built-in coach would write for Monday, Wednesday and Friday, turned so that Monday's workout is today's. */
export function blockFor(given: Setup, sessions: Session[], language: Language = "en", id = "block-1"): Block {
  const setup: Setup = { ...given, weekdays: [1, 3, 5] };
  const input = { athlete: readAthlete(setup), setup, history: new History(sessions), today: TODAY, language };
  const written = builtinOutline(input);
  const built = written.ok &&
    buildBlock(written.outline, input, { id, createdAt: new Date().toISOString(), createdBy: "test" });
  if (!built || !built.ok) throw new Error("The test's block could not be built");
  const workouts = built.block.workouts.map((it) => ({ ...it, day: weekdayOf(addDays(TODAY, it.day - 1)) }));
  return { ...built.block, workouts };
}

export interface Story {
  language?: Language;
  years?: number;
  /** How many days ago the block began. */
  daysIn?: number;
  block?: Block;
  /** How many blocks came before it. */
  pastBlocks?: number;
  /** By default the host is a bare server, and the test is its coach. */
  mode?: HostOptions["mode"];
}

/** A host that holds an athlete's data. */
export async function hostWithAthlete(story: Story = {}) {
  const { language = "en", years = 0.5, daysIn = 0, pastBlocks = 0, mode = "serve", ...given } = story;
  const host = await TestHost.start({ mode });
  const setup = setupIn(language);
  const startDate = addDays(TODAY, -daysIn);
  const sessions = generateSessions({ years, until: addDays(startDate, -2) });
  const block = given.block ?? blockFor(setup, sessions, language);
  const { device, sync } = await pairedClient(host);
  await device.record(sessions.map((session) => recordOf(session.id, session)));
  await device.dispatch({ type: "acceptSetup", setup }, { type: "acceptBlock", block, startDate });
  const past = Array.from({ length: pastBlocks }, (_, index) => {
    const began = addDays(startDate, 28 * (index - pastBlocks));
    return {
      id: `past-${index}`,
      title: block.title,
      startDate: began,
      endDate: addDays(began, 27),
      plannedWorkouts: 12,
    };
  });
  await device.update("state", (state) => ({ ...state, synced: { ...state.synced, training: { past } } }));
  await sync.exchange();
  /** What the host holds now, as another device sees it. */
  const held = async () => {
    await sync.exchange();
    return device;
  };
  return Object.assign(host, { setup, sessions, block, held });
}

/** Answers the open block request, or writes a plan unasked. */
export async function proposeBlock(host: TestHost, block: Block | object, language: Language = "en"): Promise<void> {
  const { acceptedState, currentRequests } = await host.tool<PlanningContext>("get_planning_context");
  await host.tool("write_training_block_plan", {
    payload: {
      schema: "training_block_plan.v1",
      requestId: currentRequests[0]?.payload.requestId ?? crypto.randomUUID(),
      contextRevision: acceptedState.contextRevision,
      block: "review" in block ? toWireBlock(block, language) : block,
    },
  });
}

export async function proposeSetup(host: TestHost, setup: Setup): Promise<void> {
  const { goal, trainingDays, sessionMinutes, equipment, constraints, preferences, hardLimits, coachingStyle } = setup;
  const now = new Date().toISOString();
  await host.tool("write_athlete_setup_draft", {
    payload: {
      schema: "athlete_setup_draft.v1",
      draftId: crypto.randomUUID(),
      createdAt: now,
      source: { confirmedMessageSeq: 1, confirmedAt: now },
      profile: { goal, trainingDays, sessionMinutes, equipment, constraints, preferences },
      goals: { longTerm: goal, shortTerm: setup.mission, blockWeeks: 4, successTest: setup.checks.join("; ") },
      hardLimits,
      nutritionPreferences: [],
      coachingStyle,
      confirmation: { summary: goal, confirmed: true },
    },
  });
}

interface PlanningContext {
  acceptedState: { contextRevision: string };
  currentRequests: { payload: BlockRequest }[];
}

/** The block request in the host's newest bundle. */
export async function openRequest(host: TestHost): Promise<BlockRequest | undefined> {
  const { acceptedState, currentRequests } = await host.tool<PlanningContext>("get_planning_context");
  return currentRequests.find(({ payload }) => payload.contextRevision === acceptedState.contextRevision)?.payload;
}
