/** Two touches closer than this, in time and on the glass, are one double tap. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

interface Press {
  event: PointerEvent;
  control?: Element | null;
  meaning: string;
}

/** What lies under a press at this moment, and what it offers to do. */
function under(event: PointerEvent): Press {
  const control = document.elementFromPoint(event.x, event.y)?.closest("a, button, label, dialog");
  return {
    event,
    control,
    meaning: `${control?.getAttribute("aria-label")}${control?.textContent}`,
  };
}

/** Whether a second press there would do what the first did not ask for. */
function isSpent({ event, control, meaning }: Press): boolean {
  const now = under(event);
  // A brass button moves the game on, so the same word on it is already another move.
  return now.control !== control || now.meaning !== meaning || !!control?.matches(".primary");
}

function follows(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

/**
 * Drops the second half of a double tap, if the first half changed what lies under the finger.
 * The system counts a mouse's clicks, at its owner's pace. Safari does not count touches.
 */
export function guardAgainstDoubleTaps(): void {
  let last: Press | undefined;
  let spent = false;
  let isTouchTail = false;

  function onPress(event: PointerEvent): void {
    spent = !!last && isSpent(last);
    isTouchTail = !!last && spent && event.pointerType !== "mouse" && follows(last.event, event);
    if (!isTouchTail) last = under(event);
  }

  function dropTail(event: MouseEvent): void {
    const byKey = event.type === "click" && event.detail === 0;
    if (byKey || !(isTouchTail || (spent && event.detail === 2))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPress, true);
  for (const type of ["pointerdown", "pointerup", "mousedown", "click"] as const) {
    addEventListener(type, dropTail, true);
  }
}
