import type { RoomParts, TableProps } from "../../../games/contract";
import { useStore } from "../../../lib/store";
import { ONLINE_GAMES } from "../games";
import { NextGame } from "../list/NextGame";
import { RatedLine, SeatRating } from "../rating/RatedResult";
import { OfferLine, RematchButton, useRematchOffer } from "../result/RematchButton";
import { useResultSeen } from "../result/Result";
import { RivalLink } from "../rivals/RivalLink";
import { matchNotes, noteMatch } from "../saves/notes";
import { MoveClocks, TimeLeft } from "./clocks";
import { MatchMenu } from "./MatchMenu";
import { ReactButton, ReactionBubble } from "./Reactions";
import { ResignButton } from "./ResignButton";

const PARTS: RoomParts = {
  MatchMenu,
  ResignButton,
  ReactButton,
  ReactionBubble,
  TimeLeft,
  MoveClocks,
  NextGame,
  RematchButton,
  SeatRating,
  RatedLine,
  RivalLink,
  OfferLine,
};

/** A page that has its own way on neither leads to the rival nor asks for their score. */
const PARTS_THAT_STAY: RoomParts = { ...PARTS, RivalLink: () => null };

type Props = Omit<TableProps, "parts" | "offer" | "rolled" | "onRoll">;

/** A match's own game's table, with the parts that the room lends it. */
export function GameTable(props: Props) {
  const { match, wayOn } = props;
  const { Table, tellsResult = false } = ONLINE_GAMES[match.game];
  const offer = useRematchOffer(match);
  const rolled = useStore(matchNotes)[match.id]?.rolled === true;
  useResultSeen(match, tellsResult);
  const onRoll = () => noteMatch(match, { rolled: true });
  const parts = wayOn ? PARTS_THAT_STAY : PARTS;
  return <Table {...props} parts={parts} offer={offer} rolled={rolled} onRoll={onRoll} />;
}
