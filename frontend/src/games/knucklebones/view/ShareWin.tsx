import { isolate } from "../../../lib/isolate";
import { lastPlayer } from "../../../lib/saves/player";
import { useStore } from "../../../lib/store";
import computer from "../../../text/en/computer";
import { formatHalves } from "../../../text/format";
import { SharePicture } from "../../../ui/picture/SharePicture";
import type { ButtonProps } from "../../../ui/Share";
import type { Rung } from "../play/computer/ladder";
import { type BySeat, type Game, otherSeat, type Seat, type Series, scores } from "../rules";
import opponents from "../text/en/opponents";
import words from "../text/en/win";
import { NAMES } from "./characters";
import type { Side, Win } from "./winPicture";

interface Props extends ButtonProps {
  /** The last game, whose trays are shown. */
  game: Game;
  series?: Pick<Series, "bestOf" | "points">;
  names: BySeat<string>;
  /** The seat that won, and says "I". */
  viewer: Seat;
  /**
   * An online match's, where the queue's computer has `computer`. Without them the viewer's seat
   * has no name of its own, and takes that of whoever is signed in.
   */
  avatars?: BySeat<string | null>;
  /** The computer opponent that was beaten. */
  rung?: Rung;
  stars?: number;
}

/** A Share button for a win, with a picture of its final trays. */
export function ShareWin({ game, series, names, viewer, avatars, rung, stars, ...button }: Props) {
  const { player } = useStore(lastPlayer);
  const totals = scores(game);
  const points = series && series.bestOf > 1 ? series.points : undefined;
  const [won, lost] = [viewer, otherSeat(viewer)];
  const sideOf = (seat: Seat): Side => ({
    name: names[seat],
    avatar: avatars?.[seat],
    tray: game.trays[seat],
  });

  const nickname = player?.nickname;
  const me = { name: nickname ?? words.me, avatar: player?.avatar, unnamed: !nickname };
  const winner = { ...sideOf(won), ...(!avatars && me) };
  const loser = sideOf(lost);
  let beaten = isolate(loser.name);
  if (rung) {
    beaten = NAMES[rung];
    Object.assign(loser, { rung, name: `${beaten} · ${opponents.names[rung]}` });
  } else if (loser.avatar === "computer") {
    beaten = computer.mention;
    loser.name = computer.name;
  }

  const title = words.iBeat(beaten);
  const games = points && words.games([points[won], points[lost]].map(formatHalves).join("–"));
  const win: Win = { title, games, winner, loser, stars };
  const boast = [title, games, "⭐".repeat(stars ?? 0)].filter(Boolean).join(" ");
  return (
    <SharePicture
      {...button}
      text={`Dicehall · Knucklebones\n${boast}\n${location.origin}/knucklebones`}
      alt={`${boast} ${words.trays(totals[won], totals[lost])}`}
      draw={async () => (await import("./winPicture")).drawWin(win)}
    />
  );
}
