import chat from "../../../prompts/chat.md" with { type: "text" };
import core from "../../../prompts/core.md" with { type: "text" };
import onboarding from "../../../prompts/onboarding.md" with { type: "text" };
import review from "../../../prompts/review.md" with { type: "text" };
import trainingBlock from "../../../prompts/training-block.md" with { type: "text" };
import { outlineSchema } from "../../../core/training/planning/mod.ts";
import { chatAnswerSchema, reviewSchema, understandingSchema } from "./answer_schemas.ts";
import { shapeOf } from "./shape.ts";

const ANSWER_RULE =
  "Answer with one JSON object of this type and nothing else. Leave out a field with ? unless it applies.";

const TURNS = {
  chat: [[core, chat], chatAnswerSchema],
  onboarding: [[core, onboarding], understandingSchema],
  outline: [[core, trainingBlock], outlineSchema.omit({ unusable: true })],
  review: [[review], reviewSchema],
} as const;

export type TurnKind = keyof typeof TURNS;

const written = new Map<TurnKind, string>();

/** The prompts that one kind of turn needs, and the shape of its answer, made from the schema that checks it. */
export function instructionsFor(kind: TurnKind): string {
  return written.getOrInsertComputed(kind, () => {
    const [prompts, schema] = TURNS[kind];
    return [...prompts, ANSWER_RULE, shapeOf(schema)].join("\n");
  });
}
