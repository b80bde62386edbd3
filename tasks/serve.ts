import { createLogger } from "../core/logger.ts";
import { APP_PATH, ROUTES } from "../core/protocol/routes.ts";
import type { ServerConfig } from "../server/config.ts";
import { filesIn } from "../server/data_folder.ts";
import { ensureBuilt } from "./launcher/built.ts";
import { baseConfig, isLoopbackHost, type ListeningOptions, serverChild } from "./launcher/server_child.ts";
import { Supervisor } from "./launcher/supervisor.ts";

interface ServeOptions extends ListeningOptions {
  dataDir: string;
  agentRuntime: string;
  agentProvider?: string;
  agentModel?: string;
  agentReasoning?: string;
  connectorRuntimeToken?: string;
}

export async function serve(options: ServeOptions): Promise<void> {
  const base = baseConfig(options, options.dataDir);
  const config: ServerConfig = {
    ...base,
    coach: "external",
    terminalOwner: false,
    runtimeToken: options.connectorRuntimeToken || base.runtimeToken,
    agent: {
      ...base.agent,
      runtime: options.agentRuntime,
      provider: options.agentProvider,
      model: options.agentModel,
      reasoning: options.agentReasoning,
    },
  };
  const log = createLogger("t4l", options.logLevel, console.error);
  await new Supervisor(log, options.logLevel).keepRunning(serverChild(config));
  await ensureBuilt("app").catch((error: Error) => log.error(error.message));

  const canPair = config.runtimeToken && config.owners.length > 0;
  console.log(`The T4L server is running. No coach answers until an MCP client does.

  App      ${config.localUrl}${APP_PATH}
  MCP      ${config.localUrl}${ROUTES.mcp.path}, with ${
    config.mcpKey ? "the key that you gave" : `the key in ${filesIn(config.dataDir).mcpKey}`
  }
  Pairing  ${
    canPair
      ? "open to the owners that you named"
      : "closed: it needs T4L_CONNECTOR_RUNTIME_TOKEN and --connector-owner-id"
  }
  Data     ${config.dataDir}`);
  if (!isLoopbackHost(config.hostname) && !config.requireHttps) {
    log.warning(
      `${config.hostname} can be reached from other machines, without encryption. Add --require-https behind a proxy.`,
    );
  }
}
