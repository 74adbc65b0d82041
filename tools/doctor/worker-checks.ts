import { z } from "zod";
import { keyDigest, type Status, STATUS_PATH, STORAGE_STATES } from "../../src/status.ts";
import { codeDigest } from "../code-digest.ts";
import { unsignedPostStatus } from "../deploy/wait-for-worker.ts";
import { DEPLOY, failed, type Finding, passed, skipped } from "./finding.ts";
import manifest from "../../package.json" with { type: "json" };

const TIMEOUT_MS = 10_000;
const WAIT_OR_PAY = "It returns at 00:00 UTC. Wait until then, or move to the Workers Paid plan.";

const printable = z.string().regex(/^[\w.+-]{1,64}$/);
const statusForm: z.ZodType<Status> = z.object({
  version: printable,
  codeDigest: printable.optional().catch(undefined),
  keyDigest: z.string(),
  emoji: z.array(z.string()),
  storage: z.enum(STORAGE_STATES),
});

export interface WorkerReport {
  readonly findings: Readonly<Record<"Endpoint" | "Version" | "Public key" | "Storage", Finding>>;
  readonly status?: Status;
}

async function checkEndpoint(address: string): Promise<Finding> {
  const code = await unsignedPostStatus(address, TIMEOUT_MS);
  if (code === 401) return passed(`${address} answers.`);
  if (code === undefined) return failed(`${address} does not answer. Check your connection. ${DEPLOY}`);
  if (code === 429) return failed(`Cloudflare turns requests away: the day's quota is spent. ${WAIT_OR_PAY}`);
  return failed(
    `${address} answers with HTTP ${code}, not as the bot does. Turn off Cloudflare Access for it, if that is on. ${DEPLOY}`,
  );
}

export async function readStatus(address: string): Promise<Status | undefined> {
  try {
    const response = await fetch(new URL(STATUS_PATH, address), { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return statusForm.parse(await response.json());
  } catch {
    return undefined;
  }
}

/** A digest cannot tell which code is the newer. */
function checkCode({ version, codeDigest: theirs }: Status): Finding {
  const ours = codeDigest();
  if (theirs === ours) return passed(`${version} (code ${ours})`);
  if (!theirs)
    return skipped(
      `${version}, from unknown code. By hand, add \`--var CODE_DIGEST:${ours}\` to \`wrangler deploy\`.`,
    );
  return failed(
    `The Worker was built from other code than this copy: ${theirs}, not ${ours}, though both are ${version}. If this copy is the older, update it first. ${DEPLOY}`,
  );
}

function checkVersion(status: Status): Finding {
  const { version } = status;
  if (version === manifest.version) return checkCode(status);
  const isNewer = version.localeCompare(manifest.version, "en", { numeric: true }) > 0;
  const advice = isNewer ? "Update this copy before you deploy or register from it." : DEPLOY;
  return failed(`The Worker runs ${version}, and this copy is ${manifest.version}. ${advice}`);
}

function checkKey(status: Status, key: string): Finding {
  return status.keyDigest === keyDigest(key)
    ? passed("The Worker has this application's.")
    : failed(
        `The Worker does not have this application's, so it refuses every command. ${DEPLOY} It asks before it takes the Worker from another application.`,
      );
}

const STORAGE: Readonly<Record<Status["storage"], Finding>> = {
  working: passed("It can be read, and no new game has met a spent quota in the last minute."),
  "quota spent": failed(`The free plan's quota for the day is spent. ${WAIT_OR_PAY}`),
  failing: failed(
    "It cannot be read. See the Worker's logs for the cause, and https://www.cloudflarestatus.com.",
  ),
};

export async function checkWorker(address: string | null | undefined, key: string): Promise<WorkerReport> {
  const endpoint = address ? await checkEndpoint(address) : failed(`None is set. ${DEPLOY}`);
  const unknown = skipped("Needs the Worker's status page.");
  const findings = { Endpoint: endpoint, Version: unknown, "Public key": unknown, Storage: unknown };
  if (!address || endpoint.verdict !== "ok") return { findings };
  const status = await readStatus(address);
  if (!status) {
    const version = failed(
      `The Worker gave no status page, so it may be an older release or another bot. ${DEPLOY}`,
    );
    return { findings: { ...findings, Version: version } };
  }
  return {
    status,
    findings: {
      Endpoint: endpoint,
      Version: checkVersion(status),
      "Public key": checkKey(status, key),
      Storage: STORAGE[status.storage],
    },
  };
}
