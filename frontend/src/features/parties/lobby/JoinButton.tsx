import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../../net/problems";
import words from "../../../text/en/party";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import type { PartyProps } from "../feed";
import { PartyButton } from "../PartyButton";
import { barrierOf, JOIN_HASH, mySeat } from "../party";
import { RenameForm } from "./RenameForm";

interface Props extends PartyProps {
  kind?: "primary" | "quiet";
  children: ComponentChildren;
}

/** Takes a seat, or takes it back, in one tap. An onlooker is led to the invitation instead. */
export function JoinButton({ party, feed, kind, children }: Props) {
  const [taken, setTaken] = useState(false);
  const close = () => setTaken(false);

  async function join(): Promise<Problem | undefined> {
    const problem = await feed.join();
    if (problem?.code !== "nickname_taken") return problem;
    setTaken(true);
  }

  if (barrierOf(party)) return null;
  if (!party.host && !mySeat(party)) {
    return (
      <Button kind={kind} href={JOIN_HASH}>
        {children}
      </Button>
    );
  }
  return (
    <>
      <PartyButton kind={kind} request={join}>
        {children}
      </PartyButton>
      {taken && (
        <Dialog title={words.rename.title} onClose={close}>
          <RenameForm action={words.invitation.join} taken feed={feed} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
