import type { IncomingMessage } from "node:http";
import { LIMITS } from "../../core/protocol/limits.ts";
import { headerOf, type RequestHeaders } from "../../core/protocol/origin.ts";
import type { Scope } from "../../core/protocol/routes.ts";
import { PROOF_HEADERS, requestText } from "../../core/protocol/signing.ts";
import { decodeBase64Url, isSignedBy, sha256 } from "../crypto.ts";
import type { Host } from "../host.ts";
import { markSeen, type Token } from "../pairing/devices.ts";
import { Refusal } from "../refusal.ts";
import { nonceKey } from "./nonces.ts";

const EMPTY_HASH = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";

export function bearerOf(headers: RequestHeaders): string | undefined {
  return /^bearer +(\S+)$/i.exec(headerOf(headers, "authorization") ?? "")?.[1];
}

function badProof(message: string): Refusal {
  return new Refusal(401, message, "invalid_device_proof");
}

export function badToken(): Refusal {
  return new Refusal(401, "This device token is unknown or revoked. Pair the phone again.", "invalid_device_token");
}

interface Proof {
  token: Token;
  contentHash: string;
}

/** Checks all of a proof but the body, so that no stranger's body is ever read. */
export function checkProof(
  host: Host,
  request: IncomingMessage,
  scope: Scope,
  allowRevoked: boolean,
): Proof {
  const { headers, method = "", url: target = "" } = request;
  const deviceId = headerOf(headers, PROOF_HEADERS.deviceId);
  const timestamp = headerOf(headers, PROOF_HEADERS.timestamp) ?? "";
  const nonce = headerOf(headers, PROOF_HEADERS.nonce) ?? "";
  const contentHash = headerOf(headers, PROOF_HEADERS.contentHash) ?? "";
  const signature = headerOf(headers, PROOF_HEADERS.signature);
  const nonceBytes = decodeBase64Url(nonce)?.length ?? 0;
  if (!deviceId) throw badProof(`${PROOF_HEADERS.deviceId} is missing.`);
  if (!/^-?\d{1,15}$/.test(timestamp)) throw badProof(`${PROOF_HEADERS.timestamp} must be Unix seconds.`);
  if (nonceBytes < 16 || nonceBytes > 64) throw badProof(`${PROOF_HEADERS.nonce} must be 16 to 64 bytes in base64url.`);
  if (!/^[0-9a-f]{64}$/.test(contentHash)) {
    throw badProof(`${PROOF_HEADERS.contentHash} must be lowercase hex SHA-256.`);
  }
  if (!signature) throw badProof(`${PROOF_HEADERS.signature} is missing.`);

  const accessToken = bearerOf(headers) ?? headerOf(headers, PROOF_HEADERS.token) ?? "";
  const token = host.tokens.find(accessToken);
  if (token?.deviceId !== deviceId || token.agentId !== host.config.agent.id) throw badToken();
  if (token.revokedAt !== null && !allowRevoked) throw badToken();
  const now = host.now();
  if (token.expiresAt <= now) {
    throw new Refusal(401, "This device token has expired. Pair the phone again.", "expired_device_token");
  }
  if (Math.abs(now / 1000 - Number(timestamp)) > LIMITS.proofSkewSeconds) {
    throw new Refusal(
      401,
      `${PROOF_HEADERS.timestamp} is over two minutes off. See the Date header.`,
      "stale_device_proof",
    );
  }

  const text = requestText({ tokenId: token.tokenId, deviceId, timestamp, nonce, method, target, contentHash });
  if (!isSignedBy(token.key, text, signature)) {
    throw badProof(`${PROOF_HEADERS.signature} does not match this request.`);
  }
  if (!token.scopes.includes(scope)) {
    throw new Refusal(403, `This token lacks the scope ${scope}.`, "insufficient_scope");
  }

  if (!host.nonces.spend(nonceKey(deviceId, sha256(nonce)))) {
    throw new Refusal(409, `${PROOF_HEADERS.nonce} has been used before.`, "replayed_device_proof");
  }
  markSeen(host.db, token, now);
  return { token, contentHash };
}

export function checkContentHash({ contentHash }: Proof, body: Uint8Array): void {
  if (body.length === 0) {
    if (contentHash !== EMPTY_HASH) throw badProof(`${PROOF_HEADERS.contentHash} is not that of an empty body.`);
  } else if (sha256(body) !== contentHash) {
    throw new Refusal(400, `The body does not match ${PROOF_HEADERS.contentHash}.`, "content_hash_mismatch");
  }
}
