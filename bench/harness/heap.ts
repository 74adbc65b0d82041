import { fetch } from "miniflare";
import { z } from "zod";
import { WORKER_NAME, type Workerd } from "./workerd.ts";

const answerSchema = z.object({ id: z.number().optional(), result: z.unknown().optional() });
const usageSchema = z.object({ usedSize: z.number(), backingStorageSize: z.number() });

export interface Heap extends Disposable {
  /** Bytes of JavaScript objects and buffers in the Worker's isolate, garbage included. */
  used(): Promise<number>;
}

/** Needs a workerd that was started with `inspect`. */
export async function watchHeap(workerd: Workerd): Promise<Heap> {
  const { host } = await workerd.inspectorUrl();
  const { webSocket: socket } = await fetch(`http://${host}/core:user:${WORKER_NAME}`, {
    headers: { upgrade: "websocket" },
  });
  if (!socket) throw new Error("workerd's inspector refused the connection");
  const waiting = new Map<number | undefined, (result: unknown) => void>();
  socket.addEventListener("message", ({ data }) => {
    if (typeof data !== "string") return;
    const { id, result } = answerSchema.parse(JSON.parse(data));
    waiting.get(id)?.(result);
  });
  socket.accept();

  const ask = (method: string): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const id = waiting.size + 1;
      waiting.set(id, resolve);
      setTimeout(() => reject(new Error(`The inspector did not answer ${method}`)), 20_000).unref();
      socket.send(JSON.stringify({ id, method }));
    });
  const used = async (): Promise<number> => {
    const { usedSize, backingStorageSize } = usageSchema.parse(await ask("Runtime.getHeapUsage"));
    return usedSize + backingStorageSize;
  };
  return { used, [Symbol.dispose]: (): void => socket.close() };
}
