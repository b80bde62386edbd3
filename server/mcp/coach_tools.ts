import * as z from "zod";
import { redact, redactText } from "../../core/guard/mod.ts";
import type { Bundle } from "../../core/protocol/bundle.ts";
import { replySchema } from "../../core/protocol/chat.ts";
import { draftSchema } from "../../core/protocol/draft.ts";
import { objectField } from "../../core/protocol/fields.ts";
import { planSchema } from "../../core/protocol/plan.ts";
import type { ResultSummary } from "../../core/protocol/results.ts";
import { wireTime } from "../../core/protocol/time.ts";
import { newestBody, newestCommit } from "../bundles/bundles.ts";
import { currentRequests } from "../bundles/requests.ts";
import { pendingMessages, recentVisible } from "../chat/messages.ts";
import { postReply } from "../chat/replies.ts";
import type { Database } from "../database/database.ts";
import { recentSessions } from "../log/log.ts";
import { parseJson } from "../middleware/json_body.ts";
import { readNotes, writeNotes } from "../notes/notes.ts";
import { withMember } from "../reply.ts";
import { proposeDraft, proposePlan } from "../results/proposals.ts";
import { defineTool, type Tool } from "./tool.ts";

const RECENT_SESSIONS = 12;

const chatLimit = z.int().min(1).catch(20).overwrite((limit) => Math.min(limit, 200)).optional()
  .describe("How many messages: 20 if left out, at most 200.");
const withPayload = z.object({ payload: objectField });

/** The newest bundle's state, redacted, as JSON: a fraction of the memory that it takes when parsed. */
const redactedStates = new WeakMap<Database, { revision: string; json: string }>();

function acceptedStateJson(db: Database): string {
  const revision = newestCommit(db)?.contextRevision;
  if (revision === undefined) return "null";
  const cached = redactedStates.get(db);
  if (cached?.revision === revision) return cached.json;
  const { currentRequest: _, ...state } = (parseJson(newestBody(db) as Uint8Array) as Bundle).contexts.accepted_state;
  const json = JSON.stringify(redact(state) ?? {});
  redactedStates.set(db, { revision, json });
  return json;
}

/** Athletes write their body weight and their meals into a workout's notes. */
function withRedactedNotes<Noted extends { notes?: string }>(noted: Noted): Noted {
  return noted.notes ? { ...noted, notes: redactText(noted.notes) } : noted;
}

function stored(
  kind: string,
  schema: unknown,
  status: string,
  createdAt: string,
  updatedAt: string,
  consumedAt: string | null,
): object {
  return {
    id: `${kind}:latest`,
    kind,
    schema: typeof schema === "string" ? schema : `${kind}.v1`,
    status,
    createdAt,
    updatedAt,
    consumedAt,
  };
}

function proposed(result: ResultSummary): object {
  const { kind, createdAt, updatedAt, acknowledgedAt } = result;
  return {
    stored: stored(kind, undefined, acknowledgedAt ? "consumed" : "pending", createdAt, updatedAt, acknowledgedAt),
    result,
  };
}

/** The protocol's eight tools. */
export const COACH_TOOLS: Record<string, Tool> = {
  get_pending_chat_messages: defineTool({
    description:
      "The athlete's messages that still need an answer, oldest first. A control message asks you to start onboarding.",
    input: z.object({}),
    run: ({ db }) => ({ messages: pendingMessages(db) }),
  }),
  get_recent_chat_messages: defineTool({
    description: "The newest visible chat messages of both sides, oldest first.",
    input: z.object({ limit: chatLimit }),
    run: ({ db }, { limit = 20 }) => ({ messages: recentVisible(db, limit) }),
  }),
  get_coaching_notes: defineTool({
    description: "The coach's durable notes on this athlete, or null if there are none.",
    input: z.object({}),
    run: ({ db }) => readNotes(db),
  }),
  get_planning_context: defineTool({
    description:
      "What the athlete has accepted, their open block request, the notes, recent chat and recent workouts. " +
      "Read it just before you write a plan. Nutrition and body data are left out.",
    input: z.object({ recentChatLimit: chatLimit }),
    run: ({ db, now }, { recentChatLimit = 20 }) => {
      const context = {
        schema: "work_context.v1",
        generatedAt: wireTime(now()),
        currentRequests: redact(currentRequests(db)),
        coachingNotes: readNotes(db),
        recentChat: recentVisible(db, recentChatLimit),
        recentSessions: recentSessions(db, RECENT_SESSIONS).map((session) => ({
          ...withRedactedNotes(session),
          exercises: session.exercises.map(withRedactedNotes),
        })),
      };
      return withMember(context, "acceptedState", acceptedStateJson(db));
    },
  }),
  write_chat_reply: defineTool({
    description: "Sends the athlete a reply, with up to four choices to tap. It answers the pending messages up to " +
      "inReplyToSeq, or all of them. Advice on food, fluids, supplements or body weight is replaced by a referral.",
    input: replySchema,
    writes: true,
    run: (host, reply) => ({ posted: postReply(host, reply) }),
  }),
  write_coaching_notes: defineTool({
    description: "Replaces the coaching notes with payload. Read them first, and keep what still holds.",
    input: withPayload,
    writes: true,
    run: ({ db, now }, { payload }) => {
      const createdAt = writeNotes(db, payload, now());
      return {
        stored: stored("coaching_notes", payload.schema, "current", wireTime(createdAt), wireTime(now()), null),
      };
    },
  }),
  write_athlete_setup_draft: defineTool({
    description: "Proposes the setup whose summary the athlete has confirmed in chat. They review it on the phone.",
    input: withPayload,
    shownInput: z.object({ payload: draftSchema }),
    writes: true,
    run: (host, { payload }) => proposed(proposeDraft(host, payload)),
  }),
  write_training_block_plan: defineTool({
    description:
      "Proposes a four-week block for the open request. Every exercise needs media.explainerUrl unless the request " +
      'says videos: "optional". Error -32009 means that the context has changed: read it again.',
    input: withPayload,
    shownInput: z.object({ payload: planSchema }),
    writes: true,
    run: (host, { payload }) => proposed(proposePlan(host, payload)),
  }),
};
