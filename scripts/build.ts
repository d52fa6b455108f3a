// Builds the command line, the library with its declarations, and the web app into dist/.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type BuildOptions, build } from "esbuild";
import { build as buildWeb } from "vite";

/** Every start of the command line needs these, and loading them file by file would slow it. */
const BUNDLED = ["commander", "env-paths", "picocolors", "fastest-levenshtein", "pure-rand"];

const manifest: { version: string; dependencies: Record<string, string> } = JSON.parse(
  readFileSync("package.json", "utf8"),
);
const shared: BuildOptions = { bundle: true, format: "esm", target: "es2023", outdir: "dist", logLevel: "warning" };

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
}

for (const stale of ["dist/chunks", "dist/types"]) rmSync(stale, { recursive: true, force: true });

await Promise.all([
  build({
    ...shared,
    entryPoints: { cli: "src/cli/main.ts" },
    platform: "node",
    splitting: true,
    // Less to parse at each start. Names stay, so that a stack trace can still be read.
    minifyWhitespace: true,
    charset: "utf8",
    chunkNames: "chunks/[name]-[hash]",
    external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
    define: { IDE4_VERSION: JSON.stringify(manifest.version) },
    // Bundled CommonJS packages load Node's own modules through `require`.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  }),
  build({ ...shared, entryPoints: { index: "src/index.ts" }, platform: "neutral", packages: "external" }),
  buildWeb({ configFile: "vite.config.ts", logLevel: "warn" }),
]);
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/bundled-licences.txt", BUNDLED.map(licenceOf).join("\n\n"));

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json"], { stdio: "inherit" });
