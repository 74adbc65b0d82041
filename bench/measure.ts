export interface Row {
  readonly measure: string;
  readonly result: string;
  /** These two are missing where a figure is given for reference. */
  readonly target?: string;
  readonly met?: boolean;
}

/** Throws if the Worker gives a wrong answer: there is then nothing to report. */
export type Measure = () => Promise<Row[]>;

export function markdownTable(rows: readonly Row[]): string {
  const verdict = (met?: boolean): string => (met === undefined ? "" : met ? "met" : "MISS");
  const head = ["Measure", "Target", "Result", "Verdict"];
  const body = rows.map(({ measure, target = "", result, met }) => [measure, target, result, verdict(met)]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
