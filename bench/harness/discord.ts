import { DEFINITIONS } from "../../commands/list.ts";
import { serve } from "../../tools/serve.ts";
import { checked, commandsForm } from "../../tools/standin/forms.ts";
import { newSigner, type Signer } from "../../tools/standin/signer.ts";
import { type Answer, type Interaction, StandIn } from "../../tools/standin/standin.ts";
import { type PreparedRequest, post, sign } from "./http.ts";

export interface TimedAnswer extends Answer {
  readonly ms: number;
}

/** The stand-in on loopback, with signing and sending as two steps. */
export interface Discord extends Disposable {
  readonly standIn: StandIn;
  readonly signer: Signer;
  /** The variables that make a Worker accept this stand-in's signatures and send its API calls here. */
  readonly vars: Readonly<Record<string, string>>;
  /** Signs the interaction now and returns a function that sends it, so that signing is not timed. */
  prepare(interaction: Interaction): Promise<(url: URL) => Promise<TimedAnswer>>;
}

export async function openDiscord(now: () => number = Date.now): Promise<Discord> {
  const signer = await newSigner();
  const deliveries = new Map<string, { url: URL; signed: PreparedRequest; ms: number }>();
  const standIn = new StandIn({
    now,
    // `prepare` has signed already, so this request is unsigned. Its body is the key into `deliveries`.
    signer: {
      publicKey: signer.publicKey,
      request: async (url: string, body: string): Promise<Request> =>
        new Request(url, { method: "POST", body }),
    },
    async deliver(request: Request): Promise<Response> {
      const delivery = deliveries.get(await request.text());
      if (!delivery) throw new Error("An interaction was sent without being prepared");
      const { status, contentType, body, ms } = await post(delivery.url, delivery.signed);
      delivery.ms = ms;
      return new Response(body, { status, headers: { "content-type": contentType } });
    },
  });
  standIn.application.commands = checked(commandsForm, JSON.parse(JSON.stringify(DEFINITIONS)));
  const server = await serve((request) => standIn.fetch(request));
  standIn.uploads.origin = server.url;

  return {
    standIn,
    signer,
    vars: { DISCORD_PUBLIC_KEY: signer.publicKey, DISCORD_API_URL: `${server.url}/api` },
    async prepare(interaction: Interaction): Promise<(url: URL) => Promise<TimedAnswer>> {
      const signed = await sign(signer, interaction.json, now());
      return async (url: URL): Promise<TimedAnswer> => {
        const delivery = { url, signed, ms: NaN };
        deliveries.set(signed.body, delivery);
        return { ...(await standIn.send(interaction)), ms: delivery.ms };
      };
    },
    [Symbol.dispose]: (): void => server.close(),
  };
}
