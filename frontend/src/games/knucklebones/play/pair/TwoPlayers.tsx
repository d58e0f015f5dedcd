import { useState } from "preact/hooks";
import { useStore } from "../../../../lib/store";
import { Button } from "../../../../ui/Button";
import words from "../../text/en/pair";
import { SeriesScreen } from "../SeriesScreen";
import { Opposite } from "./Opposite";
import { PlayersDialog } from "./PlayersDialog";
import { runningScore, twoPlayersMode } from "./pair";

/** Matches between two people at one device, with their names and their running score. */
export function TwoPlayers({ byLink }: { byLink: boolean }) {
  const saved = useStore(twoPlayersMode.store);
  const [asking, setAsking] = useState(false);
  const [first, second] = saved ? runningScore(saved) : [0, 0];
  // A phone or a tablet can lie between the two. A screen with a mouse stands before both.
  const faceToFace = saved?.faceToFace ?? matchMedia("(pointer: coarse)").matches;
  return (
    <>
      <SeriesScreen
        mode={twoPlayersMode}
        rival="local"
        byLink={byLink}
        tags={first + second > 0 ? [words.won(first), words.won(second)] : undefined}
        Opposite={faceToFace ? Opposite : undefined}
        elsewhere={
          <Button onClick={() => setAsking(true)}>
            {saved?.names?.some(Boolean) ? words.title : words.addNames}
          </Button>
        }
      />
      {asking && saved && (
        <PlayersDialog saved={saved} faceToFace={faceToFace} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
