export const ANYONE_PATH = "/anyone";
/** The queue, for someone whose opponent has just failed to begin. */
export const ANYONE_AGAIN_PATH = `${ANYONE_PATH}#again`;
export const RATING_PATH = "/rating";
