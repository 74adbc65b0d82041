import { Agent, type IncomingMessage, request } from "node:http";
import type { Signer } from "../../tools/standin/signer.ts";

const TIMEOUT = 60_000;
const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** A request that is ready to send, so that no signing is timed. */
export interface PreparedRequest {
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

export interface TimedResponse {
  readonly status: number;
  readonly contentType: string;
  readonly body: Buffer;
  /** From sending the request to the answer's last byte. */
  readonly ms: number;
}

export async function sign(signer: Signer, json: object, now: number = Date.now()): Promise<PreparedRequest> {
  const body = JSON.stringify(json);
  const { headers } = await signer.request("http://127.0.0.1/", body, now);
  return { headers: Object.fromEntries(headers), body };
}

/** Uses `node:http` because Node's `fetch` is slower than the Worker and would dominate the timing. */
function send(method: string, url: URL, { headers, body }: PreparedRequest): Promise<TimedResponse> {
  return new Promise((resolve, reject) => {
    const began = performance.now();
    const read = (response: IncomingMessage): void => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk: Buffer) => chunks.push(chunk));
      response.on("error", reject).on("end", () =>
        resolve({
          ms: performance.now() - began,
          status: response.statusCode ?? 0,
          contentType: response.headers["content-type"] ?? "",
          body: Buffer.concat(chunks),
        }),
      );
    };
    const sent = request(url, { method, headers, agent, timeout: TIMEOUT }, read);
    sent.on("timeout", () => sent.destroy(new Error("The Worker did not answer")));
    sent.on("error", reject).end(body);
  });
}

export function post(url: URL, prepared: PreparedRequest): Promise<TimedResponse> {
  return send("POST", url, prepared);
}

export function get(url: URL): Promise<TimedResponse> {
  return send("GET", url, { headers: {}, body: "" });
}

/** Throws unless the response matches `wanted`, so that an error is never timed as a success. */
export function expectResponse(wanted: RegExp, response: TimedResponse): TimedResponse {
  const text = response.body.toString();
  if (response.status === 200 && wanted.test(text)) return response;
  throw new Error(`Expected ${String(wanted)}, but got ${response.status} ${text.slice(0, 300)}`);
}
