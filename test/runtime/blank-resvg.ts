import { encode } from "fast-png";

// Stands in for resvg where games are played by the hundred: each picture is blank, at the size of its SVG.
// The real one draws in test/pure/chart.test.ts, in workerd and in the browser tests.

const blanks = new Map<string, Uint8Array>();

function blankFor(svg: string) {
  const [size = "", width, height] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
  const shape = { width: Number(width), height: Number(height), channels: 1 };
  const png = blanks.get(size) ?? encode({ ...shape, data: new Uint8Array(shape.width * shape.height) });
  blanks.set(size, png);
  return png;
}

export async function initWasm() {}

export class Resvg {
  readonly #svg: string;

  constructor(svg: string) {
    this.#svg = svg;
  }

  render() {
    return { asPng: () => blankFor(this.#svg), free() {} };
  }

  free() {}
}
