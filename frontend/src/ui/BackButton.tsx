import { cameFromSite } from "../lib/links";
import words from "../text/en/common";
import { Button } from "./Button";
import { icons } from "./Icon";

/**
 * The way back to the game that a review came from, since an installed app has no Back of its own.
 * A visitor who came by a shared link has no game to go back to, and sees nothing.
 */
export function BackButton() {
  if (!cameFromSite() || history.length < 2) return null;
  return (
    <Button kind="quiet" icon={icons.previous} label={words.back} onClick={() => history.back()} />
  );
}
