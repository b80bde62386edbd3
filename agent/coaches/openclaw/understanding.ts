import { fold, wordsOf } from "../../../core/language/fold.ts";
import { type Answers, isAnswered, type Step, withAnswers } from "../../onboarding/answers.ts";
import { understandByRules } from "../builtin/onboarding/understand.ts";
import { CoachFailure, type TypedAnswer, type Understanding } from "../coach.ts";

/** "45" or "three days" needs no model. */
const PLAIN_ANSWER_WORDS = 3;
const ASKING_OF_LIMITS: readonly Step[] = ["limits", "summary", "edit"];

/** A small model fills in every field. It may not invent a name, an age or a "nothing hurts", nor lose a limit. */
function grounded(answers: Answers, byRules: Answers, { text, step, known }: TypedAnswer): Answers {
  const { name, age, noLimits, limits: modelLimits, ...rest } = answers;
  const isAsked = ASKING_OF_LIMITS.includes(step);
  const before = known.limits ?? [];
  const isNew = (limit: string) => !before.includes(limit);
  const isDropped = byRules.limits?.some(isNew) && !modelLimits?.some(isNew);
  const kept = isAsked ? [] : before.filter((limit) => byRules.limits?.includes(limit) ?? true);
  const limits = isDropped ? byRules.limits : modelLimits && [...new Set([...kept, ...modelLimits])];
  return {
    ...rest,
    ...name && fold(text).includes(fold(name)) && { name },
    ...age && text.includes(`${age}`) && { age },
    ...noLimits && !isDropped && (isAsked || byRules.noLimits) && { noLimits },
    ...limits && { limits },
  };
}

/** The model's reading of a typed answer, with the rules beneath it: for plain answers, for its failures, and for limits. */
export async function withRulesUnderneath(
  typed: TypedAnswer,
  ask: () => Promise<Understanding>,
): Promise<Understanding> {
  const byRules = understandByRules(typed);
  const isPlain = wordsOf(typed.text).length <= PLAIN_ANSWER_WORDS && typed.step !== "goal";
  if (isPlain && isAnswered(typed.step, withAnswers({}, byRules))) return { answers: byRules };
  try {
    const byModel = await ask();
    return { ...byModel, answers: grounded(byModel.answers, byRules, typed) };
  } catch (error) {
    if (error instanceof CoachFailure && Object.keys(byRules).length > 0) return { answers: byRules };
    throw error;
  }
}
