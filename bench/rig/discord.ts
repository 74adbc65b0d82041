import { DEFINITIONS } from "../../commands/list.ts";
import { serve } from "../../tools/serve.ts";
import { checked, commandsForm } from "../../tools/standin/forms.ts";
import { newSigner, type Signer } from "../../tools/standin/signer.ts";
import { type Answer, type Interaction, StandIn } from "../../tools/standin/standin.ts";
import { type Parcel, post, sign } from "./wire.ts";

export interface TimedAnswer extends Answer {
  readonly ms: number;
}

/** The stand-in on loopback, with signing and sending as two steps. */
export interface Discord extends Disposable {
  readonly standIn: StandIn;
  readonly signer: Signer;
  /** What a Worker needs to trust this Discord and to call no other. */
  readonly vars: Readonly<Record<string, string>>;
  /** Signs now, and gives the way to send later. */
  prepare(interaction: Interaction): Promise<(url: URL) => Promise<TimedAnswer>>;
}

export async function openDiscord(now: () => number = Date.now): Promise<Discord> {
  const signer = await newSigner();
  const trips = new Map<string, { url: URL; parcel: Parcel; ms: number }>();
  const standIn = new StandIn({
    now,
    // `prepare` has signed already, so this request only carries the body that names the trip.
    signer: {
      publicKey: signer.publicKey,
      request: async (url: string, body: string): Promise<Request> =>
        new Request(url, { method: "POST", body }),
    },
    async deliver(request: Request): Promise<Response> {
      const trip = trips.get(await request.text());
      if (!trip) throw new Error("An interaction was sent without being prepared");
      const { status, contentType, body, ms } = await post(trip.url, trip.parcel);
      trip.ms = ms;
      return new Response(body, { status, headers: { "content-type": contentType } });
    },
  });
  standIn.application.commands = checked(commandsForm, JSON.parse(JSON.stringify(DEFINITIONS)));
  const server = await serve((request) => standIn.fetch(request));

  return {
    standIn,
    signer,
    vars: { DISCORD_PUBLIC_KEY: signer.publicKey, DISCORD_API_URL: `${server.url}/api` },
    async prepare(interaction: Interaction): Promise<(url: URL) => Promise<TimedAnswer>> {
      const parcel = await sign(signer, interaction.json, now());
      return async (url: URL): Promise<TimedAnswer> => {
        const trip = { url, parcel, ms: NaN };
        trips.set(parcel.body, trip);
        return { ...(await standIn.send(interaction)), ms: trip.ms };
      };
    },
    [Symbol.dispose]: (): void => server.close(),
  };
}
