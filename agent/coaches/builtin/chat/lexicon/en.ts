/**
 * The concepts that the built-in coach knows, each with its folded English spellings. `*` ends a stem and `_` joins the
 * words of a phrase. A phrase hides its words, and may stand under several concepts. `filler` is known, and means nothing.
 */
export const EN = {
  what: "what whats wat wats wht wot which wut whatcha anything what_about how_about whatve whats_first what_wait",
  when: "when whens wen what_day which_day which_days what_days",
  where: "where",
  why:
    "why whys how_come reason whats_the_point explain come_from comes_from based_on how_did_you how_do_you_get reasoning calculated",
  how: "how hows hw how_far how_close",
  howMuch: "how_much how_heavy hw_much how_much_wait",
  howMany: "how_many how_often number_of count frequency hw_many",
  howLong: "how_long duration how_much_time length how_many_minutes",
  show:
    "show tell_me list give_me gimme remind_me see check view summary summarise summarize recap overview run_me_through rundown walk_me_through look_like looking_like any status update_on report lay_out",
  whether: "do_i did_i am_i have_i is_it is_there are_we do_we is_my was_it is_that or_not do_you or_can_i",
  can: "can_i could_i may_i can_we could_we should_i shall_i ok_to okay_to allowed possible ok_if okay_if safe_to",
  want: "want wanna id_like would_like prefer rather lets gonna going_to planning_to i_will",

  today: "today todays tonight tonite tday tdy this_evening this_morning this_afternoon",
  tomorrow: "tomorrow tomorrows tmrw tmr tmw tomoz tomo tmrws tomorow",
  yesterday: "yesterday yesterdays yday last_night last_nights",
  inTwoDays: "day_after_tomorrow",
  twoDaysAgo: "day_before_yesterday",
  day: "day days",
  week: "week weeks wk wks weekly",
  fortnight: "fortnight",
  weekend: "weekend weekends",
  month: "month months monthly",
  year: "year years yr",
  next: "next nxt coming upcoming following up_next after_that coming_up",
  last: "last past previous prev latest most_recent",
  this: "this current",
  after: "after after_that",
  ago: "ago",
  within: "in",
  since: "since",
  ever: "ever all_time in_total altogether overall lifetime so_far",
  ages: "ages forever for_weeks for_months for_a_month for_a_while",
  first: "first",
  lately: "lately recent recently",
  minute: "min mins minute minutes",
  second: "s sec secs second seconds",
  hour: "hour hours hr hrs h",
  halfHour: "half_an_hour half_hour",
  ordinal: "st nd rd th",
  habit:
    "every always usually from_now_on going_forward permanently for_good in_future in_the_future forever normally in_general mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends",
  perWeek: "a_week per_week each_week every_week weekly",
  perSession: "per_session per_workout a_session sessions workouts each_session",
  date: "date day_is_it day_is_today day_of_the_week what_time_is_it",

  workout:
    "workout workouts session sessions sesh training train training_day gym lifting lift work_out working_out wod trained worked_out routine gym_day torture punishment strength",
  plan:
    "plan planned schedule scheduled program programme programmed agenda whats_on what_is_on on_tap on_deck menu lined_up in_store on_for calendar coming_up due on_the_cards doing got_on anything_on have_on split damage in_for got_for_me have_for_me lined game_plan whats_first in_mind were_doing",
  restDay: "rest_day rest_days day_off days_off off_day",
  block: "block blocks cycle mesocycle meso program programme plan phase routine",
  exercise: "exercise exercises movement movements lifts",
  did:
    "did did_i was were done lifted trained worked_out logged hit managed completed finished went was_it used squatted benched deadlifted just_did moved got_in",
  finished: "finished done completed smashed crushed nailed",
  lastTime: "last_time previously history the_other_day",
  nextTime: "next_time",
  left: "left remaining remain to_go end ends ending over finish finishes",
  far: "how_far how_close close_to",
  start: "start starts begin begins started",

  load:
    "weight weights load loads heavy how_heavy on_the_bar load_up numbers working_weight light what_wait how_much_wait top_set",
  reps: "rep reps repetition repetitions",
  sets: "set sets rounds",
  times: "times",
  twice: "twice",
  kg: "kg kgs kilo kilos kilogram kilograms metric",
  lb: "lb lbs pound pounds imperial",
  plates: "plates plate each_side per_side a_side",
  percent: "percent",
  at: "at with using",
  for: "for of",
  to: "to until till til onto into",
  instead: "instead",
  than: "than over",
  insteadOf: "instead_of rather_than in_place_of",
  increase:
    "increase increasing go_up going_up goes_up go_heavier heavier move_up bump overload progression up_the up_my raise add_weight adding_weight more_weight add_load add_more_weight lift_more get_stronger improve go_higher best_way quickest_way putting_more put_more jump_up smallest_jump size_jump big_a_jump increment increments bump_it_up",
  add: "add adding include put_in throw_in put give_me",
  more: "more extra longer extended long_version more_often",
  stall:
    "stall* stuck plateau* stagna* not_moving wont_move isnt_moving hasnt_moved not_going_up wont_go_up isnt_going_up hasnt_gone_up not_progressing no_progress not_improving isnt_improving hit_a_wall going_nowhere budge budging budged keep_failing keep_missing cant_get_past cant_break not_getting_stronger going_backwards getting_weaker flatlined stopped_progressing stopped_going_up not_going_anywhere same_weight stopped_moving nowhere been_dead",
  technique:
    "technique form cue cues tips tip properly correctly perform execute execution teach explain mistakes pointers video instructions set_up_for how_deep how_low grip stance walk_me_through describe demo watch_out focus_on pay_attention feel_it feel_them feel_this proper arch",
  properly: "right wrong correct",
  howTo:
    "how_to how_do_i how_do_you how_should_i how_does_one how_do_u how_can_i how_am_i_supposed how_does know_how how_are",
  targets: "muscle muscles target targets works good_for work",
  meaning: "mean means meaning",
  best:
    "best bests pr prs pb pbs records record max maxes heaviest strongest rm personal_best most_ive most_i most_weight top_set biggest highest longest most_reps top how_strong rep_max all_time_high",
  volume: "volume tonnage workload total tons tonnes stats",
  total: "sbd",
  mission:
    "mission goal goals checks on_track targets milestones objective objectives on_pace on_course i_behind my_target",
  progress:
    "progress progressing progressed improving improved improvement getting_stronger got_stronger gotten_stronger stronger trend trending gains how_am_i_doing howm_i_doing how_im_doing coming_along gone_up getting_better moved_at_all",
  going: "going coming_along looking",
  between: "between",
  rest: "rest resting rests break breaks between_sets pause wait",
  warmup: "warm_up warmup warmups warm_ups warming_up ramp_up",
  rpe: "rpe rir in_reserve to_failure how_hard",
  superset: "superset* super_set circuit circuits",
  deload: "deload* de_load light_week easy_week recovery_week lighter_week",
  readiness: "readiness recovered recovery hrv resting_heart_rate resting_hr rhr fresh i_ready",
  setup: "setup settings profile equipment preferences know_about_me gear",
  rule: "rule rules",
  limit: "limit limits restriction restrictions constraint constraints ban limitation limitations",

  move: "move moving reschedul* postpon* push_back shift delay bump bring_forward put_off defer push_it push_to",
  early: "early earlier sooner bring_forward",
  push: "push",
  everything: "everything whole entire all the_rest",
  skip:
    "skip skipping cancel drop scrap ditch bail sit_out not_training not_going take_off call_off pass_on give_it_a_miss bailed",
  swap: "swap* replac* substitut* sub alternative* switch exchange trade something_else get_rid_of flip",
  change: "change changing make set switch use",
  other: "another other different something_else else",
  like: "like enjoy love fan keen",
  hate:
    "hate hating dislike dont_like do_not_like cant_stand sick_of tired_of bored boring sucks suck not_a_fan loathe despise dont_want dont_wanna fed_up awful dont_enjoy no_more anything_but the_worst horrible terrible not_feeling",
  taken: "taken occupied broken out_of_order in_use hogging busy",
  missed:
    "miss missed missing skipped didnt_train didnt_go didnt_make didnt_lift didnt_work_out havent_trained havent_been havent_lifted havent_worked_out couldnt_train couldnt_make couldnt_go fell_off catch_up make_up fell_behind slacked didnt_get_to was_away was_on_holiday was_on_vacation been_off been_sick been_ill been_away write_off dropped_the_ball havent_touched behind",
  manage: "make_it manage work works fit",
  leave: "leave",
  off: "off",
  out: "out",
  same: "same flat unchanged",
  up: "up anywhere forward higher",
  cannot:
    "cant cannot can_not wont unable busy doesnt_work no_time not_gonna_make no_good not_able closed shut no_gym something_came_up something_has_come_up",
  away: "holiday holidays vacation away travelling traveling trip out_of_town abroad gone_for gone_from gone_until",
  only: "only just",
  hurry:
    "hurry rush rushed short_on_time pressed_for_time pushed_for_time strapped_for_time not_much_time little_time dont_have_much_time dont_have_long havent_got_long time_is_tight tight_on_time",
  short:
    "short shorter shorten quick quickie cut_down less_time no_time_for be_done be_out have_to_leave need_to_leave not_long",
  have: "have got ive has own available",
  bought:
    "bought purchased picked_up acquired ordered installed now_have now_own got_myself just_got got_a got_some got_new arrived gifted got_me put_up set_up treated_myself",
  joined: "joined membership member signed_up access_to",
  home: "home garage",
  lost: "sold lost broke broken gave_away no_longer cancelled canceled quit got_rid_of dont_have doesnt_have has_no",
  log: "log record save enter track note_down write_down put_down jot",
  write:
    "write create build make generate design start need give_me gimme redo rewrite want prepare draft time_for ready_for request",
  compose: "write create build generate design draft put_together plan_out map_out",
  new: "new fresh another different",
  remove: "remove lift delete drop clear forget cancel get_rid_of undo take_off scrap unblock take_away lose_the",
  never: "never no_more anymore any_more no_longer avoid ever_again not_allowed exclude",
  fine: "fine healed again cleared better recovered no_longer_hurts good_now",
  not: "not no dont didnt doesnt isnt without havent hasnt arent wasnt aint wont dont_have nothing doesnt_have has_no",
  tone: "tone style be coach_me talk mode coaching",
  hype: "hype hyped hype_me_up energetic enthusiastic",
  calm: "calm calmer gentle gentler chill",
  straight: "straight direct blunt",

  pain:
    "pain painful hurt hurts hurting injured injury tweaked twinge niggle strained sprained bothering bothers acting_up ache aches tweaky niggles niggling swollen swelling inflamed threw_my_back_out threw_out_my_back",
  sore: "sore soreness doms stiff achy aching tight",
  tired:
    "tired exhausted knackered drained wiped fatigued sleepy shattered low_energy no_energy slept_badly slept_bad bad_sleep barely_slept didnt_sleep slept_terribly worn_out wrecked hungover slept_like",
  sleep: "sleep slept sleeping",
  sick: "sick ill flu a_cold unwell covid under_the_weather cold",
  unmotivated:
    "unmotivated motivation motivate dont_feel_like not_feeling_it cant_be_bothered lazy not_in_the_mood give_up",
  tooHeavy: "too_heavy too_hard too_much too_difficult lighter failed easier",
  tooLight: "too_light too_easy felt_easy felt_light harder feel_easy feels_easy feel_light feels_light",

  hello:
    "hi hello hey heya hiya yo howdy sup good_morning good_evening good_afternoon morning whats_up how_are_you how_are_u hows_it_going",
  thanks: "thanks thank_you thx ty cheers thank_u appreciate tysm ta that_helps",
  bye: "bye goodbye see_you see_ya cya good_night later",
  yes:
    "yes yeah yep yup ya sure ok okay k do_it go_ahead go_for_it sounds_good confirm apply please_do alright deal that_works",
  nice: "cool great nice awesome perfect got_it good understood makes_sense right thats_right",
  no: "no nope nah never_mind nevermind no_thanks forget_it leave_it not_now",
  mistake: "the_wrong by_mistake by_accident typo",
  undo: "undo revert take_that_back change_it_back put_it_back",
  help:
    "help can_you_do can_u_do you_can_do can_i_ask commands capabilities features do_you_do how_does_this_work how_do_you_work can_you_help able_to_do you_for",
  who: "who_are_you what_are_you who_r_u your_name bot ai chatgpt human real_person robot person",
  it: "it this that these those them this_one that_one do_it",
  and: "and also plus then what_about how_about",
  sport:
    "run runs ran running ride rides cycling bike swim swimming cardio jog jogging marathon race km mile miles pace ftp hike hikes intervals",
  beyond:
    "days_in_a_row consecutive_days shoes shoe belt straps sleeves chalk weather world olympic joke poem app watch password sauna massage ice_bath foam_roll* stretch* yoga pregnan* steroids price cost buy music song playlist movie better_than vs versus difference average normal_for good_for_my_age for_beginners wendler stronglifts crossfit opening boyfriend girlfriend pool what_time rain snow news horoscope",

  chest: "chest pecs",
  back: "back lats",
  shoulders: "shoulder shoulders delts",
  biceps: "biceps bicep bis",
  triceps: "triceps tricep tris",
  arms: "arm arms",
  core: "core abs",
  glutes: "glute glutes butt",
  quads: "quad quads",
  hamstrings: "hamstring hamstrings hams hammies",
  calves: "calf calves",
  legs: "leg legs lower lower_body",
  upper: "upper upper_body",

  article: "a an the my your our some",
  filler:
    `a an the i im id me my mine we our us you your u ur is are am be been being do does will would should shall can could on in by from as so or but if up out there here now please pls plz coach mate bro dude man buddy again still yet really very quite bit little lot some all get getting go gotta need needs supposed meant its thats thing things stuff about around roughly approx know think wondering wonder curious question actually basically well um uh hmm oh lol haha much many time one look looks looking take takes taking mean means meaning say says feel feeling felt currently already even too way kind sort let lemme each per have having had use using aim aiming happening exactly whole before during while because cause cuz keep version times number anyway first main big hit hitting try sorry damn ugh their they he she were then when_i also just maybe probably honestly seriously literally wtf omg hey tho though thx guess reckon afternoon evening night through down into come comes tell said doing going gonna quickly real pretty super okay fine ill ive youre youve cos anymore bout abt rn atm btw r im_at here_at something anyhow whatever which far close near legend making ahead totally idea pullup chinup bar quick_question forgot change_my_mind changed absolutely held`,
} as const;

export type Concept = keyof typeof EN;
