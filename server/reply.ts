import type { Refusal } from "./refusal.ts";

const JSON_HEADERS = { "content-type": "application/json", "cache-control": "no-store" };

/** An answer as it goes on the wire. */
export class Reply {
  constructor(
    readonly status: number,
    readonly headers: Record<string, string>,
    readonly body: string | Uint8Array = "",
  ) {}
}

/** Sends text that is JSON already. */
export function jsonText(body: string | Uint8Array, status = 200, headers?: Record<string, string>): Reply {
  return new Reply(status, { ...JSON_HEADERS, ...headers }, body);
}

/** The JSON of `object`, which has other members, and of one more that is JSON already. */
export function withMember(object: object, name: string, valueJson: string): string {
  return `${JSON.stringify(object).slice(0, -1)},${JSON.stringify(name)}:${valueJson}}`;
}

export function json(value: object, status?: number, headers?: Record<string, string>): Reply {
  return jsonText(JSON.stringify(value), status, headers);
}

export function refusalReply({ status, message, code, details }: Refusal): Reply {
  return json(
    { error: code ? { code, message, details } : message },
    status,
    details && { "retry-after": `${details.retryAfterSeconds}` },
  );
}
