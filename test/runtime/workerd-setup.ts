// The files of test/worker share a workerd, and each leaves its namespaces empty for the next.
import { reset } from "cloudflare:test";
import { afterAll } from "vitest";

afterAll(() => reset());
