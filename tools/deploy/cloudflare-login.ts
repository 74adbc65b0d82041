import { z } from "zod";
import { Failure } from "../../commands/failure.ts";
import { configValues } from "../config.ts";
import type { DeployContext } from "./context.ts";
import { printDetail } from "./progress.ts";
import { type WranglerCall, wranglerEnvironment } from "./wrangler.ts";
import manifest from "../../package.json" with { type: "json" };

// Outside a checkout, a bare `npx wrangler` fetches the newest, which may need a newer Node.
const LOG_IN = `Run \`npx wrangler@${manifest.dependencies.wrangler} login\` or set CLOUDFLARE_API_TOKEN, then run this again.`;

const whoami = z.object({ accounts: z.array(z.object({ id: z.string(), name: z.string() })) });
export type Account = z.infer<typeof whoami>["accounts"][number];

type WranglerOptions = Pick<WranglerCall, "cwd" | "env">;

/** wrangler may print a notice, about a proxy for one, before the JSON. */
function jsonIn(output: string): unknown {
  return JSON.parse(/^\{.*^\}/ms.exec(output)?.[0] ?? "null");
}

/** Returns undefined if no one is logged in. */
async function listAccounts(
  context: DeployContext,
  options: WranglerOptions,
): Promise<Account[] | undefined> {
  const { ok, stdout, stderr } = await context.wrangler({
    ...options,
    args: ["whoami", "--json"],
    shown: false,
  });
  const output = `${stdout}${stderr}`.trim();
  if (/"loggedIn":\s*false|not logged in/i.test(output)) return undefined;
  const accounts = ok && whoami.safeParse(jsonIn(stdout)).data?.accounts;
  if (accounts) return accounts;
  throw new Failure(
    `${output}\n\nCould not check the Cloudflare login. If your connection is fine, the login has lapsed. ${LOG_IN}`,
  );
}

async function logIn(context: DeployContext, options: WranglerOptions): Promise<Account[] | undefined> {
  printDetail(
    context,
    "Not logged in yet. wrangler will open Cloudflare in your browser; a free account is enough.",
  );
  const { ok } = await context.wrangler({ ...options, args: ["login"], shown: true });
  return ok ? listAccounts(context, options) : undefined;
}

export const CHOOSE_ACCOUNT =
  "Set CLOUDFLARE_ACCOUNT_ID in .env to the account to deploy to, then run this again.";

export function accountUnclear(accounts: readonly Account[]): Failure {
  return new Failure(CHOOSE_ACCOUNT + accounts.map(({ id, name }) => `\n  ${id}  ${name}`).join(""));
}

/** Makes sure that wrangler is logged in, and gives the accounts that may be deployed to. */
export async function checkLogin(context: DeployContext, token: string): Promise<Account[]> {
  const options = { cwd: context.folder, env: wranglerEnvironment(context.environment, token) };
  const accounts =
    (await listAccounts(context, options)) ??
    (context.interactive ? await logIn(context, options) : undefined);
  if (!accounts) throw new Failure(`You are not logged in to Cloudflare. ${LOG_IN}`);
  const chosen = configValues("account_id")[0] ?? context.environment.CLOUDFLARE_ACCOUNT_ID;
  // A narrow API token may deploy to an account that it may not list.
  if (chosen && accounts.length === 0) return [{ id: chosen, name: chosen }];
  const allowed = accounts.filter(({ id }) => !chosen || id === chosen);
  if (allowed.length === 0) throw accountUnclear(accounts);
  return allowed;
}

const credentialsForm = z.union([
  z.object({ token: z.string() }).transform(({ token }) => ({ authorization: `Bearer ${token}` })),
  z
    .object({ key: z.string(), email: z.string() })
    .transform(({ key, email }) => ({ "x-auth-key": key, "x-auth-email": email })),
]);

/** The headers with which wrangler's login calls Cloudflare's API. */
export async function loginHeaders(context: DeployContext, token: string): Promise<Record<string, string>> {
  // wrangler copies what it prints into its log, so that goes where it will be deleted.
  const env = { ...wranglerEnvironment(context.environment, token), WRANGLER_LOG_PATH: context.folder };
  const args = ["auth", "token", "--json"];
  const { ok, stdout } = await context.wrangler({ args, cwd: context.folder, env, shown: false });
  const headers = ok && credentialsForm.safeParse(jsonIn(stdout)).data;
  if (headers) return headers;
  throw new Failure(`The Cloudflare login has lapsed. ${LOG_IN}`);
}
