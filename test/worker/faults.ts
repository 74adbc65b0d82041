import { vi } from "vitest";
import { failing, type Fault } from "./harness.ts";

const html = (status: number, headers = {}) =>
  new Response("<html>No</html>", { status, headers: { "content-type": "text/html", ...headers } });

/** Every way in which a call can fail and later succeed. */
export const PASSING = {
  "429 with JSON": () =>
    Response.json({ retry_after: 3.5 }, { status: 429, headers: { "retry-after": "4" } }),
  "429 with HTML": () => html(429, { "retry-after": "3" }),
  "429 with no Retry-After": () => html(429),
  "500": () => failing(500, 0),
  "502 with HTML": () => html(502),
  "a hang": (request) => {
    vi.advanceTimersByTime(5000);
    request.signal.throwIfAborted();
    // A call that has no timeout would hang for ever, so the test must too.
    return new Promise(() => {});
  },
  "a dropped connection": (request) =>
    Promise.reject(new TypeError(`Network connection lost: ${request.url}`)),
  "a lost answer": async (_, pass) => {
    await pass();
    throw new TypeError("Network connection lost.");
  },
} satisfies Record<string, Fault>;

/** Applies a fault to the calls that match, at most so many times. */
export function when(matches: (request: Request) => boolean, fault: Fault, times = Infinity): Fault {
  return (request, pass) => (matches(request) && times-- > 0 ? fault(request, pass) : pass());
}

export const always = () => true;
export const posts = ({ method }: Request) => method === "POST";

/** Holds the next call in flight until the test lets it go. */
export function inFlight() {
  const gate = { held: false, open: false };
  const fault = when(
    always,
    async (_, pass) => {
      gate.held = true;
      while (!gate.open) await scheduler.wait(1);
      return pass();
    },
    1,
  );
  return {
    fault,
    async reached() {
      while (!gate.held) await scheduler.wait(1);
    },
    release: () => void (gate.open = true),
  };
}
