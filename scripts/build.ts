// Builds the command line, the library with its declarations, and the web app into dist/.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { build as buildChunks } from "rolldown";
import { build as buildWeb } from "vite";
import { QUICK_START } from "./quick-start.js";

/** Every start of the command line needs these, and loading them file by file would slow it. */
const BUNDLED = ["commander", "env-paths", "picocolors", "fastest-levenshtein", "pure-rand"];

const manifest: { version: string; dependencies: Record<string, string> } = JSON.parse(
  readFileSync("package.json", "utf8"),
);
const unbundled = Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name));

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
}

for (const stale of ["dist/chunks", "dist/types"]) rmSync(stale, { recursive: true, force: true });

await Promise.all([
  buildChunks({
    input: { cli: "src/cli/main.ts" },
    platform: "node",
    plugins: QUICK_START,
    external: (id) => unbundled.some((name) => id === name || id.startsWith(`${name}/`)),
    transform: { target: "es2023", define: { IDE4_VERSION: JSON.stringify(manifest.version) } },
    output: {
      dir: "dist",
      chunkFileNames: "chunks/[name]-[hash].js",
      // Less to parse at each start. Functions keep their names, so that a stack trace can still be read.
      minify: { compress: false, mangle: { keepNames: true } },
      comments: false,
      // Bundled CommonJS packages load Node's own modules through `require`.
      polyfillRequire: false,
      banner: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
      // Each file costs a start about half a millisecond, so all that a check needs goes in one.
      codeSplitting: { groups: [{ name: "start", test: /src.cli.(program|commands.check)\.ts$/ }] },
    },
  }),
  build({
    entryPoints: { index: "src/index.ts" },
    outdir: "dist",
    bundle: true,
    format: "esm",
    target: "es2023",
    platform: "neutral",
    packages: "external",
    logLevel: "warning",
  }),
  buildWeb({ configFile: "vite.config.ts", logLevel: "warn" }),
]);
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/bundled-licences.txt", BUNDLED.map(licenceOf).join("\n\n"));

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json"], { stdio: "inherit" });
