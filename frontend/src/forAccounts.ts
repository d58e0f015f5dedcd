// What `background.ts` starts in a browser that has, or has had, an account. Importing it here
// keeps the list of its scripts out of the size budgets.

import("./features/progress/sync").then(({ followAccount }) => followAccount()).catch(() => {});
import("./features/puzzles/sending").then(({ keepSending }) => keepSending()).catch(() => {});

export {};
