/** All that the built-in coach says in English. Days, names and numbers arrive formatted, and titles in quotes. */
export const EN_REPLIES = {
  near: { "-1": "Yesterday", "0": "Today", "1": "Tomorrow" } as Record<string, string>,
  range: (from: string, to: string) => `${from} to ${to}`,
  workoutOn: (day: string, title: string, minutes: number) => `${day}: ${title}, about ${minutes} minutes.`,
  restDay: (day: string) => `${day} is a rest day.`,
  skipped: (day: string, title: string) => `${day}: you chose to skip ${title}.`,
  notLogged: (when: string) => `${when}: nothing in the log.`,
  wasPlanned: (title: string) => `The plan had ${title}.`,
  youDid: (day: string, title: string) => `${day}: you did ${title}.`,
  upNext: (title: string, day: string) => `Next up is ${title} on ${day}.`,
  nothingPlanned: (when: string) => `${when}: no workout is planned.`,
  noBlock: "You have no accepted block yet, so nothing is planned.",
  blockComing: "A new block is being written, and you can review it soon.",
  blockOver: (day: string) => `No workout is left in your block, whose last day is ${day}.`,
  blockState: (title: string, from: string, to: string) => `Your block ${title} runs from ${from} to ${to}.`,
  blockWeek: (week: number) => `The next workout belongs to week ${week} of 4.`,
  adherence: (done: number, planned: number, missed: number, left: number) =>
    `Workouts in this block: ${done} of ${planned} done, ${missed} missed, ${left} to go.`,
  lengths: (short: number, long: number) =>
    `The short version takes about ${short} minutes and the extended one ${long}.`,
  alsoSport: (what: string) => `On your Intervals.icu calendar: ${what}.`,
  noSport: "I see no run, ride or swim for then. I only know those that reach me from Intervals.icu.",
  todayIs: (day: string) => `Today is ${day}.`,
  foreign:
    "I cannot read the plan or the log in your app, so I cannot tell you that. You will find it in the app itself.",

  notPlanned: (name: string) => `${name} is not in your coming workouts.`,
  notOnDay: (name: string, day: string) => `${name} is not planned for ${day}.`,
  noSuchWorkout: "No workout like that is left in your block.",
  forReps: (name: string, target: string) => `${name}, outside the plan: ${target}.`,
  lastSets: (name: string, day: string, sets: string) => `${name}, last done on ${day}: ${sets}.`,
  neverLogged: (name: string) => `I have no sets of ${name} in your log, so that is unknown.`,
  noneThen: (name: string, when: string) => `${when}: no such sets of ${name} in the log.`,
  emptyLog:
    "Your log is empty so far, so that is unknown. Finish a workout, or import your history from Strong or Hevy.",
  best: (name: string, bests: string) => `${name}: ${bests}.`,
  forAtLeast: (name: string, reps: number) => `${name}, ${reps} or more reps`,
  atLeastLoad: (name: string, load: string) => `${name}, ${load} or more`,
  reached: (subject: string, workouts: string, first: string, last: string, most: string) =>
    `${subject}: ${workouts}, first on ${first}, last on ${last}; most reps ${most}.`,
  share: (percent: number, max: string, load: string) => `${percent}% of a one-rep max of ${max} is ${load}.`,
  total: (load: string) => `Your heaviest sets add up to ${load}:`,
  keptApart: (names: string) => `I count ${names} separately.`,
  muscleSets: (sets: string) => `Sets per muscle: ${sets}.`,
  halfSets: "A muscle that only helps gets half a set.",
  unknownMuscles: (sets: number) => `Sets of your own exercises, whose muscles I do not know: ${sets}.`,
  noMuscleSets: (names: string) => `no sets for ${names} in the log`,
  totalReps: (reps: string) => `${reps} reps`,
  inAll: (since: string) => `In all, since ${since}`,
  stillPlanned: (count: number) => `Still planned in that time: ${count}.`,
  trend: (name: string, first: string, last: string) =>
    `${name}, best estimated one-rep max of the earlier and of the later sessions: ${first}, then ${last}.`,
  trends: {
    up: (by: string) => `That is ${by} up.`,
    down: (by: string) => `That is ${by} down.`,
    level: "That is level.",
  },
  mission: (text: string) => `Your mission: ${text}`,
  noChecks: "Your setup has no checks to measure.",
  missedList: "Still open from earlier days:",

  increase:
    "Add reps first. When every set reaches the top of its range at the planned effort, take the smallest step up in load and start again at the bottom of the range. I work that out from your log for each workout.",
  stalled: (name: string) => `${name} has stalled by your log.`,
  notStalled: (name: string) =>
    `${name} does not count as stalled by my rule yet, which takes three or four sessions at one load without a gain.`,
  latest: (name: string) => `${name}, latest sessions:`,
  noStall: "No lift in your block counts as stalled by my rule. Which one feels stuck?",
  stallAdvice:
    "What helps a stuck lift: full rests between sets, good sleep, and one more rep before more load. If it stays stuck, go about 10% lighter and build up again, or swap to a close variation.",
  tooHeavy:
    "Go about 10% lighter, so that the reps stay clean at the planned effort, and log what you really do. The next load follows from that.",
  tooLight:
    "Go to the top of the rep range, and if that is still easy, take one small step up in load. Log the sets with their RPE, and the next load follows from that.",
  mistakes: "Watch out for:",
  video: (url: string) => `Video: ${url}`,
  noTechnique: (name: string) => `${name} is not in my catalogue, so I have no notes on it.`,
  targets: (name: string, muscles: string) => `${name} mainly trains: ${muscles}.`,
  helpers: (muscles: string) => `Also involved: ${muscles}.`,
  rests: "Rest between sets:",
  restInGeneral:
    "Rest 2 to 3 minutes after heavy compound sets, up to 5 after very heavy ones, and 1 to 2 minutes after small exercises.",
  warmup: "Start with about five minutes of easy movement.",
  warmupSets: (name: string, sets: string, load: string) =>
    `${name}, warm-up sets: ${sets}. Then your work sets at ${load}.`,
  warmupByFeel: "Then do one or two lighter sets of the exercise before its work sets.",
  rpe:
    "RPE rates how hard a set was, from 1 to 10. RPE 10 leaves no rep in reserve (RIR), RPE 9 leaves one, RPE 8 two and RPE 7 three. End each set at the RPE that the plan gives.",
  superset:
    "In a superset you do one set of each exercise in turn, then rest, and repeat until all sets are done. A circuit is the same with three exercises or more.",
  setsAndReps:
    "A rep is one repetition of the movement, and a set is several in a row before you rest. “3 × 8–12” means three sets of 8 to 12 reps each.",
  deload: "A deload is a planned easy week, with lighter loads and less effort, so that fatigue fades.",
  deloadFrom: (day: string) => `In your block, the light workouts start on ${day}.`,
  noDeload:
    "No light week is ahead in your block. If you feel run down, take the short versions or ask for a new block with one.",
  plates: (load: string, bar: string, plates: string) => `${load} is the ${bar} bar with this on each side: ${plates}.`,
  noPlates: "I can only work out plates for a barbell load that your plates can build.",
  mayDo: (name: string) => `Nothing in your limits or equipment rules out ${name}.`,
  howToAdd:
    "I cannot add an exercise to an accepted block, but I can propose it in place of another one, or for the next block.",
  alternatives: "These train much the same and fit your limits:",
  setsOf: (sets: number, reps: number) => `${sets} sets of ${reps}`,
  whichOne: "Which one do you mean?",
  whichLift: "Which exercise do you mean?",

  noReadiness:
    "Your readiness is unknown, since I have no data from Intervals.icu. Go by how the warm-up feels, and use the check-in before your workout.",
  pain:
    "Do not train through pain. Leave out what provokes it, and keep to loads and ranges that feel fine. If it is sharp, gets worse or lasts more than a few days, have a physio or doctor look at it. I cannot diagnose it.",
  medical: "Please get your doctor's clearance before you train on. With this as a limit, I keep your effort moderate.",
  wherePain: "Tell me where it is or which exercise brings it on, and I can propose a swap or a limit.",
  jointLimits: {
    neck: "Neck problems",
    shoulder: "Shoulder pain",
    elbow: "Elbow pain",
    wrist: "Wrist pain",
    lowerBack: "Lower back pain",
    hip: "Hip pain",
    knee: "Knee pain",
    ankle: "Ankle pain",
  },
  sore:
    "Sore muscles are normal after new or hard work, and ease within two or three days. Training is fine if it fades as you warm up. If it changes how you move, go short or take another day.",
  tired:
    "On a tired day, a short workout still counts. Warm up, see how it feels, and stop further from failure than usual.",
  sick:
    "Rest while you are ill, and come back with an easy session once you feel well again. If it is severe or drags on, see a doctor.",
  besideSport:
    "Keep hard leg work off the day before a long or hard endurance session, and off the last days before a race. On a shared day, do the session that matters more first, with some hours between. If your legs are tired, lift the short version.",
  unmotivated: "That happens to everyone. Do only the warm-up and the first exercise, then decide.",
  missed: "No harm done, and no need to double up.",
  noWorkoutToday: "No workout is open today.",
  oneAtATime: "I can propose one change at a time, so send me the other one next.",
  whichSets: (name: string) => `Which sets did you do? Write them like “${name} 60x8, 60x8”.`,
  whichLoad: (name: string) => `Which load did you use for ${name}?`,
  whichReading: "I can read that in two ways. Which one did you do?",
  whichLimit: "Tell me the limit in a few words, such as “Add a limit: no jumping”.",
  limitOver: (limit: string) => `Good to hear. Your limit ${limit} stays until you lift it on purpose.`,
  whichGear: "I could not tell which equipment you mean. You can also edit it in the app's setup.",
  setup: (days: number, minutes: number, gear: string) =>
    `Your setup: ${days} days a week, ${minutes} minutes, with ${gear}.`,
  limits: (limits: string) => `Your limits: ${limits}.`,
  noLimits: "You have no limits on record.",

  hello: "Hi!",
  thanks: "You're welcome.",
  bye: "See you at the next workout.",
  fine: "All right.",
  unchanged: "All right, everything stays as it is.",
  tapIt: "I cannot apply anything myself. Tap the proposal above in the app, and you can undo it there too.",
  undo: "I cannot undo anything myself. Tap Undo on the proposal in this chat, or correct the workout in your log.",
  finished: "Good work. I do not see it in your log yet: finish it in the app, or send me the sets.",
  who: "I am T4L's built-in coach. I work by rules, with no AI model, from your plan and your log.",
  help:
    "I can tell you what is planned, which load to use and why, how to do an exercise, and your bests, volume and progress. I can also propose to shorten, move or skip a workout, swap an exercise, log sets, edit your setup or start the next block.",
  beyond:
    "That is beyond me: I am the built-in coach and work by simple rules. I can help with your plan, loads, technique and bests, or propose a swap or a move.",
  restBeyond: "The rest of your message is beyond me as the built-in coach.",
  tones: {
    Hype: { work: "Let's go!", record: "That is your work. Keep it coming!", care: "You've got this!" },
    Calm: { work: "One set at a time.", record: "Steady work adds up.", care: "There is no rush." },
  },

  /** Each is a message that the coach understands. */
  say: {
    today: "What's on today?",
    week: "What's on this week?",
    bests: "What are my best lifts?",
    mission: "How is my mission going?",
    newBlock: "Write the next block",
    shift: "Push the whole plan back a week",
    short: (day: string) => `Short version on ${day}`,
    move: (day: string) => `Move ${day}`,
    moveTo: (from: string, to: string) => `Move ${from} to ${to}`,
    skip: (day: string) => `Skip ${day}`,
    swap: (name: string) => `Swap ${name}`,
    swapFor: (from: string, to: string) => `Swap ${from} for ${to}`,
    onlyOn: (request: string, day: string) => `${request}, only on ${day}`,
    load: (name: string) => `Next load: ${name}`,
    best: (name: string) => `My best: ${name}`,
    technique: (name: string) => `Technique: ${name}`,
    targets: (name: string) => `Which muscles: ${name}?`,
    stall: (name: string) => `Stalled: ${name}`,
    log: (day: string, sets: string) => `Log for ${day}: ${sets}`,
  },
  labels: {
    short: "Short version",
    move: "Move it",
    skip: "Skip it",
    once: "Only that day",
    forGood: "For the whole block",
  },
};
