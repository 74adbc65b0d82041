// Files that wrangler uploads beside the script. wrangler.toml has the rules for fonts and Markdown.

declare module "*.wasm" {
  const compiled: WebAssembly.Module;
  export default compiled;
}

declare module "*.woff2" {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module "*.md" {
  const text: string;
  export default text;
}
