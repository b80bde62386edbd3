import * as z from "zod";
import { isObject, type JsonObject } from "../../core/json.ts";
import { parseOrRefuse } from "../../core/protocol/fields.ts";
import { RPC_ERRORS } from "../../core/protocol/rpc_errors.ts";
import type { Call } from "../call.ts";
import type { Host } from "../host.ts";
import { refusalFor } from "../middleware/failure.ts";
import { invalidParams, ToolRefusal } from "../refusal.ts";
import { jsonText, type Reply, withMember } from "../reply.ts";

/** A string is JSON already. */
type Value = object | string | null;

export interface Tool {
  describe: () => { description: string; inputSchema: { type: "object" }; annotations: { readOnlyHint: boolean } };
  call: (host: Host, args: unknown, call: Call) => Value | Promise<Value>;
}

export function defineTool<Args>(definition: {
  description: string;
  input: z.ZodType<Args>;
  /** What clients are shown, where `input` leaves a payload's own check to `run`. */
  shownInput?: z.ZodType;
  writes?: true;
  run: (host: Host, args: Args, call: Call) => Value | Promise<Value>;
}): Tool {
  const { description, input, shownInput = input, writes, run } = definition;
  return {
    describe: () => ({
      description,
      inputSchema: { ...z.toJSONSchema(shownInput, { io: "input", unrepresentable: "any" }), type: "object" },
      annotations: { readOnlyHint: !writes },
    }),
    call: (host, args, call) => run(host, parseOrRefuse(input, args ?? {}, invalidParams), call),
  };
}

/** The value, as JSON, of the tool that a `tools/call` names. Whatever goes wrong is thrown as a `ToolRefusal`. */
export async function callTool(tools: Record<string, Tool>, host: Host, call: Call, params: unknown): Promise<string> {
  const { name, arguments: args } = isObject(params) ? params : {} as JsonObject;
  const tool = typeof name === "string" && Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool) throw invalidParams("name is not one of this server's tools.");
  try {
    const value = await tool.call(host, args, call);
    return typeof value === "string" ? value : JSON.stringify(value);
  } catch (error) {
    throw error instanceof ToolRefusal
      ? error
      : new ToolRefusal(RPC_ERRORS.internal, refusalFor(error, host.log).message);
  }
}

/** A tool's result with its value as `structuredContent`, which cannot be null. A large value is serialised only once. */
export function toolReply(id: unknown, result: object, valueJson: string): Reply {
  const resultJson = valueJson === "null" ? JSON.stringify(result) : withMember(result, "structuredContent", valueJson);
  return jsonText(withMember({ jsonrpc: "2.0", id }, "result", resultJson));
}
