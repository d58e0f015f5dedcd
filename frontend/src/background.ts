// What every page does for the features that it does not show. It stands beside the pages, since
// the shell may import no feature, and it counts towards the size budgets.

async function serveAccount(): Promise<void> {
  try {
    const signedIn = localStorage["dicehall.player"]?.includes('"guest":false');
    if (signedIn || localStorage["dicehall.sync"]) await import("./forAccounts");
  } catch {
    // It waits for the network, or the next page.
  }
}

for (const event of ["online", "storage", "playerchange"]) addEventListener(event, serveAccount);
void serveAccount();

async function watchClocks(): Promise<void> {
  try {
    if (localStorage["dicehall-clocked"]) await import("./forClocks");
  } catch {
    // Likewise.
  }
}

for (const event of ["storage", "pageshow", "clockedchange"]) addEventListener(event, watchClocks);
void watchClocks();
