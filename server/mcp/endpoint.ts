import * as z from "zod";
import { isObject, type JsonObject } from "../../core/json.ts";
import { describeProblem } from "../../core/protocol/fields.ts";
import { headerOf } from "../../core/protocol/origin.ts";
import { RPC_ERRORS } from "../../core/protocol/rpc_errors.ts";
import { VERSION } from "../../core/version.ts";
import type { Call } from "../call.ts";
import type { Host } from "../host.ts";
import { jsonObjectIn } from "../middleware/json_body.ts";
import { json, Reply } from "../reply.ts";
import { COACH_TOOLS } from "./coach_tools.ts";
import {
  AjvJsonSchemaValidator,
  InitializeRequestSchema,
  InMemoryTransport,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  ListToolsRequestSchema,
  Server,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "./sdk.ts";
import { callTool, toolReply } from "./tool.ts";

type ToolResult = { content: [{ type: "text"; text: string }] };

const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** Looser than the SDK's own, whose failure would be -32603. The SDK checks the params next, and answers -32602. */
const toolCallSchema = z.object({
  method: z.literal("tools/call"),
  params: z.unknown().optional(),
});

/** The SDK would answer bad params of these as an internal error. */
const CHECKED_FIRST = new Map<string, z.ZodType>([
  ["initialize", InitializeRequestSchema],
  ["tools/list", ListToolsRequestSchema],
]);

function toolServer(host: Host, call: Call): Server {
  const server = new Server({ name: "t4l-server", version: VERSION }, {
    capabilities: { tools: {} },
    jsonSchemaValidator,
  });
  server.setRequestHandler(
    ListToolsRequestSchema,
    () => ({ tools: Object.entries(COACH_TOOLS).map(([name, tool]) => ({ name, ...tool.describe() })) }),
  );
  server.setRequestHandler(toolCallSchema, async ({ params }): Promise<ToolResult> => ({
    content: [{ type: "text", text: await callTool(COACH_TOOLS, host, call, params) }],
  }));
  return server;
}

/**
 * There are no sessions, and the SDK needs a new server and transport for each call. It answers every request unless
 * that is cancelled, and no cancellation can reach a server that lives for one message.
 */
async function exchange(server: Server, request: JSONRPCMessage): Promise<JSONRPCMessage> {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const answer = new Promise<JSONRPCMessage>((resolve) => ours.onmessage = resolve);
  await server.connect(theirs);
  await ours.send(request);
  return answer;
}

function rpcError(status: number, id: string | number | null, code: number, message: string): Reply {
  return json({ jsonrpc: "2.0", id, error: { code, message } }, status);
}

/** To the protocol null means absent; the SDK would refuse it. */
function withoutNulls({ params, ...message }: JsonObject): JsonObject {
  if (!isObject(params)) return params === null || params === undefined ? message : { ...message, params };
  return { ...message, params: Object.fromEntries(Object.entries(params).filter(([, value]) => value !== null)) };
}

/**
 * Answers one JSON-RPC message, as MCP's streamable HTTP does without streams. The SDK's own HTTP transport refuses the
 * headers that the protocol's clients send.
 */
export async function answerMcp(host: Host, call: Call): Promise<Reply> {
  const refuse = (problem: string) => rpcError(400, null, RPC_ERRORS.invalidRequest, problem);
  const { data: message } = JSONRPCMessageSchema.safeParse(withoutNulls(jsonObjectIn(call.body)));
  if (!message) return refuse('The body is not a JSON-RPC message with jsonrpc "2.0", an id and a method.');
  const request = "id" in message && "method" in message ? message : undefined;
  const version = headerOf(call.headers, "mcp-protocol-version");
  if (version && request?.method !== "initialize" && !SUPPORTED_PROTOCOL_VERSIONS.includes(version)) {
    return refuse(`mcp-protocol-version must be one of ${SUPPORTED_PROTOCOL_VERSIONS.join(", ")}.`);
  }
  if (!request) return new Reply(202, {});
  const fault = CHECKED_FIRST.get(request.method)?.safeParse(request).error;
  if (fault) return rpcError(200, request.id, RPC_ERRORS.invalidParams, describeProblem(fault));
  const answer = await exchange(toolServer(host, call), request);
  if (request.method !== "tools/call" || !("result" in answer)) return json(answer);
  return toolReply(request.id, answer.result, (answer.result as ToolResult).content[0].text);
}
