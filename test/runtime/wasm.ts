import { readFileSync } from "node:fs";

// resvg takes these bytes as readily as the compiled module that wrangler gives it.
export default readFileSync(new URL("../../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url));
