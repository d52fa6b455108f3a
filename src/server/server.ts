import type { AddressInfo } from "node:net";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import { refuse } from "../base/refusal.js";
import { Access } from "../host/access/access.js";
import type { Host } from "../host/host.js";
import { lanAddresses, parseOrigin } from "./addresses.js";
import { addGuards, answerError } from "./guards.js";
import { type Limits, SERVER_LIMITS } from "./limits.js";
import { Rooms } from "./live/rooms.js";
import { Sockets } from "./live/sockets.js";
import { WEB_ROOT } from "./package-files.js";
import { campaignRoutes } from "./routes/campaigns.js";
import { type Api, type Context, enforceRights } from "./routes/context.js";
import { linkRoutes, seatRoutes } from "./routes/door.js";
import { installationRoutes } from "./routes/installation.js";
import { describeApi } from "./routes/openapi.js";
import { playRoutes } from "./routes/play.js";
import { serveWebApp } from "./web-files.js";

export interface ServerOptions {
  /** The caller closes it, after the server. */
  readonly host: Host;
  /** Listen on every network of this machine, rather than on loopback. */
  readonly lan?: boolean;
  /** Other addresses that the server is reached by. */
  readonly origins?: readonly string[];
  /** Anyone may create and import campaigns. */
  readonly openCreation?: boolean;
  /** The addresses of reverse proxies whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: string;
  readonly limits?: Partial<Limits>;
  /** Takes the log, a line of JSON at a time. */
  readonly log?: { write(line: string): void };
  readonly webRoot?: string;
}

export interface Server {
  readonly access: Access;
  /** Gives the port that it got. */
  listen(port: number): Promise<number>;
  /** Addresses for phones, best first. */
  phoneOrigins(): string[];
  /** Answers what it has taken, tells every socket, and stops. */
  close(): Promise<void>;
}

/** How long a request may hold up a shutdown. */
const GRACE_MS = 5000;

function refuseListening(error: unknown, port: number): never {
  const code = error instanceof Error && "code" in error ? error.code : null;
  if (code === "EADDRINUSE") {
    refuse(
      "port-in-use",
      `Порт ${port} занят: возможно, ide4 уже запущен. Выберите другой через --port.`,
      `Port ${port} is in use: ide4 may be running already. Choose another with --port.`,
    );
  }
  if (code === "EACCES") {
    refuse(
      "port-forbidden",
      `Система не даёт занять порт ${port}. Выберите через --port другой, больше 1023.`,
      `The system does not allow port ${port}. Choose another, above 1023, with --port.`,
    );
  }
  throw error;
}

function createApp({ log, trustProxy }: ServerOptions, limits: Limits): FastifyInstance {
  return Fastify({
    // A request's address and headers stay out of the log, since they may hold a token.
    logger: log !== undefined && {
      stream: log,
      serializers: { req: ({ method }: { method?: string }) => ({ method }) },
    },
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: limits.bodyBytes,
    requestTimeout: limits.requestMs,
    trustProxy,
    frameworkErrors: answerError,
  });
}

export async function createServer(options: ServerOptions): Promise<Server> {
  const { host, lan = false, openCreation = false, webRoot = WEB_ROOT } = options;
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const origins = (options.origins ?? []).map(parseOrigin);
  const app = createApp(options, limits);
  const boundPort = (): number => (app.server.address() as AddressInfo).port;
  const phoneOrigins = (): string[] =>
    lan
      ? [...lanAddresses().map((address) => `http://${address}:${boundPort()}`), ...origins.map((url) => url.origin)]
      : [];
  const access = new Access(host, limits);
  const rooms = new Rooms(access, limits, app.log);
  const context: Context = { host, access, rooms, limits, openCreation, phoneOrigins };
  const sockets = new Sockets(context);

  await sockets.install(app);
  await addGuards(app, { lan, origins, limits });
  await describeApi(app);
  sockets.route(app);
  await app.register(async (api: Api) => {
    enforceRights(api, access);
    for (const add of [installationRoutes, campaignRoutes, playRoutes, linkRoutes, seatRoutes]) add(api, context);
  });
  await serveWebApp(app, webRoot);

  return {
    access,
    phoneOrigins,
    async listen(port) {
      await app.listen({ port, host: lan ? "0.0.0.0" : "127.0.0.1" }).catch((error) => refuseListening(error, port));
      return boundPort();
    },
    async close() {
      if (app.server.listening) app.log.info("stopping");
      const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
      await app.close();
      clearTimeout(deadline);
      await rooms.close();
    },
  };
}
