import { Hono } from "hono";

export const ACCOUNT = { id: "a".repeat(32), name: "Home", subdomain: "home" as string | undefined };
export const WORK = { id: "b".repeat(32), name: "Work", subdomain: "work" };
export const API_TOKEN = "cloudflare-standin-token";

export interface Script {
  readonly account: string;
  readonly name: string;
  /** Where it really runs, on loopback. */
  url: string;
  tag?: string;
  domains?: string[];
}

export interface Metadata {
  readonly main_module: string;
  readonly compatibility_date: string;
  readonly compatibility_flags: string[];
  readonly bindings: { type: string; name: string; text?: string; class_name?: string }[];
  readonly migrations?: { old_tag?: string; new_tag: string; steps: object[] };
}

export interface UploadedFile {
  readonly path: string;
  readonly contents: Uint8Array<ArrayBuffer>;
}

/** The script comes first. */
function filesIn(form: FormData, { main_module }: Metadata): Promise<UploadedFile[]> {
  const paths = [...new Set([main_module, ...form.keys()])].filter((path) => path !== "metadata");
  return Promise.all(
    paths.map(async (path) => ({
      path,
      contents: new Uint8Array(await (form.get(path) as File).arrayBuffer()),
    })),
  );
}

const ok = (result: unknown) => Response.json({ success: true, errors: [], messages: [], result });
const refusal = (status: number, code: number, message: string) =>
  Response.json({ success: false, errors: [{ code, message }], messages: [], result: null }, { status });

/** The part of Cloudflare's API that a deployment calls. `run` starts an uploaded Worker, and gives its address. */
export class Cloudflare {
  accounts = [ACCOUNT];
  scripts: Script[] = [];
  readonly uploads: (Metadata & { name: string })[] = [];
  /** Calls for which there is no route here. */
  readonly unknown: string[] = [];
  run = (_name: string, _metadata: Metadata, _files: UploadedFile[]): Promise<string> =>
    Promise.reject(new Error("No upload was expected"));

  find(account: string | undefined, name: string | undefined) {
    return this.scripts.find((script) => script.account === account && script.name === name);
  }

  put(script: Script) {
    const before = this.find(script.account, script.name);
    if (before) Object.assign(before, script);
    else this.scripts.push(script);
  }

  hostsOf({ account, name, domains = [] }: Script) {
    return [`${name}.${this.#subdomain(account)}.workers.dev`, ...domains];
  }

  #subdomain(account: string) {
    return this.accounts.find(({ id }) => id === account)?.subdomain;
  }

  #scriptsOf(account: string) {
    return this.scripts.filter((script) => script.account === account);
  }

  async #upload(request: Request, { account, name }: { account: string; name: string }) {
    const form = await request.formData();
    const metadata: Metadata = JSON.parse(form.get("metadata") as string);
    const { migrations } = metadata;
    const tag = this.find(account, name)?.tag;
    this.uploads.push({ ...metadata, name });
    if (migrations && migrations.old_tag !== tag)
      return refusal(412, 10079, "Migration tag precondition failed");
    const url = await this.run(name, metadata, await filesIn(form, metadata));
    this.put({ account, name, url, tag: migrations?.new_tag ?? tag });
    const id = crypto.randomUUID();
    return ok({ id, deployment_id: id, resources: { script: { etag: id } } });
  }

  fetch(request: Request) {
    if (request.headers.get("authorization") !== `Bearer ${API_TOKEN}`)
      return refusal(403, 10000, "Authentication error");
    const workers = "/accounts/:account/workers";
    const script = `${workers}/scripts/:name` as const;
    return new Hono()
      .basePath("/client/v4")
      .get("/user/tokens/verify", () => ok({ status: "active" }))
      .get("/user", () => ok({ email: "host@example.com" }))
      .get("/accounts", () => ok(this.accounts))
      .get("/memberships", () => ok(this.accounts.map((account) => ({ account }))))
      .get(`${workers}/subdomain`, ({ req }) => {
        const subdomain = this.#subdomain(req.param("account"));
        return subdomain ? ok({ subdomain }) : refusal(404, 10007, "No subdomain");
      })
      .get(`${workers}/scripts`, ({ req }) =>
        ok(this.#scriptsOf(req.param("account")).map(({ name, tag }) => ({ id: name, migration_tag: tag }))),
      )
      .get(`${workers}/domains`, ({ req }) =>
        ok(
          this.#scriptsOf(req.param("account")).flatMap(({ name, domains = [] }) =>
            domains.map((hostname) => ({ hostname, service: name })),
          ),
        ),
      )
      .get(`${workers}/services/:name`, ({ req }) =>
        this.find(req.param("account"), req.param("name"))
          ? ok({ default_environment: { script: { tag: "id", last_deployed_from: "wrangler" } } })
          : refusal(404, 10090, "No such Worker"),
      )
      .put(script, ({ req }) => this.#upload(req.raw, req.param()))
      .post(`${script}/versions`, ({ req }) => this.#upload(req.raw, req.param()))
      .get(`${script}/settings`, () => ok({ bindings: [] }))
      .get(`${script}/deployments`, () => ok({ deployments: [] }))
      .post(`${script}/deployments`, () => ok({ id: crypto.randomUUID() }))
      .patch(`${script}/script-settings`, () => ok({}))
      .on(["GET", "POST"], `${script}/subdomain`, () => ok({ enabled: true, previews_enabled: true }))
      .notFound(({ req }) => {
        this.unknown.push(`${req.method} ${req.path}`);
        return refusal(404, 7003, "No such route");
      })
      .fetch(request);
  }
}
