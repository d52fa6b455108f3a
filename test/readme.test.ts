import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";

const root = new URL("..", import.meta.url);
const read = (page: string | URL) => readFileSync(new URL(page, root), "utf8").replaceAll("\r\n", "\n");
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, captured]) => captured);
const rendered = (page: string | URL) => new MarkdownIt({ html: true }).render(read(page));
const links = (page: string) => captures(rendered(page), /<(?:a href|img src)="([^"]+)"/g);
const manual = readdirSync(new URL("docs", root))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

/** The anchors that GitHub and editors give to a page's headings. */
function anchors(page: URL) {
  return captures(rendered(page), /<h\d>(.*?)<\/h\d>/g).map((heading) =>
    heading
      .toLowerCase()
      .replace(/<.*?>|&\w+;|[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(["README.md", "docs/library.md"])("the examples in %s print what their comments say", (page) => {
  const examples = captures(read(page), /^```js\n(.*?)^```/gms).filter((code) => code.includes("console.log"));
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

test.each(["README.md", ...manual])("every link and picture in %s leads somewhere", (page) => {
  const dead = links(page).filter((link) => {
    const target = new URL(link, new URL(page, root));
    if (target.protocol !== "file:") return false;
    if (!existsSync(target)) return true;
    return target.hash !== "" && !anchors(target).includes(decodeURIComponent(target.hash.slice(1)));
  });
  expect(dead).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(links("README.md")).toEqual(expect.arrayContaining(manual));
});

test("the page of commands has a row for each one", () => {
  const help = execFileSync(process.execPath, ["dist/cli.js", "--help", "--lang", "en"], {
    cwd: root,
    encoding: "utf8",
  });
  const commands = captures(help, /^ {2}([a-z][a-z-]*) /gm);
  expect(commands).toContain("serve");
  expect(captures(read("docs/commands.md"), /^\| `([a-z-]+)/gm)).toEqual(expect.arrayContaining(commands));
});
