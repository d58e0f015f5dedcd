import * as v from "valibot";
import { daySchema } from "../../../games/four-throws/saves/turns";
import { createSave } from "../../../lib/saves/save";

const schema = v.nullable(v.object({ key: v.string(), since: daySchema }));

/** The hall's public key in base64, and the day on which this browser noted it. */
export const notedKey = createSave<v.InferOutput<typeof schema>>({
  name: "signing-key",
  schema,
  initial: null,
});
