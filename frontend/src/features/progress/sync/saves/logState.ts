import * as v from "valibot";
import { createOwnSave } from "../../../../lib/saves/ownSave";

const named = { section: v.string(), id: v.string() };
export const logRecordSchema = v.object({ ...named, value: v.unknown() });
const refusal = v.object({ ...named, code: v.picklist(["invalid", "full"]) });

export const logStateSchema = v.object({
  /** How far this device has read the account's log, and how many records it has yet to. */
  cursor: v.nullable(v.string()),
  remaining: v.number(),
  /** The fingerprint of each id up to there, with spaces between. */
  known: v.string(),
  /** Records of the log that this version cannot read. A later one may. */
  unread: v.array(logRecordSchema),
  refused: v.array(refusal),
  /** When the server last answered, in milliseconds since 1970. */
  checkedAt: v.number(),
});

/** One record of progress, as the server takes and gives it. */
export type LogRecord = v.InferOutput<typeof logRecordSchema>;
export type RefusedRecord = v.InferOutput<typeof refusal>;
export type LogState = v.InferOutput<typeof logStateSchema>;

export const NEW_LOG_STATE: LogState = {
  cursor: null,
  remaining: 0,
  known: "",
  unread: [],
  refused: [],
  checkedAt: 0,
};

/** How an account's set stands to its log on the server. */
export const logStates = createOwnSave<LogState>({
  name: "link",
  schema: logStateSchema,
  initial: NEW_LOG_STATE,
});
