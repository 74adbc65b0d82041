import { readFileSync } from "node:fs";

// What wrangler makes of the privacy policy's import.
export default readFileSync(new URL("../../docs/privacy.md", import.meta.url), "utf8");
