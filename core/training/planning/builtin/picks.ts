import { effortCap } from "../../athlete.ts";
import type { Exercise } from "../../catalogue/exercise.ts";
import { VOLUME_CEILINGS } from "../fill.ts";
import type { Situation } from "../situation.ts";
import { DELOAD_RPE } from "../weeks.ts";
import { isLifting, regionOf, WeeklySets } from "../work.ts";
import { type ArrangedDay, evenOutPushing } from "./balance.ts";
import type { Chooser } from "./chooser.ts";
import { LINES } from "./lines.ts";
import { schemeOf } from "./schemes.ts";
import { GROUPING_MINUTES, type Pick, sessionOf } from "./session.ts";
import { buildingSessions } from "./templates.ts";
import type { PlacedDay } from "./week.ts";
import type { DayJobs, Job } from "./wishes.ts";

export interface PickedDay extends PlacedDay {
  picks: Pick[];
}

export interface PickContext {
  situation: Situation;
  usable: readonly Exercise[];
  chooser: Chooser;
  /** The last block was trained enough to move on from. */
  wasTrained: boolean;
}

/** Gives every day its exercises and their numbers. */
export function pickWeek(week: readonly DayJobs[], context: PickContext): PickedDay[] {
  const { situation, chooser } = context;
  const mains = new Set<string>();
  // A day that repeats a lift is picked after the day that leads with it.
  const repeats = ({ jobs }: DayJobs) => Number(jobs.some(({ again }) => again));

  const days = week.toSorted((a, b) => repeats(a) - repeats(b)).map((planned): ArrangedDay => {
    const { picks, ...day } = pickDay(planned, mains, context);
    const finish = finisherOf(day, week, situation);
    const cardio = finish && chooser.choose(finish, picks.map(({ exercise }) => exercise));
    const finisher = cardio && !isLifting(cardio) ? pickOf(cardio, finish, false, context) : undefined;
    const arrange = (picks: readonly Pick[]) => sessionOf(picks, finisher, day.template, situation.athlete);
    const session = arrange(picks);
    for (const { exercise, entry, job } of session.filter(({ entry }) => !entry.extra)) {
      chooser.take(exercise, job);
      if (entry.role === "main") mains.add(exercise.id);
    }
    return { ...day, picks: session, candidates: picks, arrange };
  });
  evenOutPushing(days, situation.athlete);
  keepUnderCeilings(days, situation);
  return days.sort((a, b) => a.day - b.day);
}

/** A day that the athlete's limits leave too little of becomes one for the trunk, or an easy one. */
function pickDay(planned: DayJobs, mains: ReadonlySet<string>, context: PickContext): PickedDay {
  const { day } = planned;
  const { trunk, easy } = buildingSessions();
  let picked: PickedDay = { day, template: planned.template, picks: [] };
  for (
    const { template, jobs } of [planned, ...[trunk, easy].map((template) => ({ template, jobs: template.needs }))]
  ) {
    const picks = picksFor({ day, template, jobs: [...jobs] }, mains, context);
    if (picks.length > picked.picks.length) picked = { day, template, picks };
    if (picks.length >= 2) break;
  }
  const { picks } = picked;
  if (picks.length === 0) picks.push(pickOf(context.usable[0]!, { line: "brace", role: "main" }, false, context));
  if (!picks.some(({ entry }) => entry.role === "main")) {
    (picks.find(({ entry }) => entry.role === "secondary") ?? picks[0]!).entry.role = "main";
  }
  for (const { exercise, entry } of context.situation.freshLegDays.includes(day) ? picks : []) {
    if (regionOf(exercise) === "legs") Object.assign(entry, { sets: 2, rpe: DELOAD_RPE });
  }
  return picked;
}

function picksFor({ jobs }: DayJobs, mains: ReadonlySet<string>, context: PickContext): Pick[] {
  const { athlete } = context.situation;
  const taken = jobs.flatMap(({ wished }) => wished ?? []);
  const picks: Pick[] = [];
  for (const job of jobs) {
    const exercise = job.wished ?? context.chooser.choose(job, taken);
    if (!exercise) continue;
    if (!job.wished) taken.push(exercise);
    // In a circuit there is time to warm up for one heavy lift only.
    const isLesser = job.role === "main" && picks.length > 0 && athlete.minutes <= GROUPING_MINUTES.circuit;
    const isRepeat = job.again === true && mains.has(exercise.id) && athlete.experience !== "beginner";
    // A leg curl that stands in for a squat is still a small exercise.
    const isSmall = !exercise.compound && regionOf(exercise) !== undefined &&
      exercise.pattern !== LINES[job.line].pattern;
    picks.push(
      pickOf(exercise, { ...job, role: isSmall ? "accessory" : isLesser ? "secondary" : job.role }, isRepeat, context),
    );
  }
  return picks;
}

function pickOf(
  exercise: Exercise,
  job: Job,
  isRepeat: boolean,
  { situation, chooser, wasTrained }: PickContext,
): Pick {
  const before = wasTrained ? chooser.previous.get(exercise.id) : undefined;
  const scheme = schemeOf(exercise, job, { athlete: situation.athlete, before, isRepeat });
  return { exercise, job, entry: { id: exercise.id, role: job.role, ...scheme } };
}

/** Cardio ends a lifting day for a conditioning goal, and for general fitness where the week has no other. */
function finisherOf({ template, day }: PlacedDay, week: readonly PlacedDay[], situation: Situation): Job | undefined {
  const { athlete, sportDays, freshLegDays } = situation;
  const { goal, minutes, age = 0 } = athlete;
  if (template.regions.length === 0 || freshLegDays.includes(day)) return undefined;
  const hasCardio = sportDays.size > 0 || week.some(({ template }) => ["intervals", "easy"].includes(template.kind));
  const isWanted = goal === "conditioning"
    ? minutes >= 25
    : goal === "general" && minutes >= 45 && !hasCardio && template.kind !== "lower";
  const isGentle = effortCap(athlete) <= 7 || (age >= 60 && goal === "general");
  return isWanted ? { line: isGentle ? "steady" : "intervals", role: "conditioning" } : undefined;
}

/** Takes sets off the least important exercises of any muscle that the week would overwork, and at last leaves them to the extended variant. */
function keepUnderCeilings(days: readonly PickedDay[], { athlete }: Situation): void {
  const planned = days.flatMap(({ picks }) =>
    picks.filter(({ entry }) => !entry.extra).map((pick) => ({ pick, picks }))
  );
  const weekly = new WeeklySets(VOLUME_CEILINGS[athlete.experience].week);
  for (const { pick } of planned) weekly.add(pick.exercise, pick.entry.sets);

  for (const [role, floor] of [["secondary", 3], ["accessory", 2], ["secondary", 2], ["main", 3]] as const) {
    for (const { pick, picks } of planned.toReversed()) {
      const { entry, exercise } = pick;
      if (entry.role !== role || entry.sets <= (pick.job.isEmphasis ? 3 : floor) || !weekly.isOver(exercise.primary)) {
        continue;
      }
      // A group does its rounds together.
      const members = picks.filter((other) => other === pick || (entry.group && other.entry.group === entry.group));
      if (role !== "main" && members.some((other) => other.entry.role === "main")) continue;
      for (const member of members) {
        weekly.add(member.exercise, -1);
        member.entry.sets--;
      }
    }
  }
  for (const { pick: { entry, exercise, job }, picks } of planned.toReversed()) {
    const isSpare = entry.role !== "main" && !job.wished && !job.isEmphasis &&
      picks.filter(({ entry }) => !entry.extra).length > 4;
    if (!isSpare || !weekly.isOver(exercise.primary)) continue;
    weekly.add(exercise, -entry.sets);
    Object.assign(entry, { extra: true, group: undefined });
  }
}
