import { refusalReply } from "../discord/compose.ts";
import { splitTags } from "../discord/interaction.ts";
import { GAMES } from "../games/list.ts";
import { readSetup } from "../setup/parse.ts";
import { en } from "../text/en.ts";
import { LANGUAGES } from "../text/languages.ts";
import { isRefusal } from "../text/refusal.ts";

/** V8 compiles a pattern once for Latin-1 text and once for any other, so there are both. */
const SAMPLES: readonly string[] = ["10 5 live <@1>", "7,5 livve", "€10 λ🎲-and-too-long-to-show-whole"];

/**
 * The first use of a Unicode pattern or of `Intl` takes milliseconds, and a request has ten. Start-up has a second, so
 * it uses them first.
 */
export function warmUp(): void {
  for (const game of GAMES) {
    for (const typed of SAMPLES) {
      const read = readSetup(game, splitTags(typed));
      if (read !== "help" && isRefusal(read)) refusalReply(read, en);
    }
  }
  for (const { catalogue } of Object.values(LANGUAGES)) catalogue.numbers.grouped(1000.5);
}
