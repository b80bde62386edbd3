import type { LogLevel } from "../../core/logger.ts";
import { SERVER_CONFIG_VARIABLE, type ServerConfig } from "../../server/config.ts";
import { isLoopbackAddress } from "../../core/protocol/origin.ts";
import { CommandError, UsageError } from "../errors.ts";
import { realPath } from "../paths.ts";
import { builtDir } from "./built.ts";
import type { ChildSpec } from "./child.ts";

/** The flags that `run` and `serve` share. */
export interface ListeningOptions {
  host: string;
  port: number;
  allowPublicBind?: boolean;
  requireHttps?: boolean;
  trustedProxy: string[];
  apiKey?: string;
  connectorOwnerId: string[];
  logLevel: LogLevel;
  agentId: string;
  agentName: string;
}

export function environmentValue(name: string): string | undefined {
  return Deno.env.get(name)?.trim() || undefined;
}

export function isLoopbackHost(host: string): boolean {
  return host === "localhost" || isLoopbackAddress(host);
}

/** Deno splits a permission flag at commas, so a path with one would grant something else. */
export function grantedPaths(...paths: string[]): string {
  const bad = paths.find((path) => path.includes(","));
  if (bad) throw new UsageError(`${bad} holds a comma, which the sandbox cannot express. Use a path without one.`);
  return paths.join(",");
}

function addressOf(hostname: string, port: number): string {
  return `${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}`;
}

/** A child's permission names its port, so "any free one" is settled here. */
function freePort(hostname: string): number {
  try {
    const listener = Deno.listen({ hostname, port: 0 });
    listener.close();
    return listener.addr.port;
  } catch (error) {
    throw new CommandError(`Cannot listen on ${hostname}: ${(error as Error).message}. Check --host.`);
  }
}

function makePrivateFolder(dataDir: string): void {
  const shared = ["/", "/tmp", "/var/tmp", "/dev/shm", environmentValue("TMPDIR") ?? "/tmp"];
  if (shared.map(realPath).includes(realPath(dataDir))) {
    throw new UsageError(`Other programs need ${dataDir}, and a data folder is made private. Name a folder inside it.`);
  }
  try {
    Deno.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    Deno.chmodSync(dataDir, 0o700);
  } catch (error) {
    throw new CommandError(
      `Cannot use ${dataDir} as the data folder: ${(error as Error).message}. Choose another with --data-dir.`,
    );
  }
}

/** The server's config as far as the shared flags settle it. Its data folder is made, and made private. */
export function baseConfig(options: ListeningOptions, dataDir: string): Omit<ServerConfig, "coach" | "terminalOwner"> {
  const hostname = options.host === "localhost" ? "127.0.0.1" : options.host;
  if (!(hostname.includes(":") ? URL.canParse(`http://[${hostname}]`) : /^[\w-]+(?:\.[\w-]+)*$/.test(hostname))) {
    throw new UsageError("--host takes an address alone, such as 127.0.0.1. The port goes in --port.");
  }
  const port = options.port || freePort(hostname);
  makePrivateFolder(grantedPaths(dataDir));
  const localHost = { "0.0.0.0": "127.0.0.1", "::": "::1" }[hostname] ?? hostname;
  return {
    dataDir,
    appDir: builtDir("app"),
    hostname,
    port,
    localUrl: `http://${addressOf(localHost, port)}`,
    logLevel: options.logLevel,
    requireHttps: !!options.requireHttps || (!!options.allowPublicBind && !isLoopbackHost(hostname)),
    trustedProxies: options.trustedProxy,
    mcpKey: options.apiKey || (environmentValue("T4L_SERVER_API_KEY") ?? environmentValue("MCP_T4L_API_KEY")),
    agentKey: crypto.getRandomValues(new Uint8Array(32)).toHex(),
    runtimeToken: environmentValue("T4L_CONNECTOR_RUNTIME_TOKEN"),
    owners: options.connectorOwnerId,
    agent: { id: options.agentId, name: options.agentName, runtime: "openclaw" },
  };
}

/** The server may listen on its one address, read the app's files, and read and write the data folder. */
export function serverChild(config: ServerConfig): ChildSpec {
  return {
    name: "server",
    grants: [
      `--allow-net=${addressOf(config.hostname, config.port)}`,
      `--allow-read=${grantedPaths(config.dataDir, config.appDir)}`,
      `--allow-write=${grantedPaths(config.dataDir)}`,
    ],
    env: { [SERVER_CONFIG_VARIABLE]: JSON.stringify(config) },
  };
}
