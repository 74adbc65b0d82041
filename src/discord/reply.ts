import type { Message } from "./message.ts";
import type { Modal } from "./modal.ts";

export interface Upload {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array;
  /** For screen readers. */
  readonly description?: string;
}

export interface Content {
  readonly message: Message;
  readonly file?: Upload;
}

/** The first response to an interaction. */
export type Reply =
  | ({ readonly kind: "public" | "private" } & Content)
  /** These replace the pressed message: a table's, or a private one. A private `followUp` is sent afterwards. */
  | ({ readonly kind: "board" | "panel"; readonly followUp?: Content } & Content)
  /** This takes a press and shows nothing. Its token can then edit the pressed message. */
  | { readonly kind: "noted"; readonly followUp?: Content }
  /** It cannot follow a placeholder. */
  | { readonly kind: "modal"; readonly modal: Modal }
  | { readonly kind: "suggestions"; readonly values: readonly string[] }
  /** `thinking` promises a message. */
  | { readonly kind: "pong" | "thinking" | "thinking publicly" };

export const EPHEMERAL = 64;

const CALLBACK_TYPES: Readonly<Record<Reply["kind"], number>> = {
  pong: 1,
  public: 4,
  private: 4,
  thinking: 5,
  "thinking publicly": 5,
  noted: 6,
  board: 7,
  panel: 7,
  suggestions: 8,
  modal: 9,
};

const MOST_SUGGESTIONS = 25;

/** Discord fails a first response with a file of about 150 KB. */
const MOST_INLINE_BYTES = 100_000;

/** Whether its file is too large for a first response, and has to follow one. */
export function needsUpload(reply: Reply): boolean {
  return "file" in reply && (reply.file?.bytes.length ?? 0) > MOST_INLINE_BYTES;
}

export function attachmentsOf(
  file: Upload | undefined,
): { id: number; filename: string; description?: string }[] | undefined {
  return file && [{ id: 0, filename: file.name, description: file.description }];
}

export function formWith(payload: object, file: Upload): FormData {
  const form = new FormData();
  form.set("payload_json", JSON.stringify(payload));
  form.set("files[0]", new Blob([file.bytes], { type: file.type }), file.name);
  return form;
}

export function toResponse(reply: Reply): Response {
  const type = CALLBACK_TYPES[reply.kind];
  if (reply.kind === "modal") return Response.json({ type, data: reply.modal });
  if (reply.kind === "suggestions") {
    const choices = reply.values.slice(0, MOST_SUGGESTIONS).map((value) => ({ name: value, value }));
    return Response.json({ type, data: { choices } });
  }
  const flags = reply.kind === "private" || reply.kind === "thinking" ? EPHEMERAL : undefined;
  if (!("message" in reply)) return Response.json({ type, data: flags && { flags } });

  const { file } = reply;
  const payload = { type, data: { ...reply.message, flags, attachments: attachmentsOf(file) } };
  return file ? new Response(formWith(payload, file)) : Response.json(payload);
}
