import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandSchema } from "../src/campaign/command-schema.js";
import { COMMANDS } from "../src/cli/commands.js";
import * as library from "../src/index.js";
import * as packsLibrary from "../src/library-packs.js";
import { VERBS } from "../src/text/language/vocabulary.js";
import { testServer } from "./support/server.js";

const LIST = "test/golden/public-surface.txt";

function withFlags(lead, options = []) {
  return options.flatMap(({ name, aliases, value }) => [
    `${lead} --${name}${value ? " VALUE" : ""}`,
    ...aliases.map((alias) => `${lead} --${name} = --${alias}`),
  ]);
}

function named(lead, [name, ...others], options) {
  const line = `${lead} ${name}`;
  return [line, ...others.map((other) => `${line} = ${other}`), ...withFlags(line, options)];
}

/** Help shows subcommands as `add FILE | list`. */
function subcommands({ name, subject }) {
  const choices = subject?.en.includes("|") ? subject.en.split("|") : [];
  return choices.map((choice) => `cli ${name} ${/[a-z]+/.exec(choice)[0]}`);
}

async function routes() {
  const { paths } = (await (await testServer()).http("GET", "/api/openapi.json")).json;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `http ${method.toUpperCase()} ${path}`),
  );
}

async function surface() {
  return [
    ...Object.keys(library).map((name) => `library ${name}`),
    ...Object.keys(packsLibrary).map((name) => `library/packs ${name}`),
    ...COMMANDS.flatMap(({ name, russianName, options }) => named("cli", [name, russianName], options)),
    ...COMMANDS.flatMap(subcommands),
    ...(await routes()),
    ...commandSchema.options.flatMap(({ shape: { type, ...fields } }) => [
      `command ${type.value}`,
      ...Object.keys(fields).map((field) => `command ${type.value} .${field}`),
    ]),
    ...VERBS.flatMap(({ names, options }) => named("play", names, options)),
  ];
}

test("every public name is still there, and every new one is listed", async () => {
  const listed = readFileSync(LIST, "utf8").trim().split(/\r?\n/);
  const offered = await surface();
  const gone = listed.filter((line) => !offered.includes(line));
  const unlisted = offered.filter((line) => !listed.includes(line));
  expect(gone, "People rely on these: bring them back").toEqual([]);
  expect(unlisted, `Add these to ${LIST}, if they are to be kept for good`).toEqual([]);
});
