// The app's limits on an evening, so that a form can keep within them.

export const MAX_ROUNDS = 50;
export const MAX_TITLE_LENGTH = 60;
export const MAX_PLAYER_NAME_LENGTH = 40;
export const MAX_ROSTER_KILOBYTES = 500;
