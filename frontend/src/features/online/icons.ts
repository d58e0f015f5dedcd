import { clockIcon } from "../../ui/clockIcon";

/** Line drawings in the manner of `ui/Icon`, which only matches need. */
export const matchIcons = {
  clock: clockIcon,
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  more: "M5 13a1 1 0 1 0 0-2 1 1 0 0 0 0 2M12 13a1 1 0 1 0 0-2 1 1 0 0 0 0 2M19 13a1 1 0 1 0 0-2 1 1 0 0 0 0 2",
  speech: "M4 5h16v11h-9l-4 4v-4H4zM8.5 10.5h.01M12 10.5h.01M15.5 10.5h.01",
  speechMuted: "M4 5h16v11h-9l-4 4v-4H4zM10 8.5l4 4M14 8.5l-4 4",
};
