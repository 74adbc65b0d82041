import { EnvHttpProxyAgent, setGlobalDispatcher } from "undici";
import type { Environment } from "./environment.ts";
import { Failure } from "./failure.ts";

const LOOPBACK: readonly string[] = ["localhost", "127.0.0.1", "[::1]"];

function read(environment: Environment, name: string): string | undefined {
  return (environment[name.toLowerCase()] ?? environment[name])?.trim();
}

/** As for curl, `host:port` is enough. The value is never shown, since it may hold a password. */
function proxyAddress(environment: Environment, name: string): string | undefined {
  const value = read(environment, name);
  if (!value) return undefined;
  const address = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return address;
  throw new Failure(`${name} must be the address of an HTTP proxy, such as http://proxy.example:8080.`);
}

/** Sends every call through the proxy that the settings name, except those to loopback and to `NO_PROXY`. */
export function useProxy(environment: Environment): void {
  const HTTP_PROXY = proxyAddress(environment, "HTTP_PROXY") ?? "";
  const HTTPS_PROXY = proxyAddress(environment, "HTTPS_PROXY") ?? HTTP_PROXY;
  if (!HTTPS_PROXY) return;
  const direct: string[] = read(environment, "NO_PROXY")?.match(/[^\s,;]+/g) ?? [];
  const NO_PROXY = direct.includes("*") ? "*" : [...direct, ...LOOPBACK].join(",");
  // wrangler reads these for itself, in this process and in its own.
  for (const [name, value] of Object.entries({ HTTP_PROXY, HTTPS_PROXY, NO_PROXY }))
    process.env[name] = process.env[name.toLowerCase()] = value;
  setGlobalDispatcher(new EnvHttpProxyAgent());
}
