import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Day } from "../../../lib/days";
import type { Player } from "../../../net/types";
import common from "../../../text/en/common";
import words from "../../../text/en/compete";
import rating from "../../../text/en/rating";
import { Article } from "../../../ui/Article";
import { focusContent } from "../../../ui/focus";
import { icons } from "../../../ui/Icon";
import { LinkRow } from "../../../ui/LinkRow";
import { useHash } from "../../../ui/useHash";
import { Boards, useChosenDay } from "../boards/Boards";
import { DayInContext } from "../boards/DayInContext";
import { Today } from "../Today";
import type { AttemptState } from "./attempt";
import { NextStep } from "./NextStep";
import "../../../ui/panels.css";
import "./CompeteHome.css";

interface Props extends AttemptState {
  player: Player | null;
  today: Day;
  /** The way to the player's clubs. */
  clubs: ComponentChildren;
}

/** Compete away from the table: the next step, the boards and the day in context. */
export function CompeteHome({ player, attempt, spentDay, today, clubs }: Props) {
  const [chosen, setChosen] = useChosenDay(today);
  const usual = attempt?.finished ? attempt.day : today;
  const day = chosen ?? usual;
  return (
    <div class="compete">
      <Article eyebrow={common.nav.fourThrows} title={words.heading} lead={words.lead}>
        <div class="board-panels">
          <div class="stack">
            <NextStep player={player} attempt={attempt} spentDay={spentDay} today={today} />
            {clubs}
            <div class="panel compete-rating">
              <ul class="link-rows">
                <LinkRow
                  href="/rating"
                  icon={icons.chart}
                  title={rating.line.title}
                  about={rating.line.about}
                />
              </ul>
            </div>
          </div>
          <Boards
            day={day}
            today={today}
            player={player}
            onDay={(to) => setChosen(to === usual ? null : to)}
          />
          <div class="compete-more stack">
            {attempt?.finished && attempt.day === today && (
              <Today here="ranked" ranked={attempt.score} />
            )}
            <DayInContext day={day} />
            <p class="compete-links">
              <a href="/rules">{common.nav.rules}</a>
              <a href="/fairness">{common.nav.fairness}</a>
            </p>
          </div>
        </div>
      </Article>
    </div>
  );
}

type View = "table" | "boards";

/**
 * The table or the boards, as the address's fragment says, so that Back works. Without one, a turn
 * to play opens the table, which then stays to show how the turn ended.
 */
export function useView(turnToPlay: boolean): View {
  const hash = useHash();
  const asked = /^#(table|boards)(&|$)/.exec(hash)?.[1] as View | undefined;
  const seated = useRef(false);
  seated.current ||= turnToPlay;

  const shown = useRef(hash);
  useLayoutEffect(() => {
    if (hash !== shown.current) requestAnimationFrame(bringIntoView);
    shown.current = hash;
  }, [hash]);

  return asked ?? (seated.current ? "table" : "boards");
}

/** The link that was followed is gone, and on a phone the boards begin far down their page. */
function bringIntoView(): void {
  focusContent();
  scrollTo(0, 0);
  const boards = document.getElementById("boards");
  if (boards && boards.getBoundingClientRect().top > innerHeight * 0.4) boards.scrollIntoView();
}
