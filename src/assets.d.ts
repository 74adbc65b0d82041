// Files that wrangler uploads beside the script. wrangler.toml has the rule for fonts.

declare module "*.wasm" {
  const compiled: WebAssembly.Module;
  export default compiled;
}

declare module "*.woff2" {
  const bytes: ArrayBuffer;
  export default bytes;
}
