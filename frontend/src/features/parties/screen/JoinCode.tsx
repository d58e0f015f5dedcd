import "./JoinCode.css";
import words from "../../../text/en/party-screen";
import { QrCode } from "../../../ui/QrCode";
import { barrierOf, type Party, partyLink, partyPath } from "../party";

/** Whether scanning the code would get a newcomer in. */
export function admitsNewcomers(party: Party): boolean {
  return !barrierOf({ ...party, you: null, host: false });
}

/** The way in. Before the first round it has room for the link as well. */
export function JoinCode({ party }: { party: Party }) {
  const { id, round } = party;
  return (
    <section class="tv-card tv-join-code">
      <h2 class="tv-heading">{round ? words.joinLate : words.join}</h2>
      <QrCode text={partyLink(party)} label={words.qrCode} />
      {round === 0 && (
        <p translate={false}>
          <span>{location.host}</span>
          <span>{partyPath(id)}</span>
        </p>
      )}
    </section>
  );
}
