export * from "./data.ts";
export * from "./print.ts";
