import type { ComponentProps } from "preact";
import type { Match } from "../../net/types";
import type { Die } from "../../ui/Die";
import { icons } from "../../ui/Icon";

/** How a game is offered and listed. It is apart from `games.ts`, which loads every game's table. */
interface GameCard {
  icon: string;
  /** The picture in the form that starts a match. */
  dice: Pick<ComponentProps<typeof Die>, "face" | "tone">[];
  /** Whether a match is a best of one, three or five. */
  hasLength: boolean;
}

/** In the form's order. */
export const GAME_CARDS: Record<Match["game"], GameCard> = {
  knucklebones: {
    icon: icons.knucklebones,
    dice: [
      { face: 6, tone: "blue" },
      { face: 6, tone: "blue" },
      { face: 6, tone: "blue" },
    ],
    hasLength: true,
  },
  "four-throws": {
    icon: icons.daily,
    dice: [{ face: 3 }, { face: 5 }, { face: 5 }, { face: 1 }],
    hasLength: false,
  },
};

export const MATCH_GAMES = Object.keys(GAME_CARDS) as Match["game"][];
