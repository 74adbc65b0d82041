import font from "@fontsource/inter/files/inter-latin-600-normal.woff2";
import wasm from "@resvg/resvg-wasm/index_bg.wasm";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

// Plain Node cannot load these imports, so nothing that registration or the terminal uses may import this file.

let started: Promise<void> | undefined;

export async function renderPng(svg: string): Promise<Uint8Array> {
  await (started ??= initWasm(wasm));
  const drawing = new Resvg(svg, { font: { fontBuffers: [new Uint8Array(font)] } });
  // The garbage collector does not see WebAssembly's memory.
  try {
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    return png;
  } finally {
    drawing.free();
  }
}
