// The client's layers, as docs/client.md draws them. `make lint` holds them.

/** From the ground up. Folders that share a floor do not import each other. */
const FLOORS = [["lib"], ["text"], ["ui"], ["net"], ["shell", "account", "games"]];

/** Any other folder in `src/` is a feature, and stands between these floors and the pages. */
const FEATURE = `(?!(?:${[...FLOORS.flat(), "pages"].join("|")})/)[^/]+`;

const floorRules = FLOORS.flatMap((floor, level) =>
  floor.map((folder) => ({
    name: `${folder}-imports-only-lower-floors`,
    from: { path: `^src/${folder}/` },
    to: {
      path: "^src/",
      pathNot: [folder, ...FLOORS.slice(0, level).flat()].map((each) => `^src/${each}/`),
    },
  })),
);

const rules = [
  ...floorRules,
  {
    name: "games-do-not-import-each-other",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/", pathNot: "^src/games/$1/" },
  },
  {
    name: "features-meet-through-index",
    from: { path: `^src/(${FEATURE})/` },
    to: { path: `^src/${FEATURE}/`, pathNot: ["^src/$1/", "^src/[^/]+/index\\.ts$"] },
  },
  {
    name: "no-circle-of-folders",
    scope: "folder",
    from: { path: "^src/[^/]+$" },
    to: { path: "^src/[^/]+$", circular: true },
  },
  {
    name: "nothing-imports-a-page",
    from: { path: "^src/[^/]+/" },
    to: { path: "^src/pages/" },
  },
  {
    // Else an import that this tool cannot follow would pass every rule above.
    name: "imports-resolve",
    from: {},
    to: { path: "^[./]", couldNotResolve: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    tsPreCompilationDeps: true, // Imports of types count too.
    doNotFollow: { path: "node_modules|^build/" },
  },
};
