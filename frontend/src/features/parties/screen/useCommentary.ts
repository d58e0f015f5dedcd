import { useEffect, useRef } from "preact/hooks";
import partyWords from "../../../text/en/party";
import words from "../../../text/en/party-screen";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { type Party, present } from "../party";
import { listNames } from "../wording";

/** Forty throws at once make one clatter. */
const CLATTER_MS = 400;
/** Arrivals are told once they pause. */
const ARRIVALS_MS = 3000;

/** Sounds for what happens, and a sentence for screen readers at each turn of the party. */
export function useCommentary(party: Party): void {
  const { status, round, players } = party;
  const count = present(party).length;

  useEffect(() => {
    if (status === "playing") announce(partyWords.yourRound(round));
    if (status !== "between") return;
    const leaders = players.filter(({ rank }) => rank === 1);
    announce(words.roundOver(round, listNames(leaders)));
  }, [status, round]);

  useEffect(() => {
    if (status !== "waiting") return;
    const timer = setTimeout(() => announce(partyWords.players(count)), ARRIVALS_MS);
    return () => clearTimeout(timer);
  }, [status, count]);

  const throws = players.reduce((sum, { turn }) => sum + (turn?.throws.length ?? 0), 0);
  useCueOnRise(count, "hold");
  useCueOnRise(round * 1000 + throws, "roll");
  useCueOnRise(status === "between" ? round : 0, "score");
}

/** Plays a cue when a figure rises, unless it has just done so. */
export function useCueOnRise(figure: number, cue: Parameters<typeof play>[0]): void {
  const last = useRef({ figure, playedAt: -Infinity }).current;
  useEffect(() => {
    if (figure > last.figure && performance.now() - last.playedAt > CLATTER_MS) {
      last.playedAt = performance.now();
      play(cue);
    }
    last.figure = figure;
  }, [figure]);
}
