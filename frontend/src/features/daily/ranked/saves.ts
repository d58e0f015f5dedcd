import * as v from "valibot";
import { daySchema } from "../../../games/four-throws/saves/turns";
import { createOwnSave } from "../../../lib/saves/ownSave";

/** The last day whose ranked turn was seen under way. Once it closes, the server offers it no more. */
export const rankedBegun = createOwnSave({
  name: "ranked-begun",
  schema: v.nullable(daySchema),
  initial: null,
});
