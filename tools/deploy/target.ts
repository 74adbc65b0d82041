import type { APIApplication } from "discord.js";
import { Failure } from "../../commands/failure.ts";
import { keyDigest } from "../../src/status.ts";
import { at } from "../../src/util.ts";
import { configValues } from "../config.ts";
import { readStatus } from "../doctor/worker-checks.ts";
import { type AccountContents, type DeployedWorker, workersDevAddress } from "./cloudflare-accounts.ts";
import { type Account, accountUnclear } from "./cloudflare-login.ts";
import type { DeployContext } from "./context.ts";

/** The Worker to deploy, which need not exist yet. */
export interface Target {
  readonly account: Account;
  readonly name: string;
  readonly workersDev: string;
  /** For Discord: a custom domain that it uses for this Worker already, or else the one on workers.dev. */
  readonly address: string;
  readonly exists: boolean;
}

/** Whose public key a Worker has. `unknown` means that it gave no status page. */
async function keyOf(
  address: string,
  { verify_key: key }: APIApplication,
): Promise<"ours" | "another" | "none" | "unknown"> {
  const status = await readStatus(address);
  if (!status) return "unknown";
  if (status.keyDigest === keyDigest("")) return "none";
  return status.keyDigest === keyDigest(key) ? "ours" : "another";
}

/** Discord can lose its endpoint while a Worker still holds the application's records. */
async function workersWithKey(
  workers: readonly DeployedWorker[],
  application: APIApplication,
): Promise<DeployedWorker[]> {
  const bots = workers.filter(({ isDiceCup }) => isDiceCup);
  const keys = await Promise.all(bots.map(({ addresses }) => keyOf(at(addresses, 0), application)));
  return bots.filter((_, index) => keys[index] === "ours");
}

async function chooseAccount(
  context: DeployContext,
  accounts: readonly AccountContents[],
): Promise<AccountContents> {
  if (accounts.length === 1) return at(accounts, 0);
  const menu = accounts.map(({ name }, index) => `${index + 1}. ${name}\n`).join("");
  const account =
    context.interactive && accounts[Number(await context.ask(`${menu}Which account? Type its number: `)) - 1];
  if (!account) throw accountUnclear(accounts);
  return account;
}

async function requireYes(
  context: DeployContext,
  flag: "move" | "overwrite",
  warning: string,
  question: string,
): Promise<void> {
  if (context[flag]) return;
  if (!context.interactive)
    throw new Failure(`${warning}\nNothing was changed. To ${question}, run this again with --${flag}.`);
  const answer = await context.ask(`${warning}\nType yes to ${question}: `);
  if (!/^y(es)?$/i.test(answer.trim())) throw new Failure("Stopped. Nothing was changed.");
}

async function confirmOverwrite(
  context: DeployContext,
  application: APIApplication,
  target: Target,
  trusted: boolean,
): Promise<void> {
  const key = await keyOf(target.address, application);
  if (key === "ours" || key === "none" || (key === "unknown" && trusted)) return;
  const whose =
    key === "another"
      ? "has the key of another application"
      : "exists already, and is not known to be this bot";
  const warning = `The Worker ${target.name} in ${target.account.name} ${whose}. Deploying would stop whatever it serves now. To keep both, give this bot a Worker of its own with --name NAME.`;
  await requireYes(context, "overwrite", warning, `overwrite ${target.name}`);
}

function confirmMove(
  context: DeployContext,
  from: string,
  { name, account, workersDev }: Target,
): Promise<void> {
  const warning = `This bot is at ${from}, which could not be matched to the Worker ${name} in ${account.name}. Games, records and settings stay with the Worker that holds them, and do not follow a move. To upgrade the bot where it is, use the Cloudflare account that it is in, and its own --name or none.`;
  return requireYes(context, "move", warning, `move Discord to ${workersDev}`);
}

/** The Worker that serves the application now, unless the operator asks for another and agrees. Changes nothing. */
export async function chooseTarget(
  context: DeployContext,
  application: APIApplication,
  accounts: readonly AccountContents[],
): Promise<Target> {
  const endpoint = application.interactions_endpoint_url;
  const origin = endpoint ? new URL(endpoint).origin : "";
  const workers = accounts.flatMap((account) => account.workers);
  const pointedAt = workers.find(({ addresses }) => addresses.includes(origin));
  const homes = pointedAt ? [pointedAt] : await workersWithKey(workers, application);
  if (homes.length > 1 && !context.name) {
    throw new Failure(
      `Several Workers have this application's key: ${homes.map(({ name }) => name).join(", ")}. Choose the one with your records by --name NAME.`,
    );
  }

  const nameInEndpoint = /^https:\/\/([^.]+)\.[^.]+\.workers\.dev$/.exec(origin)?.[1];
  const name = context.name ?? homes[0]?.name ?? nameInEndpoint ?? at(configValues("name"), 0);
  const withHome = accounts.filter(({ id }) =>
    homes.some((home) => home.account === id && home.name === name),
  );
  const account = await chooseAccount(context, withHome.length > 0 ? withHome : accounts);
  if (!account.subdomain) {
    // wrangler does not offer to make one: its upload fails first, with code 10063.
    throw new Failure(
      `${account.name} needs a workers.dev subdomain first: open Workers & Pages at https://dash.cloudflare.com once, then run this again.`,
    );
  }

  const existing = account.workers.find((worker) => worker.name === name);
  const stays = existing !== undefined && existing === pointedAt;
  const workersDev = workersDevAddress(name, account.subdomain);
  const target = {
    account,
    name,
    workersDev,
    address: stays ? origin : workersDev,
    exists: existing !== undefined,
  };
  // The first release has no status page, but Discord checked its key.
  if (existing) await confirmOverwrite(context, application, target, stays && existing.isDiceCup);
  const from = endpoint || (existing && homes.includes(existing) ? undefined : homes[0]?.addresses[0]);
  if (from && !stays) await confirmMove(context, from, target);
  return target;
}
