import type { Upload } from "./forms.ts";

const PATH = "/api/attachments/";

/** The files that people attach to commands. Discord has a CDN for them, and the stand-in serves them beside its API. */
export class Uploads {
  /** Where the stand-in is served. */
  origin = "http://127.0.0.1";
  readonly #files = new Map<string, Uint8Array>();

  /** Gives the attachment as an interaction carries it. */
  add(id: string, { name, bytes }: Upload): object {
    const path = `${PATH}${crypto.randomUUID()}`;
    this.#files.set(path, bytes);
    return { id, filename: name, size: bytes.length, url: this.origin + path, ephemeral: true };
  }

  answer(request: Request): Response | undefined {
    const bytes = this.#files.get(new URL(request.url).pathname);
    return bytes && new Response(bytes);
  }
}
