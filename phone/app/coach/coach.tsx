import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatMessage } from "../../../core/protocol/chat.ts";
import { LIMITS } from "../../../core/protocol/limits.ts";
import { awaitsReply, choose, KEPT_MESSAGES, openQuestion, readEarlier, say, withdraw } from "../../client/chat.ts";
import type { OutgoingMessage } from "../../client/documents.ts";
import { Proposals } from "../plan/next_block.tsx";
import { dateAt, device, isVisible, sync, today } from "../runtime.ts";
import { OfflineMark, PairAgainBanner } from "../shell/banners.tsx";
import { go } from "../shell/route.ts";
import { day } from "../texts/format.ts";
import { language, t } from "../texts/texts.ts";
import { Icon } from "../ui/icon.tsx";
import { Button, classes, IconButton, Waiting } from "../ui/parts.tsx";
import { Screen } from "../ui/screen.tsx";
import { OfferCard } from "./offer.tsx";

/** The chat opens with this many messages, and each tap on "Earlier" adds as many. */
const PAGE_MESSAGES = 30;

/** Kept here, so that a look at another tab loses nothing. */
const typed = signal("");

export function Coach(): JSX.Element {
  const chat = device.get("chat");
  const [earlier, setEarlier] = useState({ messages: [] as ChatMessage[], hasMore: true });
  const end = useRef<HTMLDivElement>(null);
  const known = [...earlier.messages.filter(({ seq }) => seq < (chat.messages[0]?.seq ?? 0)), ...chat.messages];
  // `belowPx` is how much of the chat lay below the top of the screen before the earlier messages came.
  const [shown, setShown] = useState({ fromSeq: known.at(-PAGE_MESSAGES)?.seq ?? 0, belowPx: 0 });
  const messages = known.filter(({ seq }, index) => seq >= shown.fromSeq || index >= known.length - PAGE_MESSAGES);
  const hostHasMore = chat.messages.length >= KEPT_MESSAGES && earlier.hasMore;
  const lastSeq = messages.at(-1)?.seq ?? 0;
  const question = openQuestion(chat);
  const { coach } = device.get("status") ?? {};
  const { draft, block } = device.get("inbox");
  const isThinking = awaitsReply(chat) || (messages.length === 0 && device.get("link")?.greeted && !device.setup);

  const scroller = () => end.current!.parentElement!;
  useLayoutEffect(() => void (shown.belowPx && scroller().scrollTo(0, scroller().scrollHeight - shown.belowPx)), [
    shown,
  ]);
  useLayoutEffect(
    () => end.current?.scrollIntoView(),
    [lastSeq, chat.outbox.length, draft?.resultId, block?.resultId, device.state.request?.requestId],
  );
  useEffect(() => {
    if (isVisible.value && lastSeq > chat.seenSeq) device.update("chat", (it) => ({ ...it, seenSeq: lastSeq }));
  }, [lastSeq, isVisible.value]);

  const showEarlier = async () => {
    let above = known.slice(0, -messages.length);
    if (above.length === 0) {
      const page = await readEarlier(sync.call, known[0]!.seq);
      above = page.messages;
      setEarlier({ ...page, messages: [...above, ...known] });
    }
    if (!end.current) return;
    const fromSeq = above.at(-PAGE_MESSAGES)?.seq ?? 0;
    setShown({ fromSeq, belowPx: scroller().scrollHeight - scroller().scrollTop });
  };
  const dateOf = (message?: ChatMessage) => message && dateAt(Date.parse(message.createdAt));
  const dates = messages.map(dateOf);

  return (
    <Screen
      title={t.tabs.coach}
      detail={coach && t.coachKinds[coach.kind]}
      actions={
        <>
          <OfflineMark />
          <IconButton icon="info" label={t.whatCoachKnows} onClick={() => go("knowledge")} />
        </>
      }
      footer={<Composer />}
    >
      {(known.length > messages.length || hostHasMore) && <Button onClick={showEarlier}>{t.earlier}</Button>}
      {messages.length === 0 && !isThinking && <p class="empty">{t.emptyChat}</p>}
      <div class="chat" role="log">
        {messages.map((message, index) => (
          <Message
            key={message.seq}
            message={message}
            newDate={dates[index] === dates[index - 1] ? undefined : dates[index]}
          />
        ))}
        {chat.outbox.map((outgoing) => <Outgoing key={outgoing.message.clientMessageId} {...outgoing} />)}
      </div>
      {isThinking && !sync.failure.value && <Waiting>{coach?.ready ? t.thinking : t.coachAway}</Waiting>}
      <PairAgainBanner />
      <Proposals />
      {question && (
        <div class="choices" role="group" aria-label={t.suggestedReplies}>
          {question.suggestedReplies!.map((choice) => (
            <Button
              key={`${question.seq}.${choice.id}`}
              onClick={() => choose(device, question.seq, choice, language)}
            >
              {choice.label}
            </Button>
          ))}
        </div>
      )}
      <div ref={end} />
    </Screen>
  );
}

function Message({ message, newDate }: { message: ChatMessage; newDate?: string }) {
  const { seq, role, content, notice, offer, languageTag } = message;
  return (
    <>
      {newDate && <p class="small muted centred">{newDate === today.value ? t.tabs.today : day(newDate)}</p>}
      <div class={classes(`bubble ${role}`, { warning: notice === "red_flag", noted: notice })}>
        {notice && (
          <p class="eyebrow row">
            <Icon name={notice === "red_flag" ? "alert" : "info"} />
            {t.notices[notice]}
          </p>
        )}
        <p lang={role === "assistant" ? languageTag : undefined}>{content}</p>
      </div>
      {offer && <OfferCard seq={seq} offer={offer} />}
    </>
  );
}

function Outgoing({ message: { content, clientMessageId }, refused }: OutgoingMessage) {
  const remove = () => withdraw(device, clientMessageId);
  const isStuck = sync.failure.value || !device.isPaired;
  return (
    <>
      <div class="bubble user unsent">
        <p>{content}</p>
      </div>
      {!refused && isStuck && <p class="small muted end">{t.waitsForHost}</p>}
      {refused && (
        <div class="row end">
          <span class="small">{t.notSent}</span>
          <Button onClick={() => say(device, content, language).then(remove)}>{t.sendAnyway}</Button>
          <IconButton icon="trash" label={t.removeNamed(content)} onClick={remove} />
        </div>
      )}
    </>
  );
}

function Composer() {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const { style } = field.current!;
    style.height = "auto";
    style.height = `${field.current!.scrollHeight + 2}px`;
  });
  const send = async () => {
    const content = typed.value.trim();
    if (!content) return;
    typed.value = "";
    await say(device, content, language).catch((error) => {
      typed.value = content;
      throw error;
    });
  };
  return (
    <div class="composer">
      <textarea
        ref={field}
        rows={1}
        aria-label={t.messageCoach}
        placeholder={t.messageCoach}
        enterkeyhint="send"
        maxLength={LIMITS.messageCharacters}
        value={typed.value}
        onInput={({ currentTarget }) => typed.value = currentTarget.value}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
          event.preventDefault();
          send();
        }}
      />
      <IconButton icon="send" label={t.send} disabled={!typed.value.trim()} onClick={send} />
    </div>
  );
}
