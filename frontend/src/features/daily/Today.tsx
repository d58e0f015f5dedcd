import "./Today.css";
import { turnScore } from "../../games/four-throws/rules";
import { playedTurns, recordedTurn } from "../../games/four-throws/saves/turns";
import { spentGoes } from "../../lib/saves/spent";
import { useStore } from "../../lib/store";
import words from "../../text/en/today";
import { classes } from "../../ui/classes";
import { useToday } from "../../ui/clock";
import { Icon, icons } from "../../ui/Icon";
import { PUZZLES_A_DAY, PUZZLES_PATH, usePuzzlesSolved } from "../puzzles";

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

/** The day's three dailies: which are done on this device, and the way to the others. */
export function Today({ here, ranked }: Props) {
  const today = useToday();
  useStore(playedTurns);
  const solved = usePuzzlesSolved(today);
  const casual = recordedTurn("casual", today);
  const rankedTurn = recordedTurn("ranked", today);
  // A signed-out go that has moved to an account has no result to show.
  const spent = useStore(spentGoes);
  const ifSpent = (name: Daily) => (spent.includes(`${name}:${today}`) ? words.played : null);
  const points = (score: number | null) => (score === null ? null : words.points(score));
  const results: Record<Daily, string | null> = {
    casual: casual ? points(turnScore(casual)) : ifSpent("casual"),
    ranked: points(ranked ?? (rankedTurn && turnScore(rankedTurn))),
    puzzles: solved === null ? ifSpent("puzzles") : words.solved(solved, PUZZLES_A_DAY),
  };
  const next = results[here] ? DAILIES.find(({ name }) => !results[name])?.name : here;
  return (
    <nav class="today" aria-label={words.title}>
      <ul>
        {DAILIES.map(({ name, path, icon }) => {
          const result = results[name];
          const Card = name === here ? "p" : "a";
          return (
            <li key={name}>
              <Card
                class={classes("today-card", result && "done", name === next && "next")}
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
