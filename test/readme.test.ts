import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("..", import.meta.url);
const readme = readFileSync(new URL("README.md", root), "utf8").replaceAll("\r\n", "\n");
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, captured]) => captured);

test("the library example prints what its comments say, using the built package", () => {
  const examples = captures(readme, /^```js\n(.*?)^```/gms);
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      cwd: root,
      input: example,
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0" },
    });
    expect(printed.trimEnd().split("\n")).toEqual(captures(example, /console\.log\(.*\); \/\/ (.*)/g));
  }
});

test("every page that it links to exists", () => {
  const pages = captures(readme, /\]\((docs\/[^)#]+)/g);
  expect(pages).toContain("docs/rulings.md");
  expect(pages.filter((page) => !existsSync(new URL(page, root)))).toEqual([]);
});
