// What `background.ts` starts in a browser with an open clocked match, apart as `forAccounts.ts` is.

import("./features/online/list/Summons")
  .then((summons) => summons.followClockedMatches())
  .catch(() => {});

export {};
