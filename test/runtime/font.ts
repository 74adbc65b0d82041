import { readFileSync } from "node:fs";

// What wrangler makes of the font's import.
const path = "../../node_modules/@fontsource/inter/files/inter-latin-600-normal.woff2";
export default Uint8Array.from(readFileSync(new URL(path, import.meta.url))).buffer;
