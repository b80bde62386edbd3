import { type AgentConfig, YOUTUBE_ORIGIN } from "../agent/mod.ts";
import { createLogger } from "../core/logger.ts";
import { APP_PATH } from "../core/protocol/routes.ts";
import type { ServerConfig } from "../server/config.ts";
import { UsageError } from "./errors.ts";
import { agentChild } from "./launcher/agent_child.ts";
import { ensureBuilt } from "./launcher/built.ts";
import {
  baseConfig,
  environmentValue,
  isLoopbackHost,
  type ListeningOptions,
  serverChild,
} from "./launcher/server_child.ts";
import { Supervisor } from "./launcher/supervisor.ts";
import { listenToTerminal } from "./launcher/terminal.ts";
import { openClawProfile, type ProfileOptions } from "./openclaw_profile.ts";
import { commandLine, dataDirOf, hostFlags } from "./paths.ts";

interface RunOptions extends ListeningOptions, ProfileOptions {
  dataDir?: string;
  coach?: AgentConfig["coach"];
  runtimeTimeoutSeconds: number;
  recentChatLimit: number;
  once?: boolean;
  fitWorkspace?: string;
}

function chooseCoach({ coach, connectorOwnerId }: RunOptions): AgentConfig["coach"] {
  const hasToken = environmentValue("T4L_CONNECTOR_RUNTIME_TOKEN") !== undefined;
  const hasOwner = connectorOwnerId.length > 0;
  if (hasToken && !hasOwner) {
    throw new UsageError(
      "T4L_CONNECTOR_RUNTIME_TOKEN is set, but no owner is. Add --connector-owner-id channel:account:sender " +
        "(such as telegram:default:12345), or unset the token to use the built-in coach.",
    );
  }
  if (!hasToken && (hasOwner || coach === "openclaw")) {
    throw new UsageError(
      "OpenClaw needs T4L_CONNECTOR_RUNTIME_TOKEN, set to the value that the Gateway has, and --connector-owner-id. " +
        `For the built-in coach, type just: ${commandLine("run")}`,
    );
  }
  return coach ?? (hasToken ? "openclaw" : "builtin");
}

/** A stand-in for YouTube may only be on this machine, so the variable cannot widen what the agent reaches. */
function youtubeOrigin(): string {
  const standIn = environmentValue("T4L_YOUTUBE_STAND_IN");
  if (standIn && !/^http:\/\/127\.0\.0\.1:\d+$/.test(standIn)) {
    throw new UsageError("T4L_YOUTUBE_STAND_IN must look like http://127.0.0.1:9000. Unset it to use YouTube.");
  }
  return standIn ?? YOUTUBE_ORIGIN;
}

function welcome(config: ServerConfig, options: RunOptions): string {
  const where = hostFlags(options);
  const viaOpenClaw = config.coach === "openclaw";
  const coach = viaOpenClaw
    ? `OpenClaw's agent "${config.agent.id}", once its t4l-connect plugin has dialled in`
    : "the built-in coach, which works by rules and needs no model";
  const app = config.requireHttps
    ? `${APP_PATH} at your HTTPS address, whose proxy passes to ${viaOpenClaw ? "the Gateway" : config.localUrl}`
    : config.localUrl + APP_PATH;
  return `T4L is running.

  App    ${app}
  Coach  ${coach}
  Data   ${config.dataDir}

Open the app and start pairing. It shows a line like "/t4l connect XXXX-XXXX".
${viaOpenClaw ? "Send that line to your OpenClaw agent, type it here," : "Type that line here,"} or run: ${
    commandLine(`connect XXXX-XXXX${where}`)
  }
${
    viaOpenClaw
      ? `To check every link, run: ${commandLine(`doctor${where}`)}`
      : "A phone needs an HTTPS address: see docs/host-setup.md."
  } Ctrl-C stops the host.`;
}

export async function run(options: RunOptions): Promise<void> {
  const coach = chooseCoach(options);
  if (!isLoopbackHost(options.host) && !options.allowPublicBind) {
    throw new UsageError(
      `${options.host} is not a loopback address. Leave --host out, or add --allow-public-bind behind an HTTPS proxy.`,
    );
  }
  const log = createLogger("t4l", options.logLevel, console.error);
  const dataDir = dataDirOf(options);
  const origin = youtubeOrigin();
  const fit = options.fitWorkspace
    ? await (await import("./launcher/fit.ts")).fitAccess(options.fitWorkspace, dataDir, log)
    : undefined;
  const config: ServerConfig = {
    ...baseConfig(options, dataDir),
    coach,
    terminalOwner: true,
    openclaw: coach === "openclaw" ? openClawProfile(options) : undefined,
    fitWorkspace: fit?.settings.workspace,
  };
  if (coach === "builtin") config.agent = { ...config.agent, provider: "t4l", model: "built-in rules" };

  const supervisor = new Supervisor(log, options.logLevel);
  await supervisor.keepRunning(serverChild(config));
  const agentConfig: AgentConfig = {
    serverUrl: config.localUrl,
    agentKey: config.agentKey,
    logLevel: options.logLevel,
    coach,
    turnTimeoutMs: Math.round(options.runtimeTimeoutSeconds * 1000),
    recentChatLimit: Math.min(options.recentChatLimit, 200),
    once: !!options.once,
    youtubeOrigin: origin,
    fit: fit?.settings,
  };
  const agentReady = supervisor.keepRunning(agentChild(agentConfig, fit), { endsHost: options.once });
  if (options.once) return;
  await Promise.all([agentReady, ensureBuilt("app").catch((error: Error) => log.error(error.message))]);
  console.log(welcome(config, options));
  await listenToTerminal({ dataDir, agentId: options.agentId });
}
