import { counted } from "./grammar.ts";

export const settings = {
  title: "⚙️ This server's settings",
  saved: "Saved. Games started from now on use these settings.",
  footer: "Anyone with Manage Server can change these with the options of /dice settings.",
  value: (name: string, value: string | number, isDefault: boolean): string =>
    `**${name}: ${value}**${isDefault ? " (default)" : ""}`,
  meanings: {
    mexico: (rules: string): string =>
      rules === "mexen"
        ? "Live and slow Mexico is Mexen. The word `pub` asks for pub rules."
        : "Live and slow Mexico has pub rules. The word `mexen` asks for Mexen.",
    display: (display: string): string =>
      display === "compact" ? "A game is one short message." : "A game shows every round.",
    solo: (solo: string): string =>
      solo === "private"
        ? "A classic game played alone is shown only to its starter."
        : "A classic game played alone is shown to everyone.",
    /** `name` is missing while the language is chosen automatically. */
    language: (name: string | undefined): string =>
      name
        ? `Public messages are in ${name}.`
        : "Public messages are in the server's language, or else the starter's.",
    turn: (seconds: number): string => `A live game allows ${counted(seconds, "second")} a throw.`,
    starts: (games: number): string => `A channel can start ${counted(games, "game")} a minute.`,
  },
  /** What Discord's command picker shows. */
  options: {
    display: "Show every round, or keep each game to one short message",
    solo: "Who sees a classic game played alone: everyone, or only its starter",
    turn: "Seconds for a throw in a live game, from 10 to 180",
    starts: "Games that a channel can start in a minute, from 1 to 6",
    language: "The language of public messages; private replies follow each reader's own",
    mexico: "The rules of live and slow Mexico, unless the command says pub or mexen",
    reset: "Put one setting, or all of them, back to the default",
  },
};
