// The server's process. The launcher starts it with its config and its permissions.
import { createLogger } from "../core/logger.ts";
import { CANNOT_START, SERVER_CONFIG_VARIABLE, type ServerConfig } from "./config.ts";
import { HostError } from "./data_folder.ts";
import { storageFault } from "./database/database.ts";
import { loadHandlers } from "./dispatch.ts";
import { startServer } from "./start.ts";

const WARM_UP_AFTER_MS = 20;

const config: ServerConfig = JSON.parse(Deno.env.get(SERVER_CONFIG_VARIABLE) ?? "");
const log = createLogger("server", config.logLevel, console.error);

// The launcher decides when to stop, by closing our input. That also happens when it is killed.
const stopping = Promise.withResolvers<void>();
for (const signal of ["SIGINT", "SIGTERM"] as const) Deno.addSignalListener(signal, stopping.resolve);
Deno.stdin.readable.pipeTo(new WritableStream()).finally(stopping.resolve);

const server = await startServer(config, log).catch((error: unknown) => {
  if (error instanceof HostError) console.error(error.message);
  else if (storageFault(error) === "full") {
    console.error(`The disk of ${config.dataDir} is full. Free some space and start again.`);
  } else if (storageFault(error) === "denied") {
    console.error(`This user may not write to ${config.dataDir}, or to a file in it. Check their owner and mode.`);
  } else throw error;
  Deno.exit(CANNOT_START);
});
// The launcher reads these lines.
console.log("ready");
server.host.upkeep.onRest = () => console.log("at rest");
setTimeout(loadHandlers, WARM_UP_AFTER_MS);

await stopping.promise;
await server.stop();
Deno.exit(0);
