/** Line drawings on the 24-unit grid of `ui/Icon.tsx`. */
export const partyIcons = {
  party:
    "M4 20 8.5 8l7.5 7.5zM12.5 7.5c1.5-1 1.8-2.5 1-4M16.5 11.5c1-1.5 2.5-1.8 4-1M15 9l4.5-4.5M20 15h.01M9 4h.01",
  television: "M3 5h18v12H3zM8 21h8M12 17v4",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.01M14 20h.01M17.5 20H20v-2.5",
  rename: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
};
