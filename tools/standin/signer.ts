function hex(bytes: ArrayBuffer | object): string {
  if (!(bytes instanceof ArrayBuffer)) throw new TypeError("Expected raw bytes");
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** An application's key pair. A new one is made for every run, and only its public half leaves the stand-in. */
export interface Signer {
  readonly publicKey: string;
  /** A request as Discord would send it at that time. */
  request(url: string, body: string, now: number): Promise<Request>;
}

export async function newSigner(): Promise<Signer> {
  const keys = await crypto.subtle.generateKey("Ed25519", true, ["sign", "verify"]);
  if (!("publicKey" in keys)) throw new TypeError("Ed25519 gave no key pair");
  return {
    publicKey: hex(await crypto.subtle.exportKey("raw", keys.publicKey)),
    async request(url: string, body: string, now: number): Promise<Request> {
      const timestamp = String(Math.floor(now / 1000));
      const signature = await crypto.subtle.sign(
        "Ed25519",
        keys.privateKey,
        new TextEncoder().encode(timestamp + body),
      );
      const headers = {
        "content-type": "application/json",
        "x-signature-ed25519": hex(signature),
        "x-signature-timestamp": timestamp,
      };
      return new Request(url, { method: "POST", headers, body });
    },
  };
}
