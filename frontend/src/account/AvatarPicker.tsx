import "./AvatarPicker.css";
import { useState } from "preact/hooks";
import { ProblemState } from "../net/ProblemState";
import { explain, type Problem } from "../net/problems";
import type { Player } from "../net/types";
import { useGet } from "../net/useGet";
import words from "../text/en/avatars";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";
import { Loading } from "../ui/State";
import { useBusy } from "../ui/useBusy";
import { changeProfile } from "./actions";

const PENCIL = "M5 19l1-4.5L16 4.5 19.5 8 9.5 18z";
/** The choice of no picture. */
const INITIAL = "";

const nameOf = (avatar: string) =>
  avatar === INITIAL ? words.initial : (words.names[avatar as keyof typeof words.names] ?? avatar);

/** The player's avatar, as a button that opens the choice of another. */
export function AvatarPicker({ player }: { player: Player }) {
  // Whose choice is open, so that it closes if another tab signs someone else in.
  const [choosing, setChoosing] = useState<string>();
  return (
    <>
      <button
        type="button"
        class="avatar-button"
        aria-label={words.change(nameOf(player.avatar ?? INITIAL))}
        onClick={() => setChoosing(player.id)}
      >
        <Avatar {...player} />
        <Icon path={PENCIL} />
      </button>
      {choosing === player.id && <Gallery player={player} onClose={() => setChoosing(undefined)} />}
    </>
  );
}

/** Only the button saves, since arrow keys choose each picture that they pass. */
function Gallery({ player, onClose }: { player: Player; onClose: () => void }) {
  const site = useGet("GET /site");
  const [picked, setPicked] = useState<string>();
  const [problem, setProblem] = useState<Problem>();
  const [busy, run] = useBusy();
  const chosen = picked ?? player.avatar ?? INITIAL;
  const picture = (avatar: string) => <Avatar nickname={player.nickname} avatar={avatar} />;

  async function save(): Promise<void> {
    setProblem(undefined);
    const avatar = chosen || null;
    const refusal = avatar === player.avatar ? undefined : await changeProfile({ avatar });
    if (refusal) return setProblem(refusal);
    onClose();
    announce(words.saved);
  }

  return (
    <Dialog title={words.title} class="avatar-gallery" onClose={onClose}>
      {site.problem ? (
        <ProblemState
          heading="h3"
          title={words.failed}
          problem={site.problem}
          onRetry={site.retry}
        />
      ) : !site.data ? (
        <Loading />
      ) : (
        <Form onSubmit={() => run(save)}>
          <Choice
            bare
            label={words.title}
            options={[INITIAL, ...site.data.avatars]}
            name={nameOf}
            picture={picture}
            value={chosen}
            onChange={setPicked}
          />
          {problem && (
            <p class="error" role="alert">
              {explain(problem)}
            </p>
          )}
          <footer>
            {picture(chosen)}
            <strong>{nameOf(chosen)}</strong>
            <Button kind="primary" submit disabled={busy}>
              {words.save}
            </Button>
          </footer>
        </Form>
      )}
    </Dialog>
  );
}
