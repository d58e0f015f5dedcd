import { useEffect, useState } from "preact/hooks";
import { isRoomShort } from "../../../lib/saves/freeSpace";
import words from "../../../text/en/export";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { useFocusRescue } from "../../../ui/focus";
import { notify } from "../../../ui/notices";
import { areAllKept, sync } from "../sync/run";
import { makeRoom, namesOf, spareRecords } from "./removeOlderGames";

/** Whether the browser will keep the saves. Some browsers prompt, so it is asked only by a button. */
export function Keeping() {
  const [kept, setKept] = useState<boolean>();
  const [asked, setAsked] = useState(false);
  useEffect(() => void isStorageKept().then(setKept), []);
  useFocusRescue(String(asked));

  async function ask(): Promise<void> {
    setKept(await isStorageKept(true));
    setAsked(true);
  }

  return (
    <>
      <p class="muted stats-note" role="status">
        {kept ? words.kept : `${asked ? `${words.refused} ` : ""}${words.notKept}`}
      </p>
      {kept === false && !asked && navigator.storage && <Button onClick={ask}>{words.keep}</Button>}
    </>
  );
}

/** Shown while the storage is nearly full. */
export function RoomOffer() {
  const [confirming, setConfirming] = useState(false);
  if (!isRoomShort()) return null;
  const spare = spareRecords();
  return (
    <>
      <p class="error">{spare.length > 0 ? words.room.short : words.room.nothingSpare}</p>
      {spare.length > 0 && <Button onClick={() => setConfirming(true)}>{words.room.make}</Button>}
      {confirming && (
        <Confirm
          danger
          title={words.room.make}
          action={words.room.remove}
          onClose={() => setConfirming(false)}
          onConfirm={() => {
            makeRoom(spare);
            void sync();
            setConfirming(false);
            notify(words.room.removed(spare.length));
          }}
        >
          {words.room[areAllKept(namesOf(spare)) ? "keptElsewhere" : "warning"](spare.length)}
        </Confirm>
      )}
    </>
  );
}

/** Whether the browser has promised to keep this site's storage. Asking may show a prompt. */
async function isStorageKept(ask = false): Promise<boolean> {
  try {
    return await (ask ? navigator.storage.persist() : navigator.storage.persisted());
  } catch {
    return false;
  }
}
