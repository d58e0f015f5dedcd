/** Line drawings on a 24-unit grid. A path of no length draws a dot. */
export const icons = {
  daily:
    "M4 8a3 3 0 0 1 3-3h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3zM8 3v4M16 3v4M8.5 11h.01M12 14h.01M15.5 17h.01",
  knucklebones: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 12h16",
  compete:
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3.5 3.5 0 0 0 3.3 3.5M17 6h3v2a3.5 3.5 0 0 1-3.3 3.5M12 15v5M8 20h8",
  friends:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3 20a6 5.5 0 0 1 12 0M16 4.5a3.4 3.4 0 0 1 0 6M18 15a5.5 5.5 0 0 1 3 5",
  me: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M5 20.5a7 5.5 0 0 1 14 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  soundOn: "M4 10v4h3l5 4V6l-5 4zM15.5 9.5a4 4 0 0 1 0 5M18 7a7.5 7.5 0 0 1 0 10",
  soundOff: "M4 10v4h3l5 4V6l-5 4zM16 10l4 4M20 10l-4 4",
  share: "M12 15V4M8 7.5l4-4 4 4M6 11H5v9h14v-9h-1",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4 3 20h18zM12 10v4M12 17h.01",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
};

/** A decorative icon, the size and colour of the text around it. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
