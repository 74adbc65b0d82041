import { invalidForm } from "./errors.ts";
import type { StandInOptions } from "./standin.ts";
import { APPLICATION_ID } from "./world.ts";

const PING = JSON.stringify({ type: 1, id: "1", application_id: APPLICATION_ID, token: "ping", version: 1 });

async function passes(url: string, { signer, now, deliver }: StandInOptions): Promise<boolean> {
  const forged = await signer.request(url, PING, now());
  const signedForAnotherBody = await signer.request(url, `${PING} `, now());
  forged.headers.set("x-signature-ed25519", signedForAnotherBody.headers.get("x-signature-ed25519") ?? "");
  const refusal = await deliver(forged);
  await refusal.text();

  const answer = await deliver(await signer.request(url, PING, now()));
  const pong: unknown = await answer.json();
  const isPong = typeof pong === "object" && pong !== null && "type" in pong && pong.type === 1;
  return refusal.status === 401 && answer.ok && isPong;
}

/** Checks an endpoint as Discord does: it must reject a forged ping and answer a signed one. */
export async function verifyEndpoint(url: string, options: StandInOptions): Promise<void> {
  if (!(await passes(url, options).catch(() => false))) {
    throw invalidForm(
      "interactions_endpoint_url: The specified interactions endpoint url could not be verified.",
    );
  }
}
