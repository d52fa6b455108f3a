/** What each folder of src/ builds on. It may also import whatever those may. */
const BUILDS_ON = {
  base: [],
  dice: ["base"],
  random: ["dice"],
  rules: ["dice"],
  sheets: ["base"],
  packs: ["campaign", "sheets"],
  book: ["packs"],
  check: ["rules"],
  campaign: ["check"],
  odds: ["check"],
  sim: ["campaign", "odds"],
  view: ["campaign", "odds"],
  text: ["view", "sim"],
  characters: ["text", "sheets"],
  host: ["view"],
  store: ["host"],
  desk: ["host", "book", "characters"],
  chat: ["host", "text"],
};
const SHELLS = ["cli", "server", "web", "telegram"];
/** These run unchanged in a browser, and take their dice and their time from the caller. */
const PURE = [
  "base",
  "dice",
  "rules",
  "sheets",
  "packs",
  "book",
  "check",
  "campaign",
  "odds",
  "sim",
  "view",
  "text",
  "characters",
];

const within = (folders) => `^src/(${[...new Set(folders)].join("|")})/`;
const reach = (layer) => [layer, ...BUILDS_ON[layer].flatMap(reach)];
const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const apart = (one, other) =>
  forbid(
    `${one}-takes-only-types-from-${other}`,
    { path: within([one]) },
    { path: within([other]), dependencyTypesNot: ["type-only"] },
  );

module.exports = {
  forbidden: [
    ...Object.keys(BUILDS_ON).map((layer) =>
      forbid(`layer-${layer}`, { path: within([layer]) }, { path: "^src/", pathNot: within(reach(layer)) }),
    ),
    forbid(
      "folder-without-a-layer",
      { path: "^src/[^/]+/", pathNot: within([...Object.keys(BUILDS_ON), ...SHELLS]) },
      {},
    ),
    forbid("pure-layers-use-no-node", { path: within(PURE) }, { dependencyTypes: ["core"] }),
    forbid("only-the-adapter-knows-telegram", { pathNot: within(["telegram"]) }, { path: "node_modules/@?grammy" }),
    apart("web", "server"),
    apart("server", "web"),
    forbid("no-cycles", {}, { circular: true }),
    forbid("no-missing-modules", {}, { couldNotResolve: true }),
  ],
  options: {
    exclude: "\\.test\\.tsx?$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
