import * as z from "zod";
import { WEEKDAYS } from "../../../core/calendar.ts";
import { NOTE_SECTIONS } from "../../../core/protocol/agent_tools.ts";
import { EQUIPMENT_IDS } from "../../../core/protocol/equipment.ts";
import { COACHING_STYLES, EXPERIENCE_LEVELS } from "../../../core/state/setup.ts";
import { UNITS } from "../../../core/units.ts";
import { changeSchema } from "../../chat/change_schema.ts";
import { SCOPES } from "../coach.ts";

/** An optional part that is dropped when it is wrong, so that it never costs the whole answer. */
function extra<Schema extends z.ZodType>(schema: Schema) {
  return schema.optional().catch(undefined);
}

const scope = extra(z.enum(SCOPES)).describe(
  "training, unless the message reports a red flag or asks about food or body weight: wholly, or mixed with training.",
);

export const chatAnswerSchema = z.object({
  scope,
  reply: z.string(),
  change: changeSchema.nullish().transform((change) => change ?? undefined),
  choices: extra(z.array(z.object({ label: z.string(), message: z.string() }))).describe(
    "Up to 4 likely next messages of the athlete.",
  ),
  notes: extra(z.array(z.object({ section: z.enum(NOTE_SECTIONS), text: z.string() }))),
  dropNotes: extra(z.array(z.string())),
});

/** For the last try: a change that cannot be read is left out, and the reply still goes. */
export const lastChatAnswerSchema = chatAnswerSchema.extend({ change: extra(changeSchema) });

export const understandingSchema = z.object({
  scope,
  answers: z.object({
    goal: extra(z.string()),
    experience: extra(z.enum(EXPERIENCE_LEVELS)),
    trainingDays: extra(z.int().min(1).max(7)).describe("Lifting days a week."),
    weekdays: extra(z.array(z.literal(WEEKDAYS))).describe("Monday is 1. Empty if any day will do."),
    sessionMinutes: extra(z.int().min(10).max(240)),
    equipment: extra(z.array(z.enum(EQUIPMENT_IDS))),
    limits: extra(z.array(z.string())),
    noLimits: extra(z.boolean()),
    wishes: extra(z.array(z.string())),
    unit: extra(z.enum(UNITS)),
    coachingStyle: extra(z.enum(COACHING_STYLES)),
    mission: extra(z.string()).describe("Their own aim for the four weeks, if they replace the proposed one."),
    name: extra(z.string()),
    age: extra(z.int().min(13).max(120)),
  }),
  remark: extra(z.string()),
});

export const reviewSchema = z.object({
  outOfScope: z.array(z.boolean()).describe("One verdict for each text, in order."),
});
