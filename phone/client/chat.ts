import type { Language } from "../../core/language/language.ts";
import { HOLD_RELEASES } from "../../core/language/hold_releases.ts";
import type { ChatMessage, ChatPage, Choice } from "../../core/protocol/chat.ts";
import type { Device } from "./device.ts";
import type { Chat, OutgoingMessage } from "./documents.ts";
import { type Call, HostError } from "./host.ts";

/** Older messages are read from the host when the athlete asks for them. */
export const KEPT_MESSAGES = 200;

function withOutgoing(chat: Chat, message: Omit<OutgoingMessage["message"], "clientMessageId">): Chat {
  const content = message.content.toWellFormed();
  const outgoing = { message: { ...message, content, clientMessageId: crypto.randomUUID() } };
  return { ...chat, outbox: [...chat.outbox, outgoing] };
}

/** Puts a message in the outbox. */
export function say(device: Device, content: string, languageTag: Language): Promise<void> {
  return device.update("chat", (chat) => withOutgoing(chat, { content, languageTag }));
}

/** Answers the message `seq` with one of its choices. A second tap does nothing. */
export function choose(device: Device, seq: number, choice: Choice, languageTag: Language): Promise<void> {
  const message = { content: choice.message, languageTag, selectedReplyId: choice.id, inReplyToSeq: seq };
  return device.update("chat", (chat) => openQuestion(chat)?.seq === seq ? withOutgoing(chat, message) : chat);
}

/** Takes a message that the host has refused out of the outbox. */
export function withdraw(device: Device, clientMessageId: string): Promise<void> {
  return device.update("chat", (chat) => ({
    ...chat,
    outbox: chat.outbox.filter(({ message }) => message.clientMessageId !== clientMessageId),
  }));
}

/** Lifts the hold here at once, and tells the coach when the host can be reached. */
export function releaseHold(device: Device, reason: "settled" | "falseAlarm", languageTag: Language): Promise<void> {
  return device.change(["chat", "status"], ({ chat, status }) => {
    if (!status?.hold || status.hold.seq === chat.releasedHoldSeq) return;
    const content = HOLD_RELEASES[languageTag][reason];
    return { chat: { ...withOutgoing(chat, { content, languageTag }), releasedHoldSeq: status.hold.seq } };
  });
}

/** The message whose choices can still be tapped. */
export function openQuestion({ messages, outbox }: Chat): ChatMessage | undefined {
  const last = messages.at(-1);
  return last?.suggestedReplies?.length && outbox.every(({ refused }) => refused) ? last : undefined;
}

/** Whether the athlete's last message has reached the host and has no answer yet. */
export function awaitsReply({ messages }: Chat): boolean {
  const asked = messages.findLast(({ role }) => role === "user");
  return asked?.status === "pending" &&
    !messages.some(({ seq, inReplyToSeq }) => seq > asked.seq && (inReplyToSeq ?? asked.seq) >= asked.seq);
}

/** Sends the outbox in order. Each message carries its own id, so one that is sent twice is stored once. */
export async function sendOutbox(device: Device, call: Call): Promise<void> {
  for (const { message } of device.get("chat").outbox.filter(({ refused }) => !refused)) {
    try {
      const stored = await call<ChatMessage>("postMessage", { body: JSON.stringify(message) });
      await device.update("chat", (chat) => withMessages(chat, [stored]));
    } catch (error) {
      if (!(error instanceof HostError && error.isRefusal)) throw error;
      const marked = (outgoing: OutgoingMessage): OutgoingMessage =>
        outgoing.message.clientMessageId === message.clientMessageId ? { message, refused: true } : outgoing;
      await device.update("chat", (chat) => ({ ...chat, outbox: chat.outbox.map(marked) }));
    }
  }
}

/** Reads the new messages, as many as are kept, waiting up to `wait` seconds for one. */
export async function readMessages(device: Device, call: Call, wait: number): Promise<void> {
  const since = device.get("chat").cursor;
  const page = await call<ChatPage>("listMessages", { values: { since, wait, newest: KEPT_MESSAGES } });
  if (page.messages.length === 0) return;
  await device.update("chat", (chat) => {
    // A cursor behind `since` was reset meanwhile, and this page would leave a gap.
    if (chat.cursor < since) return chat;
    return { ...withMessages(chat, page.messages), cursor: Math.max(chat.cursor, page.latestSeq) };
  });
}

/** The messages just before `seq`, and whether there may be more before those. They are not stored. */
export async function readEarlier(call: Call, seq: number): Promise<{ messages: ChatMessage[]; hasMore: boolean }> {
  let since = seq - 1;
  let messages: ChatMessage[] = [];
  // A restore leaves a gap in the numbers, so the step grows until something is found.
  for (let step = KEPT_MESSAGES; messages.length === 0 && since > 0; step *= 2) {
    since = Math.max(0, since - step);
    for (let cursor = since; cursor < seq - 1;) {
      const page = await call<ChatPage>("listMessages", { values: { since: cursor, limit: KEPT_MESSAGES } });
      messages = messages.concat(page.messages.filter((message) => message.seq < seq));
      cursor = page.hasMore ? page.latestSeq : seq;
    }
  }
  return { messages, hasMore: since > 0 };
}

function withMessages(chat: Chat, arrived: ChatMessage[]): Chat {
  const bySeq = new Map([...chat.messages, ...arrived].map((message) => [message.seq, message]));
  const arrivedIds = new Set(arrived.map(({ clientMessageId }) => clientMessageId));
  return {
    ...chat,
    messages: [...bySeq.values()].sort((a, b) => a.seq - b.seq).slice(-KEPT_MESSAGES),
    outbox: chat.outbox.filter(({ message }) => !arrivedIds.has(message.clientMessageId)),
  };
}
