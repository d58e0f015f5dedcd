import { icons } from "../../ui/Icon";

/** Line drawings in the manner of `ui/Icon`. */
export const clubIcons = {
  club: "M5 4h14v8c0 4-3 7-7 9-4-2-7-5-7-9zM9 8.5h.01M12 11.5h.01M15 14h.01",
  crown: "M5 17 3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 17zM5.5 20h13",
  invite: "M10 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M4 20a6 5.5 0 0 1 12 0M19 8v6M16 11h6",
  add: "M12 5v14M5 12h14",
  copy: "M9 9h11v11H9zM15 9V4H4v11h5",
  refresh: "M19 12a7 7 0 1 1-2.3-5.2L19 9M19 4.5V9h-4.5",
  dice: icons.compete,
  puzzles: icons.knucklebones,
};
