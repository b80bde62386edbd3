import type { Call } from "../call.ts";
import type { Host } from "../host.ts";
import { jsonObjectIn } from "../middleware/json_body.ts";
import type { ToolRefusal } from "../refusal.ts";
import { AGENT_TOOLS } from "./agent_tools.ts";
import { COACH_TOOLS } from "./coach_tools.ts";
import { callTool, toolReply } from "./tool.ts";

const TOOLS = { ...COACH_TOOLS, ...AGENT_TOOLS };

/**
 * `tools/call` for our own agent, which sends nothing else and reads only the structured value. Leaving the SDK out
 * here means that a host without other MCP clients never loads it.
 */
export function answerAgent(host: Host, call: Call): Promise<object> {
  const { id, params } = jsonObjectIn(call.body);
  return callTool(TOOLS, host, call, params).then(
    (valueJson) => toolReply(id, { content: [] }, valueJson),
    ({ code, message }: ToolRefusal) => ({ jsonrpc: "2.0", id, error: { code, message } }),
  );
}
