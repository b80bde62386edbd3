import {
  type ChatMessage,
  type ChatPage,
  ONBOARDING_TRIGGER,
  onboardingTriggerSchema,
  userMessageSchema,
} from "../../core/protocol/chat.ts";
import { LIMITS } from "../../core/protocol/limits.ts";
import { type Call, countIn, longPoll, parsed, type SignedCall } from "../call.ts";
import type { Database } from "../database/database.ts";
import type { Host } from "../host.ts";
import { jsonObjectIn } from "../middleware/json_body.ts";
import { describeAgent } from "../pairing/manifest.ts";
import { Refusal } from "../refusal.ts";
import { json, type Reply } from "../reply.ts";
import {
  insertMessage,
  messageByRetryKey,
  messageBySeq,
  type MessageFields,
  recentVisible,
  seqBeforeNewest,
  setLanguageTag,
  visibleAfter,
} from "./messages.ts";

export async function listMessages(host: Host, call: Call): Promise<ChatPage> {
  const newest = countIn(call, "newest");
  const cursor = countIn(call, "since") ?? 0;
  const since = newest === undefined ? cursor : seqBeforeNewest(host.db, cursor, newest);
  const asked = countIn(call, "limit");
  if (asked === 0) throw new Refusal(400, "limit must be at least 1.");
  await longPoll(host, call, () => visibleAfter(host.db, since, 1).length > 0);
  // Clients that know no paging get everything, as they expect.
  const limit = asked && Math.min(asked, LIMITS.chatPage);
  const found = visibleAfter(host.db, since, limit ? limit + 1 : -1);
  const messages = found.slice(0, limit);
  return {
    messages,
    latestSeq: messages.at(-1)?.seq ?? since,
    ...(found.length > messages.length && { hasMore: true }),
  };
}

function checkReplyTarget(db: Database, { inReplyToSeq, selectedReplyId, content }: MessageFields): void {
  if (inReplyToSeq === undefined) return;
  const target = messageBySeq(db, inReplyToSeq);
  if (target?.role !== "assistant" || target.visibility !== "visible") {
    throw new Refusal(400, "inReplyToSeq must name a visible message of the coach.");
  }
  if (selectedReplyId === undefined) return;
  const choice = target.suggestedReplies?.find(({ id }) => id === selectedReplyId);
  if (!choice) throw new Refusal(400, "selectedReplyId is not one of that message's choices.");
  if (choice.message !== content) throw new Refusal(400, "content must equal the message of the selected choice.");
  if (recentVisible(db, 1)[0]?.seq !== inReplyToSeq) {
    throw new Refusal(409, "selectedReplyId is stale: a newer message has followed those choices.");
  }
}

export function postMessage({ db, now }: Host, call: Call): ChatMessage {
  const sent = parsed(userMessageSchema, jsonObjectIn(call.body));
  const fields: MessageFields = {
    content: sent.content,
    languageTag: sent.languageTag ?? undefined,
    clientMessageId: sent.clientMessageId ?? undefined,
    selectedReplyId: sent.selectedReplyId ?? undefined,
    inReplyToSeq: sent.inReplyToSeq ?? undefined,
  };
  const retryKey = fields.clientMessageId && `client:${fields.clientMessageId}`;
  // Nothing is awaited from here on, so of two taps at once the second sees the first.
  const first = retryKey && messageByRetryKey(db, retryKey);
  if (first) {
    if (Object.entries(fields).every(([name, value]) => first[name as keyof MessageFields] === value)) return first;
    throw new Refusal(409, "clientMessageId has been used for another message.");
  }
  checkReplyTarget(db, fields);
  return insertMessage(db, { role: "user", retryKey }, fields, now());
}

export function startOnboarding(host: Host, call: SignedCall): Reply {
  const { triggerId, languageTag } = parsed(onboardingTriggerSchema, jsonObjectIn(call.body));
  const retryKey = `onboarding_${call.token.deviceId}`;
  if (triggerId !== retryKey) {
    throw new Refusal(400, "triggerId must be onboarding_ and this phone's device id.", "invalid_onboarding_trigger");
  }
  const existing = messageByRetryKey(host.db, retryKey);
  if (existing && languageTag && !existing.languageTag) {
    setLanguageTag(host.db, existing.seq, languageTag);
    existing.languageTag = languageTag;
  }
  const fields = { content: ONBOARDING_TRIGGER, languageTag: languageTag ?? undefined };
  const message = existing ??
    insertMessage(host.db, { role: "user", visibility: "control", retryKey }, fields, host.now());
  const status = existing ? "existing" : "accepted";
  return json({ status, triggerId, verifiedAgent: describeAgent(host), message }, existing ? 200 : 201);
}
