/** Apart from `icons`, which every page loads. */
export const clockIcon = "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7.5V12l3 2";
