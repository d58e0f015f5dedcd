import "./OpponentsDialog.css";
import { useStore } from "../../../lib/store";
import options from "../../../text/en/settings";
import { Button } from "../../../ui/Button";
import { Choice, Switch } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { icons } from "../../../ui/Icon";
import { changeSettings, SPEEDS, settings } from "../../../ui/settings";
import words from "../text/en/game";
import { Ladder, type LadderProps } from "./Ladder";
import { TUTORIAL_LINK, TWO_PLAYERS_LINK } from "./link";
import { Sections } from "./Sections";

/** Whom to play, how fast, and where else to go. */
export function OpponentsDialog({ onClose, ...ladder }: LadderProps & { onClose: () => void }) {
  const { speed, talk } = useStore(settings);
  function seatTwoPlayers(): void {
    location.assign(TWO_PLAYERS_LINK);
    onClose();
  }
  return (
    <Dialog class="lobby" title={words.opponents} onClose={onClose}>
      <Ladder {...ladder} onChosen={onClose} />
      <div class="lobby-options">
        <Switch label={options.talk} on={talk} onChange={(on) => changeSettings({ talk: on })} />
        <div class="actions">
          <Button icon={icons.friends} onClick={seatTwoPlayers}>
            {words.twoPlayers}
          </Button>
          <Button href={TUTORIAL_LINK}>{words.learn}</Button>
        </div>
        <Choice
          label={options.speed}
          options={SPEEDS}
          name={(option) => options.speeds[option]}
          value={speed}
          onChange={(chosen) => changeSettings({ speed: chosen })}
        />
      </div>
      <Sections />
    </Dialog>
  );
}
