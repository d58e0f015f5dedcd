// The client's layers, as docs/dev/client.md draws them. `make lint` holds them.

/** From the ground up. Folders that share a floor do not import each other. */
const FLOORS = [["lib"], ["text"], ["ui"], ["net"], ["shell", "account", "games"], ["features"]];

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
    name: "a-game-imports-no-other-nor-the-list",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/", pathNot: ["^src/games/$1/", "^src/games/contract\\.ts$"] },
  },
  {
    name: "features-meet-through-index",
    from: { path: "^src/features/([^/]+)/" },
    to: {
      path: "^src/features/",
      pathNot: ["^src/features/$1/", "^src/features/[^/]+/index\\.ts$"],
    },
  },
  {
    name: "no-circle-of-features",
    scope: "folder",
    from: { path: "^src/features/[^/]+$" },
    to: { path: "^src/features/[^/]+$", circular: true },
  },
  { name: "no-circle", from: {}, to: { circular: true } },
  {
    // Else a stray folder would stand outside the floors.
    name: "every-folder-has-a-floor",
    from: { path: "^src/[^/]+/", pathNot: `^src/(${FLOORS.flat().join("|")}|pages)/` },
    to: {},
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
