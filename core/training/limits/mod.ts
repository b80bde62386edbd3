export { readExperience, readUnit, readWeekdays } from "./answers.ts";
export { readEquipment } from "./equipment.ts";
export { readGoalKind } from "./goals.ts";
export { isWithin } from "./lexicon/slips.ts";
export { UNTIL_WORDS } from "./lexicon/term.ts";
export { bindingIn, isOutdatedBy } from "./outdated.ts";
export { readAthlete, withLimits } from "./read_athlete.ts";
export { readLimits, type ReadLimitsOptions } from "./read_limits.ts";
export { type Statement, statementsOf } from "./statements.ts";
