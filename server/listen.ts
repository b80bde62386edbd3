// `node:http`, because `Deno.serve` can neither drop a client that never finishes its request nor cap connections.
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { LIMITS } from "../core/protocol/limits.ts";
import type { ServerConfig } from "./config.ts";
import { HostError } from "./data_folder.ts";
import { dispatch } from "./dispatch.ts";
import type { Host } from "./host.ts";
import { declaredSize } from "./middleware/body.ts";
import { Refusal } from "./refusal.ts";

/** Longer than clients and proxies keep an idle connection, so that it is never we who close one that they reuse. */
const KEEP_ALIVE_MS = 130_000;
/** A refused body is thrown away for this long, since closing at once could reset the connection before the reply is read. */
const LINGER_MS = 2000;
const SHUTDOWN_MS = 1000;

/** Caps connections so that strangers cannot take them all: past the cap, the oldest that serves nobody known gives way. */
class Connections {
  readonly #spare = new Set<Socket>();
  #admitted = 0;

  add(socket: Socket): void {
    if (this.#spare.size + this.#admitted >= LIMITS.connections) {
      const [oldest] = this.#spare;
      if (oldest && this.#spare.delete(oldest)) oldest.destroy();
    }
    this.#spare.add(socket);
    socket.on("close", () => this.#spare.delete(socket));
  }

  admit(socket: Socket): void {
    if (this.#admitted >= LIMITS.openRequests) {
      throw new Refusal(503, "The host is busy. Try again in a second.", undefined, { retryAfterSeconds: 1 });
    }
    this.#admitted++;
    this.#spare.delete(socket);
  }

  release(socket: Socket): void {
    this.#admitted--;
    if (!socket.destroyed) this.#spare.add(socket);
  }
}

async function serve(
  host: Host,
  connections: Connections,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { socket } = request;
  let isAdmitted = false;
  const { status, headers, body } = await dispatch(host, {
    request,
    admit() {
      connections.admit(socket);
      isAdmitted = true;
    },
    closed() {
      const hangUp = new AbortController();
      if (socket.destroyed) hangUp.abort();
      response.on("close", () => response.writableFinished || hangUp.abort());
      return hangUp.signal;
    },
  });
  response.writeHead(status, { ...headers, "content-length": Buffer.byteLength(body) }).end(body);
  if (isAdmitted) connections.release(socket);
  if (request.complete || declaredSize(request) === 0) return;
  const linger = setTimeout(() => socket.destroy(), LINGER_MS);
  request.on("end", () => clearTimeout(linger)).resume();
}

async function bind(server: Server, { hostname, port }: ServerConfig): Promise<Server> {
  await once(server.listen(port, hostname), "listening").catch((error: Error & { code?: string }) => {
    if (error.code === "EADDRINUSE") {
      throw new HostError(`Port ${port} is in use. Stop what uses it, or choose another with --port.`);
    }
    throw new HostError(`Cannot listen on ${hostname} port ${port}: ${error.message}. Check --host and --port.`);
  });
  return server;
}

/** Throws what `listen` would. */
export async function checkAddressIsFree(config: ServerConfig): Promise<void> {
  const probe = await bind(createServer().on("connection", (socket) => socket.destroy()), config);
  await once(probe.close(), "close");
}

export async function listen(host: Host): Promise<{ port: number; close: () => Promise<void> }> {
  const connections = new Connections();
  const server = createServer({
    maxHeaderSize: LIMITS.headerBytes,
    headersTimeout: LIMITS.headerSeconds * 1000,
    connectionsCheckingInterval: LIMITS.headerSeconds * 500,
    // Bodies have a deadline of their own, by size.
    requestTimeout: 0,
    keepAliveTimeout: KEEP_ALIVE_MS,
  }, (request, response) => serve(host, connections, request, response));
  server.on("connection", (socket) => connections.add(socket));
  await bind(server, host.config);
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      // The long polls have just been ended, and their replies go out first.
      await new Promise((resolve) => setTimeout(resolve));
      const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_MS);
      await once(server.close(), "close");
      clearTimeout(deadline);
    },
  };
}
