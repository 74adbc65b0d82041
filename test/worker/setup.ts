import { afterEach, vi } from "vitest";
import { restartCalendar } from "./harness.ts";

// In Node the files share their modules, so what each file needs afresh is done here.
restartCalendar();

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
