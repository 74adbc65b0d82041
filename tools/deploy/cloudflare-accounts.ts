import { z } from "zod";
import { Failure } from "../../commands/failure.ts";
import { configValues } from "../config.ts";
import { type Account, CHOOSE_ACCOUNT } from "./cloudflare-login.ts";
import type { DeployContext } from "./context.ts";

const API = "https://api.cloudflare.com/client/v4";
const TIMEOUT_MS = 30_000;
const NO_SUBDOMAIN = 10007;

const answerForm = z.object({
  success: z.boolean(),
  result: z.unknown(),
  errors: z.array(z.object({ code: z.number(), message: z.string() })).nullish(),
});
const subdomainForm = z.object({ subdomain: z.string() }).optional();
const scriptsForm = z.array(z.object({ id: z.string(), migration_tag: z.string().nullish() })).default([]);
const domainsForm = z.array(z.object({ hostname: z.string(), service: z.string() })).default([]);

export interface DeployedWorker {
  readonly account: string;
  readonly name: string;
  /** On workers.dev, and then on each custom domain. */
  readonly addresses: readonly string[];
  /** Whether its Durable Objects were made by this project's migrations. */
  readonly isDiceCup: boolean;
}

export interface AccountContents extends Account {
  /** Missing on a new account. */
  readonly subdomain?: string;
  readonly workers: readonly DeployedWorker[];
}

export function workersDevAddress(name: string, subdomain: string): string {
  return `https://${name}.${subdomain}.workers.dev`;
}

/** Only reads. wrangler has no command that lists an account's Workers or gives their addresses. */
export async function readAccount(
  { environment }: DeployContext,
  headers: Record<string, string>,
  account: Account,
): Promise<AccountContents> {
  async function read(path: string): Promise<unknown> {
    const url = `${environment.CLOUDFLARE_API_BASE_URL || API}/accounts/${account.id}/workers/${path}`;
    const unread = `Could not read the Workers of ${account.name}, so nothing was changed.`;
    const { success, result, errors } = await fetch(url, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) })
      .then(async (response) => answerForm.parse(await response.json()))
      .catch(() => {
        throw new Failure(`${unread} Check your connection, and run this again.`);
      });
    if (success) return result;
    if (path === "subdomain" && errors?.[0]?.code === NO_SUBDOMAIN) return undefined;
    throw new Failure(
      `${unread} Cloudflare says: ${errors?.[0]?.message}\nIs it the wrong account? ${CHOOSE_ACCOUNT}`,
    );
  }

  const subdomain = subdomainForm.parse(await read("subdomain"))?.subdomain;
  if (!subdomain) return { ...account, workers: [] };
  const [scripts, domains] = await Promise.all([read("scripts"), read("domains")]);
  const workers = scriptsForm.parse(scripts).map(({ id: name, migration_tag: tag }) => ({
    account: account.id,
    name,
    addresses: [
      workersDevAddress(name, subdomain),
      ...domainsForm
        .parse(domains)
        .flatMap(({ hostname, service }) => (service === name ? [`https://${hostname}`] : [])),
    ],
    isDiceCup: configValues("tag").includes(tag ?? ""),
  }));
  return { ...account, subdomain, workers };
}
