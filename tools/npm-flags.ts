import { Failure } from "../commands/failure.ts";

/**
 * With no `--` before them, which PowerShell drops, `npm run` keeps flags for itself and leaves each in a
 * variable. Gives back those that `usage` names.
 */
export function flagsKeptByNpm(command: string, usage: string): string[] {
  const flags = Array.from(usage.matchAll(/--([a-z-]+)( [A-Z\d])?/g), ([, flag = "", placeholder]) => {
    // `--dryrun` must not become a real deployment, so a flag also counts without its hyphens.
    const value =
      process.env[`npm_config_${flag.replaceAll("-", "_")}`] ??
      process.env[`npm_config_${flag.replaceAll("-", "")}`];
    if (!placeholder) return value === "true" ? [`--${flag}`] : [];
    // For `--flag value`, npm stores "true" and mixes the value in with the other words.
    if (value === "true") {
      throw new Failure(
        `npm kept --${flag} for itself, so nothing was done. Put the same words after: node tools/dicecup.js ${command}`,
      );
    }
    return value === undefined ? [] : [`--${flag}=${value}`];
  });
  return [...new Set(flags.flat())];
}

/** npm takes `-5` for a flag too. Its place among the other words is lost. */
export function npmKeptNegativeNumber(): boolean {
  return Object.keys(process.env).some((name) => /^npm_config_[\d.,]+$/.test(name));
}
