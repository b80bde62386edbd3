import { formatList, formatWeekday } from "../../core/language/format.ts";
import type { Language } from "../../core/language/language.ts";
import { type ChatMessage, CONVERSATION_ID } from "../../core/protocol/chat.ts";
import type { SetupDraft } from "../../core/protocol/draft.ts";
import { readLimits } from "../../core/training/limits/mod.ts";
import { factLines, proposeMission } from "../../core/training/setup_draft.ts";
import type { Answers, Question } from "./answers.ts";
import { ONBOARDING_TEXTS } from "./texts/mod.ts";

/** The answers once every question has one. */
export type Complete = Answers & Required<Pick<Answers, Exclude<Question, "limits">>>;

export function missionOf(answers: Complete, language: Language): { mission: string; checks: string[] } {
  const { limits = [], wishes = [], mission } = answers;
  const facts = { ...answers, hardLimits: limits, preferences: wishes };
  const proposed = proposeMission(facts, language, answers.variation);
  if (!mission) return proposed;
  // A mission with a number in it is its own best check.
  const checks = /\d/.test(mission) ? [proposed.checks[0] ?? "", mission.replaceAll(";", ",")] : proposed.checks;
  return { mission, checks };
}

export function summaryOf(answers: Complete, language: Language): string {
  const { labels, summaryHeading, equipmentNames, options, schedule, none, clearance } = ONBOARDING_TEXTS[language];
  const { mission, checks } = missionOf(answers, language);
  const { limits = [], wishes = [] } = answers;
  const weekdays = formatList(answers.weekdays.map((day) => formatWeekday(day, language)), language);
  const lines: [label: string, value: string | undefined][] = [
    [labels.athlete, [answers.name, answers.age].filter(Boolean).join(", ")],
    [labels.goal, answers.goal],
    [labels.mission, mission],
    [labels.checks, checks.join("; ")],
    [labels.schedule, schedule(answers.trainingDays, answers.sessionMinutes) + (weekdays && ` (${weekdays})`)],
    [labels.experience, options[answers.experience][0]],
    [labels.equipment, answers.equipment.map((id) => equipmentNames[id]).join(", ")],
    [labels.limits, limits.join("; ") || none],
    [labels.wishes, wishes.join("; ")],
    [labels.unit, answers.unit],
    [labels.style, options[answers.coachingStyle.toLowerCase() as Lowercase<Complete["coachingStyle"]>][0]],
  ];
  const hasCondition = readLimits([...limits, answers.goal]).medical.length > 0;
  return [
    summaryHeading,
    ...lines.filter(([, value]) => value).map((line) => line.join(": ")),
    ...hasCondition ? [clearance] : [],
  ].join("\n");
}

/** The draft of the summary that `confirmation` agreed to. */
export function draftOf(
  answers: Complete,
  language: Language,
  confirmation: ChatMessage,
  createdAt: string,
): SetupDraft {
  const { goal, trainingDays, sessionMinutes, equipment, name, age, coachingStyle } = answers;
  const { mission, checks } = missionOf(answers, language);
  const isOfBody = (limit: string) => {
    const { joints, muscles, medical } = readLimits([limit]);
    return joints.length + muscles.length + medical.length > 0;
  };
  const { constraints = [], hardLimits = [] } = Object.groupBy(
    answers.limits ?? [],
    (limit) => isOfBody(limit) ? "constraints" : "hardLimits",
  );
  return {
    schema: "athlete_setup_draft.v1",
    draftId: `draft_${crypto.randomUUID()}`,
    createdAt,
    source: {
      conversationId: CONVERSATION_ID,
      confirmedMessageSeq: confirmation.seq,
      confirmedAt: confirmation.createdAt,
    },
    profile: {
      goal,
      trainingDays,
      sessionMinutes,
      equipment,
      constraints,
      name,
      age,
      preferences: [...answers.wishes ?? [], ...factLines(answers, language)],
    },
    goals: { longTerm: goal, shortTerm: mission, blockWeeks: 4, successTest: checks.join("; ") },
    hardLimits,
    nutritionPreferences: [],
    coachingStyle,
    confirmation: { summary: summaryOf(answers, language), confirmed: true },
  };
}
