import { useEffect, useState } from "preact/hooks";
import { type ApiResult, api } from "../../../net/api";
import type { Data, Match } from "../../../net/types";
import type { Query } from "../../../net/useGet";
import type { Party } from "../party";

/** Each seat's turn or match in one round. */
export type Plays = Data<"GET /parties/{id}/rounds/{round}">["players"];

export interface Played {
  rounds: Plays[];
  /** In Knucklebones, the viewer's own, or else the last round's top table. */
  matches: Match[];
}

/** What the reviews and the check of the dice need of a finished party. */
export function usePlayed(party: Party): Query<Played> {
  const [answer, setAnswer] = useState<ApiResult<Played>>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    setAnswer(undefined);
    void readPlayed(party).then((read) => wanted && setAnswer(read));
    return () => {
      wanted = false;
    };
  }, [party.id, party.you, tries]);
  return { ...answer, retry: () => setTries(tries + 1) };
}

async function readPlayed({ id, rounds, you, tables }: Party): Promise<ApiResult<Played>> {
  const read = await readAll(
    Array.from({ length: rounds }, (_, at) =>
      api("GET /parties/{id}/rounds/{round}", { path: { id, round: at + 1 } }),
    ),
  );
  if (read.problem) return read;
  const plays = read.data.map(({ players }) => players);
  const mine = plays.flat().flatMap(({ seat, match }) => (seat === you && match) || []);
  const ids = mine.length ? mine : tables.slice(0, 1).map(({ match }) => match);
  const matches = await readAll(ids.map((id) => api("GET /matches/{id}", { path: { id } })));
  return matches.problem ? matches : { data: { rounds: plays, matches: matches.data } };
}

async function readAll<T>(requests: Promise<ApiResult<T>>[]): Promise<ApiResult<T[]>> {
  const answers = await Promise.all(requests);
  const problem = answers.find((answer) => answer.problem)?.problem;
  return problem ? { problem } : { data: answers.map(({ data }) => data as T) };
}
