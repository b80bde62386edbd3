import * as z from "zod";
import { turnSchema, type Work } from "../../core/protocol/agent_tools.ts";
import { LIMITS } from "../../core/protocol/limits.ts";
import { newestCommit } from "../bundles/bundles.ts";
import { currentRequests } from "../bundles/requests.ts";
import { pendingMessages } from "../chat/messages.ts";
import { postExactReply } from "../chat/replies.ts";
import { agentKey, readDocument, writeDocument } from "../database/documents.ts";
import { versioned } from "../digest.ts";
import type { Host } from "../host.ts";
import { latestLogSeq, logPageText } from "../log/log.ts";
import { editNotes, listNotes } from "../notes/notes.ts";
import { proposeDraft, proposePlan } from "../results/proposals.ts";
import { newestAcknowledgedPayload } from "../results/results.ts";
import { defineTool, type Tool } from "./tool.ts";

const MESSAGES_AT_ONCE = 200;
/** Small pages keep the memory of both processes flat while years of log are read. */
const RECORDS_AT_ONCE = 100;

function workOf({ db, relay }: Host): Work {
  return versioned<Omit<Work, "version">>({
    messages: pendingMessages(db, MESSAGES_AT_ONCE),
    request: currentRequests(db)[0]?.payload ?? null,
    contextRevision: newestCommit(db)?.contextRevision ?? null,
    logSeq: latestLogSeq(db),
    pluginConnected: relay.isConnected,
  });
}

/** What our own agent needs beyond the eight. */
export const AGENT_TOOLS: Record<string, Tool> = {
  wait_for_work: defineTool({
    description: "Pending messages and the open request. With the version last seen, it waits until something changes.",
    input: z.object({ seen: z.string().optional() }),
    run: async (host, { seen }, call) => {
      await host.changes.until(() => workOf(host).version !== seen, {
        seconds: LIMITS.waitSeconds,
        closed: call.closed(),
      });
      return workOf(host);
    },
  }),
  get_agent_state: defineTool({
    description: "The agent's own stored values by key; null for one that is not set.",
    input: z.object({ keys: z.array(z.string()) }),
    run: ({ db }, { keys }) => Object.fromEntries(keys.map((key) => [key, readDocument(db, agentKey(key))])),
  }),
  get_workout_log: defineTool({
    description: "One page of the workout log after the record since.",
    input: z.object({ since: z.int().min(0) }),
    run: ({ db }, { since }) => logPageText(db, since, RECORDS_AT_ONCE),
  }),
  get_note_list: defineTool({
    description: "The coaching notes one by one, with the ids by which they can be removed.",
    input: z.object({}),
    run: ({ db }) => ({ notes: listNotes(db) }),
  }),
  get_acknowledged_draft: defineTool({
    description: "The last setup draft that the phone has seen, or null.",
    input: z.object({}),
    run: ({ db }) => ({ draft: newestAcknowledgedPayload(db, "athlete_setup_draft") }),
  }),
  commit_turn: defineTool({
    description: "Writes a reply or announcement, a proposal, note changes and the agent's state in one transaction.",
    input: turnSchema,
    writes: true,
    run: (host, { reply, state = {}, draft, plan, addNotes = [], removeNotes = [] }) =>
      host.db.write(() => {
        if (draft) proposeDraft(host, draft);
        if (plan) proposePlan(host, plan);
        if (addNotes.length + removeNotes.length > 0) editNotes(host.db, addNotes, removeNotes, host.now());
        for (const [key, value] of Object.entries(state)) writeDocument(host.db, agentKey(key), value, host.now());
        return { posted: reply ? postExactReply(host, reply) : null };
      }),
  }),
};
