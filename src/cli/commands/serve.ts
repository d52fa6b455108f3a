import { toString as drawQrCode } from "qrcode";
import type { Language } from "../../base/language.js";
import { excerpt, refuse } from "../../base/refusal.js";
import { createServer, type Server, type ServerOptions } from "../../server/server.js";
import type { Invocation } from "../command.js";
import { openHost } from "../open-host.js";
import { printable } from "../render/printable.js";
import { blocks, colours, paragraph, print } from "../render/screen.js";
import { USUAL_PORT } from "./serve-options.js";

interface Options {
  readonly port?: string;
  readonly data?: string;
  readonly lan?: boolean;
  readonly origin?: readonly string[];
  readonly resetKeys?: boolean;
}

type Say = (ru: string, en: string) => string;

const HIGHEST_PORT = 65_535;
const ERROR_LEVEL = 50;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

const sayIn =
  (language: Language): Say =>
  (ru, en) =>
    language === "ru" ? ru : en;

function portOf(text: string | undefined): number {
  if (text === undefined) return USUAL_PORT;
  if (/^\d+$/.test(text.trim()) && Number(text) <= HIGHEST_PORT) return Number(text);
  return refuse(
    "bad-port",
    `После --port нужно число от 0 до ${HIGHEST_PORT}, а не «${excerpt(text)}».`,
    `--port takes a number from 0 to ${HIGHEST_PORT}, not "${excerpt(text)}".`,
  );
}

/** A terminal hears only of failures, in a line each. A file or a service manager gets the whole log. */
function logFor(say: Say): ServerOptions["log"] {
  // The table must outlive whoever was reading its log.
  process.stderr.on("error", () => {});
  if (!process.stderr.isTTY) return process.stderr;
  return {
    write(line) {
      const { level, msg, err }: { level: number; msg: string; err?: { message: string } } = JSON.parse(line);
      if (level >= ERROR_LEVEL) process.stderr.write(`${say("Сбой", "Failed")}: ${printable(err?.message ?? msg)}\n`);
    },
  };
}

const link = (address: string): string => `  ${colours.cyan(address)}`;

async function phoneLines(server: Server, lan: boolean, say: Say): Promise<string[]> {
  const origins = server.phoneOrigins();
  if (origins[0] === undefined) {
    return paragraph(
      lan
        ? say(
            "Компьютер не подключён к сети, и телефоны его пока не найдут.",
            "This computer is on no network, so phones cannot reach it yet.",
          )
        : say("Чтобы игроки вошли с телефонов, добавьте --lan.", "To let players in from their phones, add --lan."),
    );
  }
  const code = await drawQrCode(
    origins[0],
    colours.isColorSupported ? { type: "terminal", small: true } : { type: "utf8" },
  );
  return [
    say("Для телефонов в той же сети:", "For phones on the same network:"),
    ...origins.map(link),
    "",
    code.trimEnd(),
    ...paragraph(
      say(
        "Чтобы игроки сели за стол, пригласите их из кампании.",
        "To seat your players, invite them from the campaign.",
      ),
    ),
  ];
}

/** A second signal finds no listener, and so ends the process at once. */
function nextSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}

async function serve(server: Server, wanted: number, options: Options, say: Say): Promise<void> {
  // First, so that it also works beside a running server, whose port is taken.
  if (options.resetKeys) {
    await server.access.revokeHostKeys();
    print([say("Прежние ключи хозяина отозваны.", "Every earlier host key is revoked.")]);
  }
  const port = await server.listen(wanted);
  const key = await server.access.mintHostKey();
  const stopped = nextSignal();
  print(
    blocks(
      [
        colours.bold(say("Стол открыт. Ваша ссылка:", "The table is open. Your link:")),
        link(`http://localhost:${port}/#/key/${key}`),
      ],
      paragraph(
        say(
          "Не показывайте её игрокам: она открывает все кампании.",
          "Keep it from the players: it opens every campaign.",
        ),
      ),
      await phoneLines(server, options.lan === true, say),
      [colours.dim(say("Остановить: Ctrl+C", "To stop: Ctrl+C"))],
    ),
  );
  await stopped;
}

export async function run({ options, language }: Invocation<Options>): Promise<void> {
  const say = sayIn(language);
  const port = portOf(options.port);
  const host = await openHost(options);
  try {
    const server = await createServer({ host, lan: options.lan, origins: options.origin, log: logFor(say) });
    await serve(server, port, options, say).finally(() => server.close());
  } finally {
    await host.close();
  }
  print([say("Стол закрыт. Всё сохранено.", "The table is closed. Everything is saved.")]);
}
