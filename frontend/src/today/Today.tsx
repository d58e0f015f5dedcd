import "./Today.css";
import { lastPlayer } from "../account/saves/lastPlayer";
import { turnScore } from "../games/four-throws/rules";
import { otherPlayerOf, rankedScores } from "../games/four-throws/saves/rankedScores";
import { soloTurns } from "../games/four-throws/saves/solo";
import { playedTurns, recordedTurn } from "../games/four-throws/saves/turns";
import type { Day } from "../lib/days";
import { useStore } from "../lib/store";
import { PUZZLES_A_DAY, PUZZLES_PATH, usePuzzlesSolved, usePuzzlesSpent } from "../puzzles";
import words from "../text/en/today";
import { classes } from "../ui/classes";
import { useToday } from "../ui/clock";
import { Icon, icons } from "../ui/Icon";

const DAILIES = [
  { name: "casual", path: "/", icon: icons.daily },
  { name: "ranked", path: "/compete", icon: icons.compete },
  { name: "puzzles", path: PUZZLES_PATH, icon: icons.knucklebones },
] as const;

type Daily = (typeof DAILIES)[number]["name"];

interface Props {
  /** The daily whose page this is. It is listed, but leads nowhere. */
  here: Daily;
  /** The signed-in player's ranked score, from a page that knows it better than this device. */
  ranked?: number;
}

/** The score of whoever is signed in, and never that of another account at this device. */
function useRankedScore(day: Day): number | null {
  const account = useStore(lastPlayer).player?.id;
  const noted = useStore(rankedScores)[day]?.[account ?? ""];
  const turn = recordedTurn("ranked", day);
  return noted ?? (turn && !otherPlayerOf(day, turn, account) ? turnScore(turn) : null);
}

/** The day's three dailies: which are done on this device, and the way to the others. */
export function Today({ here, ranked }: Props) {
  const today = useToday();
  useStore(playedTurns);
  const solved = usePuzzlesSolved(today);
  const casual = recordedTurn("casual", today);
  const ownRanked = useRankedScore(today);
  // What left with an account has no result to show, and gives no second go.
  const solo = useStore(soloTurns.casual);
  const casualSpent = solo?.id === today && solo.finished ? words.played : null;
  const puzzlesSpent = usePuzzlesSpent(today) ? words.played : null;
  const points = (score: number | null) => (score === null ? null : words.points(score));
  const results: Record<Daily, string | null> = {
    casual: casual ? points(turnScore(casual)) : casualSpent,
    ranked: points(ranked ?? ownRanked),
    puzzles: solved === null ? puzzlesSpent : words.solved(solved, PUZZLES_A_DAY),
  };
  const next = DAILIES.find(({ name }) => name !== here && !results[name]);
  return (
    <nav class="today" aria-label={words.title}>
      <ul>
        {DAILIES.map((daily) => {
          const { name, path, icon } = daily;
          const result = results[name];
          const Card = name === here ? "p" : "a";
          return (
            <li key={name}>
              <Card
                class={classes("today-card", result && "done", daily === next && "next")}
                href={name === here ? undefined : path}
              >
                <Icon path={icon} />
                <strong>{words.names[name]}</strong> <small>{words.about[name]}</small>{" "}
                <span key={result}>
                  {result && <Icon path={icons.check} />}
                  {result && <span class="unseen">{words.done} </span>}
                  {result ?? (name === here ? words.toPlay : words.play)}
                  {!result && name !== here && <Icon path={icons.next} />}
                </span>
              </Card>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
