#!/usr/bin/env node
// The package ships its TypeScript as it is. tsx must not pick up a tsconfig from the folder it is run in.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const { main } = await import("./main.ts");
await main(process.argv.slice(2));
