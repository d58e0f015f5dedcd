import "./account.css";
import { useState } from "preact/hooks";
import type { Problem } from "../net/problems";
import words from "../text/en/account";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { notify } from "../ui/notices";
import { AvatarPicker } from "./AvatarPicker";
import { rename } from "./actions";
import { NicknameForm } from "./NicknameForm";
import type { KnownPlayer } from "./player";

/** A player's name and avatar, and the ways to change them. */
export function NamePlate({ player }: { player: KnownPlayer }) {
  const { nickname, avatar = null } = player;
  const [open, setOpen] = useState(false);

  async function save(name: string): Promise<Problem | undefined> {
    const refusal = await rename(name);
    if (refusal) return refusal;
    setOpen(false);
    notify(words.renamed);
  }

  return (
    <>
      <section class="wood">
        <div class="felt name-plate">
          <AvatarPicker player={{ ...player, avatar }} />
          <div>
            <h2 translate={false}>
              <bdi>{nickname}</bdi>
            </h2>
            <Button kind="quiet" onClick={() => setOpen(true)}>
              {words.rename}
            </Button>
          </div>
        </div>
      </section>
      {open && (
        <Dialog title={words.rename} onClose={() => setOpen(false)}>
          <NicknameForm initial={nickname} action={words.save} focused onSubmit={save} />
        </Dialog>
      )}
    </>
  );
}
