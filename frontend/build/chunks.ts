import type { Rolldown } from "vite";

type Graph = Pick<Rolldown.ChunkingContext, "getModuleInfo">;

/** Whether a module runs, through static imports, when one that matches `root` does. */
function isLoadedBy(root: RegExp, id: string, graph: Graph, seen = new Set<string>()): boolean {
  if (root.test(id)) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  const importers = graph.getModuleInfo(id)?.importers ?? [];
  return importers.some((importer) => isLoadedBy(root, importer, graph, seen));
}

/** Pages that use a part or two, and should not load the rest. */
const LIGHT_PAGE = /page:(404|rules|knucklebones\/help|practice)$/;

/**
 * A party's page is loaded by forty phones on one Wi-Fi, so its smallest files are gathered into
 * two that all online pages share. Each takes what it imports with it, and so forms no cycle.
 */
function commonChunkOf(id: string, graph: Graph): string | null {
  if (!isLoadedBy(/page:p$/, id, graph) || isLoadedBy(LIGHT_PAGE, id, graph)) return null;
  if (isLoadedBy(/\/src\/ui\//, id, graph)) return "parts";
  return isLoadedBy(/\/src\/(net|account)\/[^/]+$/, id, graph) ? "network" : null;
}

function chunkOf(id: string, graph: Graph): string | null {
  const language = /\/text\/(?!en)(\w\w)\//.exec(id)?.[1];
  if (language) {
    const english = chunkOf(id.replace(`/text/${language}/`, "/text/en/"), graph);
    return english && `${language}.${english}`;
  }
  const home = isLoadedBy(/page:index$/, id, graph);
  const knucklebones = isLoadedBy(/page:knucklebones$/, id, graph);
  if ((home && knucklebones) || isLoadedBy(/\/src\/shell\/start\.tsx$/, id, graph)) return "hall";
  if (home) return "throws";
  if (!knucklebones) return commonChunkOf(id, graph);
  // A page that wants one common part should not have to load the trays for it. What that part
  // imports goes with it, or the hall would import the trays, and neither would start.
  return isLoadedBy(/\/src\/ui\//, id, graph) ? "hall" : "trays";
}

/**
 * Left alone, the bundler makes a file for each set of pages that share a module, and two dozen
 * small files weigh a quarter more than three. So a page with a size budget comes in two parts:
 * the hall, which every page loads, and its own game. Its translation comes in the same two.
 */
export const sharedChunks: Rolldown.CodeSplittingOptions = {
  groups: [{ name: chunkOf, includeDependenciesRecursively: false }],
};

const BUDGETED_SCRIPT = /^assets\/(hall|index|knucklebones)-[\w-]{8}\.js$/;

/**
 * Each name listed weighs on the importer, so a script with a size budget lists none, and its lazy
 * parts take a round trip longer until the service worker has them. The hall is always there, and
 * words need no more.
 */
export function worthPreloading(
  file: string,
  imports: string[],
  { hostId }: { hostId: string },
): string[] {
  const translation = /^assets\/\w\w\./.test(file);
  if (translation || BUDGETED_SCRIPT.test(hostId)) return [];
  return imports.filter((name) => !name.startsWith("assets/hall-"));
}
