// The production path, whole: the real Gateway with our packed plugins, `t4l run`, and stand-ins for all that is outside.
import { join } from "node:path";
import { privateDeno } from "../../tasks/dev/bench/memory.ts";
import { TRIM_VARIABLE } from "../../tasks/launcher/trim.ts";
import { build } from "../../tasks/dev/build.ts";
import { goodAnswer, readTurn } from "../stand_ins/coach_script.ts";
import { eventually, freePort, type HostOptions, RUNTIME_TOKEN, TestHost } from "../stand_ins/host.ts";
import { type ModelRequest, ScriptedModel } from "../stand_ins/model.ts";
import { TestPhone } from "../stand_ins/phone.ts";
import { FakeTelegram, OWNER } from "../stand_ins/telegram.ts";
import { FakeYouTube } from "../stand_ins/youtube.ts";
import { Gateway } from "./gateway.ts";

export function turnOf({ system, userText }: ModelRequest) {
  return readTurn(system, userText);
}

export function coachScript(request: ModelRequest): string {
  return goodAnswer(turnOf(request));
}

/** A web search provider for OpenClaw that asks the YouTube stand-in. */
function writeSearchPlugin(folder: string, youtubeUrl: string): object {
  const id = "stand-in-search";
  Deno.mkdirSync(folder);
  const files = {
    "package.json": JSON.stringify({
      name: id,
      version: "1.0.0",
      type: "module",
      openclaw: { extensions: ["./index.js"] },
    }),
    "openclaw.plugin.json": JSON.stringify({
      id,
      activation: { onStartup: true },
      contracts: { webSearchProviders: [id] },
      configSchema: { type: "object" },
    }),
    "index.js": `export default { id: "${id}", name: "${id}", register: (api) => api.registerWebSearchProvider({
      id: "${id}", label: "Stand-in", hint: "", envVars: [], placeholder: "", signupUrl: "", credentialPath: "", requiresCredential: false,
      getCredentialValue() {}, setCredentialValue() {},
      createTool: () => ({ description: "Search", parameters: {},
        execute: async ({ query }) => (await fetch("${youtubeUrl}/search?q=" + encodeURIComponent(query))).json() }),
    }) };`,
  };
  for (const [name, text] of Object.entries(files)) Deno.writeTextFileSync(join(folder, name), text);
  return {
    plugins: { allow: [id], load: { paths: [folder] }, entries: { [id]: { enabled: true } } },
    tools: { web: { search: { provider: id } } },
  };
}

export interface ConnectedOptions extends Pick<HostOptions, "args" | "env"> {
  withFitAgent?: boolean;
  config?: Record<string, unknown>[];
}

export async function connected({ args = [], env, withFitAgent, config = [] }: ConnectedOptions = {}) {
  await using parts = new AsyncDisposableStack();
  const folder = parts.adopt(
    Deno.makeTempDirSync({ prefix: "t4l-live-" }),
    (path) => Deno.removeSync(path, { recursive: true }),
  );
  const packs = await build(folder);
  const youtube = parts.use(new FakeYouTube());
  const model = parts.use(new ScriptedModel(coachScript));
  const telegram = parts.use(new FakeTelegram());
  const port = freePort();
  const gateway = parts.use(
    await Gateway.launch({
      plugins: [packs.connectPlugin, ...withFitAgent ? [packs.fitAgentPlugin] : []],
      tls: true,
      env: { T4L_CONNECTOR_RUNTIME_TOKEN: RUNTIME_TOKEN },
      config: [
        model.config,
        telegram.config,
        writeSearchPlugin(join(folder, "search"), youtube.url) as Record<string, unknown>,
        { plugins: { entries: { "t4l-connect": { config: { connectorBaseUrl: `http://127.0.0.1:${port}` } } } } },
        ...config,
      ],
    }),
  );
  // The host runs as it is installed: from the bundle.
  const host = parts.use(
    await TestHost.start({
      mode: "openclaw",
      port,
      command: [privateDeno(folder), "run", "-A", "--no-config", join(folder, "t4l", "dist", "tasks", "main.js")],
      args: ["--agent-home-dir", gateway.home, "--require-https", ...args],
      env: { [TRIM_VARIABLE]: "1", ...youtube.env, ...env },
    }),
  );
  await eventually(() => host.output.includes("OpenClaw is answering"), "the first turn", 90_000).catch((error) => {
    throw new Error(`${error.message}\n${host.output}\n${gateway.output}`);
  });
  const confirm = (code: string) => {
    telegram.send(OWNER, `/t4l connect ${code}`);
    return telegram.receive(OWNER, /^Confirmed/);
  };
  const newPhone = () => new TestPhone({ url: gateway.url, fetch: gateway.fetch, confirm });
  const owned = parts.move();
  return { gateway, host, model, telegram, youtube, newPhone, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}
