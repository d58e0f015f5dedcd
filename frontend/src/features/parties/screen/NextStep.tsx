import { useState } from "preact/hooks";
import { api } from "../../../net/api";
import { serverNow } from "../../../net/clock";
import type { Problem } from "../../../net/problems";
import partyWords from "../../../text/en/party";
import endWords from "../../../text/en/party-end";
import words from "../../../text/en/party-screen";
import { Button } from "../../../ui/Button";
import { useNow } from "../../../ui/clock";
import { useKeys } from "../../../ui/keys";
import { useBusy } from "../../../ui/useBusy";
import type { PartyProps } from "../feed";
import { FEWEST_PLAYERS, hostName, type Party, present } from "../party";
import { explainForParty, settingsAfter } from "../requests";

/** Who moves the party on. In the host's own browser, the button that does. */
export function NextStep({ party, feed }: PartyProps) {
  const now = useNow(serverNow);
  if (party.status !== "finished" && present(party).length < FEWEST_PLAYERS) {
    return <p class="muted">{words.needsTwo}</p>;
  }
  return party.host ? (
    <HostButton party={party} feed={feed} />
  ) : (
    <p class="muted">{whoBegins(party, now)}</p>
  );
}

function whoBegins(party: Party, now: number): string {
  const { status, round, anyone_begins_at } = party;
  if (status === "finished") return words.follows;
  if (anyone_begins_at && Date.parse(anyone_begins_at) <= now) return words.anyoneBegins(round + 1);
  return words.begins(hostName(party) ?? words.theHost, round + 1);
}

function HostButton({ party, feed }: PartyProps) {
  const { round, status } = party;
  const [problem, setProblem] = useState<Problem>();
  const [busy, run] = useBusy();

  async function playAgain(): Promise<Problem | undefined> {
    const { problem } = await api("POST /parties", { body: settingsAfter(party) });
    if (!problem) feed.refresh();
    return problem;
  }
  const press = () =>
    run(async () =>
      setProblem(await (status === "finished" ? playAgain() : feed.begin(round + 1))),
    );
  useKeys({ Enter: press });

  return (
    <>
      {problem && (
        <p class="tv-trouble" role="alert">
          {explainForParty(problem)}
        </p>
      )}
      <Button kind="primary" shortcut="Enter" disabled={busy} onClick={press}>
        {status === "finished"
          ? endWords.again.play
          : round
            ? partyWords.between.next
            : partyWords.lobby.start}
      </Button>
    </>
  );
}
