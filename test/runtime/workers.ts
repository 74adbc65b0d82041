// What `cloudflare:workers` is in Node.

/** Whoever starts the runtime puts the namespaces here. */
export const env: Record<string, unknown> = {};

export class DurableObject<Bindings = unknown> {
  protected readonly ctx: DurableObjectState;
  protected readonly env: Bindings;

  constructor(ctx: DurableObjectState, bindings: Bindings) {
    this.ctx = ctx;
    this.env = bindings;
  }
}
