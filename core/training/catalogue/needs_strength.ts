/** The least experience at which an exercise is picked unasked, where its skill level alone would let it in too early. */
export const NEEDS_STRENGTH: Readonly<Record<string, 2 | 3>> = {
  push_up: 2,
  decline_push_up: 3,
  band_push_up: 3,
  single_leg_calf_raise: 2,
  single_leg_glute_bridge: 2,
  hanging_knee_raise: 2,
  inverted_row: 2,
};
