import { LIMITS } from "../../core/protocol/limits.ts";
import {
  type CompletedPairing,
  type DeviceSession,
  pairingCompletionSchema,
  pairingConfirmationSchema,
  pairingRequestSchema,
  type PairingSummary,
} from "../../core/protocol/pairing.ts";
import { SCOPES } from "../../core/protocol/routes.ts";
import { pairingText } from "../../core/protocol/signing.ts";
import { wireTime } from "../../core/protocol/time.ts";
import { type Call, parsed, type SignedCall } from "../call.ts";
import { importPublicKey, isSignedBy, isSoundPublicKey, sha256 } from "../crypto.ts";
import type { Host } from "../host.ts";
import { jsonObjectIn } from "../middleware/json_body.ts";
import { Refusal } from "../refusal.ts";
import { json, type Reply } from "../reply.ts";
import { grantToken } from "./complete.ts";
import { confirmAsOwner, expired } from "./confirm.ts";
import { revokeDevice, type Token } from "./devices.ts";
import { describeAgent, isPairingOpen } from "./manifest.ts";
import { ownerId } from "./owners.ts";
import { countFailure, markPolled, openPairing, pairingByCode, pairingById, summaryOf } from "./pairings.ts";

const INVALID = { code: "invalid_request" };

function soundKey(text: string): string {
  const key = text.trim().replace(/=$/, "");
  if (isSoundPublicKey(key)) return key;
  throw new Refusal(400, "devicePublicKey must be a sound Ed25519 key: 32 bytes in base64url.", "invalid_public_key");
}

export function requestPairing(host: Host, call: Call): Reply {
  if (!isPairingOpen(host)) {
    throw new Refusal(503, "Pairing is closed: this host has no runtime token or no owner.", "pairing_not_configured");
  }
  const request = parsed(pairingRequestSchema, jsonObjectIn(call.body), INVALID);
  const publicKey = soundKey(request.devicePublicKey);
  const deviceId = `dev_${sha256(publicKey).slice(0, 24)}`;
  // Callers whose address a proxy hides share no limit, or one of them could lock the owner out.
  const { address } = call.origin();
  if (address) host.limiter.count(`address ${address}`, LIMITS.pairingRequestsPerAddressPerMinute);
  host.limiter.count(deviceId, LIMITS.pairingRequestsPerKeyPerMinute);
  const phone = {
    agentId: host.config.agent.id,
    deviceId,
    publicKey,
    name: request.deviceName,
    platform: request.platform,
  };
  const { pairing, code } = openPairing(host.db, phone, host.now());
  return json({ ...summaryOf(pairing), code }, 201);
}

export function confirmPairing(host: Host, call: Call): PairingSummary {
  const { code, channel, verifiedAccountId, verifiedSenderId, requestId } = parsed(
    pairingConfirmationSchema,
    jsonObjectIn(call.body),
    INVALID,
  );
  const sender = ownerId(channel, verifiedAccountId, verifiedSenderId);
  host.limiter.count(`sender ${sender}`, LIMITS.confirmationsPerSenderPerMinute);
  if (!sender || !host.config.owners.includes(sender)) {
    const pairing = pairingByCode(host.db, code);
    if (pairing) countFailure(host.db, pairing.requestId);
    host.log.warning("Someone who is not an owner tried to confirm a pairing.");
    throw new Refusal(403, "Only an owner of this host may confirm a pairing.", "owner_required");
  }
  return summaryOf(confirmAsOwner(host.db, sender, code, host.now(), requestId));
}

export function completePairing(host: Host, call: Call): Reply | CompletedPairing {
  const request = parsed(pairingCompletionSchema, jsonObjectIn(call.body), INVALID);
  const publicKey = soundKey(request.devicePublicKey);
  const pairing = pairingById(host.db, request.requestId);
  if (!pairing) throw new Refusal(404, "requestId names no pairing request.", "pairing_not_found");
  host.limiter.count(pairing.requestId, LIMITS.pairingPollsPerMinute);
  if (pairing.status === "locked") throw new Refusal(409, "Too many failures. Start pairing again.", "pairing_locked");
  if (pairing.status === "superseded") {
    throw new Refusal(409, "A newer request has replaced this one.", "pairing_unavailable");
  }
  if (pairing.status !== "completed" && pairing.expiresAt <= host.now()) throw expired();
  if (pairing.status === "pending") {
    markPolled(host.db, pairing.requestId, host.now());
    return json(summaryOf(pairing), 202);
  }
  if (
    publicKey !== pairing.publicKey ||
    !isSignedBy(importPublicKey(publicKey), pairingText(pairing), request.challengeSignature)
  ) {
    countFailure(host.db, pairing.requestId);
    throw new Refusal(401, "challengeSignature is not from the key that asked to pair.", "invalid_device_proof");
  }
  const { accessToken, token } = grantToken(host, pairing);
  const session = sessionOf(host, { token });
  const { agent: _, ...connected } = session;
  return {
    ...connected,
    accessToken,
    expiresAt: wireTime(token.expiresAt),
    bridgeBaseUrl: call.origin().baseUrl,
    session,
  };
}

export function sessionOf(host: Host, { token }: { token: Token }): DeviceSession {
  const scopes = SCOPES.filter((scope) => token.scopes.includes(scope));
  return { status: "connected", deviceId: token.deviceId, tokenId: token.tokenId, scopes, agent: describeAgent(host) };
}

export function revokeOwnDevice(host: Host, { token, params }: SignedCall): { status: string; deviceId: string } {
  const { deviceId } = token;
  if (params.deviceId !== deviceId) throw new Refusal(403, "A phone may revoke only itself.", "self_revoke_only");
  if (token.revokedAt !== null) return { status: "already_revoked", deviceId };
  revokeDevice(host.db, host.config.dataDir, deviceId, host.now());
  host.tokens.forget();
  host.log.info(`${deviceId} revoked itself.`);
  return { status: "revoked", deviceId };
}
