import { redactText } from "../../../core/guard/mod.ts";
import type { Language, Localized } from "../../../core/language/language.ts";
import type { Logger } from "../../../core/logger.ts";
import type { ChatMessage } from "../../../core/protocol/chat.ts";
import { type Outline, outlineSchema } from "../../../core/training/planning/mod.ts";
import { buildBrief } from "../../chat/brief.ts";
import type { ChatFacts } from "../../chat/facts.ts";
import type { ServerClient } from "../../server_client.ts";
import {
  type Budget,
  type ChatAnswer,
  type Coach,
  CoachFailure,
  type OutlineRequest,
  type TypedAnswer,
  type Understanding,
} from "../coach.ts";
import { chatAnswerSchema, lastChatAnswerSchema, reviewSchema, understandingSchema } from "./answer_schemas.ts";
import { instructionsFor, type TurnKind } from "./instructions.ts";
import { cutOff, looksLikeJson, readModelJson } from "./model_json.ts";
import { planningInput } from "./planning_input.ts";
import { forModel, newestThatFit } from "./private_text.ts";
import { withRulesUnderneath } from "./understanding.ts";

const LANGUAGE_NAMES: Localized = { en: "English", de: "German", es: "Spanish" };
const RECENT_CHAT_BYTES = 1500;
const SEARCH_TIMEOUT_MS = 20_000;
/** An error that took longer has been through OpenClaw's own retries, and the athlete has waited enough. */
const QUICK_ERROR_MS = 10_000;

function lineOf({ role, content, notice }: ChatMessage): string {
  const text = role === "user" ? forModel(content, 400) : redactText(content.slice(0, 400).toWellFormed());
  return text && notice !== "coach_unavailable" ? `${role === "user" ? "athlete" : "coach"}: ${text}` : "";
}

function readChatAnswer(text: string, isLastTry: boolean): ChatAnswer {
  // A model that forgets the JSON has usually still answered.
  const answer = /[{}]/.test(text) && looksLikeJson(text) || /^\s*\{/.test(text)
    ? readModelJson(text, isLastTry ? lastChatAnswerSchema : chatAnswerSchema)
    : { reply: text } as ChatAnswer;
  const needsReply = !answer.change && (answer.scope === undefined || answer.scope === "training");
  if (looksLikeJson(answer.reply) || (needsReply && !/[\p{L}\p{N}]/u.test(answer.reply))) {
    throw new CoachFailure("unreadable", "reply must be plain sentences for the athlete.");
  }
  // Models escape line breaks once too often.
  return { ...answer, reply: answer.reply.replaceAll("\\n", "\n") };
}

/** The owner's OpenClaw agent, reached through the server's relay and the t4l-connect plugin. */
export class OpenClawCoach implements Coach {
  readonly isModel = true;

  constructor(
    private readonly server: ServerClient,
    private readonly timeoutMs: number,
    private readonly log: Logger,
  ) {}

  understand(typed: TypedAnswer, budget: Budget): Promise<Understanding> {
    const { text, question, known, language } = typed;
    const input = { question, known, message: redactText(text) };
    return withRulesUnderneath(
      typed,
      () =>
        this.#twice(
          (problem) => this.#turn("onboarding", language, { ...input, problem }, budget),
          (text) => readModelJson(text, understandingSchema),
        ),
    );
  }

  answer(message: string, facts: ChatFacts, budget: Budget): Promise<ChatAnswer> {
    const brief = buildBrief(message, facts);
    const recent = newestThatFit(facts.recent, RECENT_CHAT_BYTES, lineOf);
    const input = { style: facts.setup.coachingStyle, brief, recent, message: redactText(message) };
    const shown = [brief, ...recent, `athlete: ${input.message}`].join("\n");
    return this.#twice(
      (problem) => this.#turn("chat", facts.language, { ...input, problem }, budget, shown),
      readChatAnswer,
    );
  }

  async outline(request: OutlineRequest, budget: Budget): Promise<Outline> {
    return readModelJson(
      await this.#turn("outline", request.input.language, planningInput(request), budget),
      outlineSchema,
    );
  }

  async review(texts: string[], budget: Budget): Promise<boolean[]> {
    return readModelJson(await this.#run("review", texts, budget), reviewSchema).outOfScope;
  }

  async search(query: string, signal: AbortSignal): Promise<string[] | undefined> {
    const result = await this.server.runJob({
      type: "search",
      query,
      timeoutMs: Math.min(SEARCH_TIMEOUT_MS, this.timeoutMs),
    }, signal);
    return result.ok ? result.text.split("\n").filter(Boolean) : undefined;
  }

  async check(): Promise<void> {
    const result = await this.server.runJob({
      type: "turn",
      instructions: "Answer with the one word: ready",
      input: '"Ready?"',
      timeoutMs: this.timeoutMs,
    });
    if (result.ok) {
      this.log.info(`OpenClaw is answering, with the model ${result.labels?.provider}/${result.labels?.model}.`);
    } else {this.log.warning(
        `OpenClaw could not take a turn (${result.detail ?? result.failure}). "t4l doctor" says more.`,
      );}
  }

  /** Asks once more after a failure that another turn may mend. */
  async #twice<Answer>(
    ask: (problem?: string) => Promise<string>,
    read: (text: string, isLastTry: boolean) => Answer,
  ): Promise<Answer> {
    try {
      return read(await ask(), false);
    } catch (error) {
      if (!(error instanceof CoachFailure) || !error.problem) throw error;
      return read(await ask(error.problem), true);
    }
  }

  #turn(kind: TurnKind, language: Language, input: object, budget: Budget, shown?: string): Promise<string> {
    return this.#run(kind, { language: LANGUAGE_NAMES[language], ...input }, budget, shown);
  }

  async #run(kind: TurnKind, input: object, budget: Budget, shown?: string): Promise<string> {
    await budget.spend(shown);
    const job = {
      type: "turn",
      instructions: instructionsFor(kind),
      input: JSON.stringify(input),
      timeoutMs: this.timeoutMs,
    } as const;
    const began = performance.now();
    const result = await this.server.runJob(job, budget.signal);
    if (result.ok) return result.text;
    this.log.warning(`A model turn for ${kind} failed: ${[result.failure, result.detail].filter(Boolean).join(", ")}.`);
    if (result.failure === "cut_off") throw cutOff();
    const isQuickError = result.failure === "error" && performance.now() - began < QUICK_ERROR_MS;
    throw new CoachFailure(result.failure, isQuickError ? "Your last try ended in an error." : undefined);
  }
}
