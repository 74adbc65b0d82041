import type { Reply } from "../discord/response.ts";
import { matchOf } from "../flow/replay.ts";
import { seatOf } from "../flow/table-game.ts";
import { refuse } from "../text/refusal.ts";
import { privateReply, refusalReply } from "./compose.ts";
import type { Scene } from "./scene.ts";

const MOST_THROWS_LISTED = 36;

export function ownThrowsReply({ game, variant, format, text }: Scene, asker: string): Reply {
  const seat = seatOf(game, asker);
  if (seat < 0) return refusalReply(refuse("notInParty"), text);
  if (game.roundsShown === 0) return privateReply({ content: text.party.noThrowsYet });
  if (!("ownThrows" in variant)) return refusalReply(refuse("unknownButton"), text);
  const lines = variant.ownThrows(matchOf(game).rounds.slice(0, game.roundsShown), seat, format);
  return privateReply({
    content: text.table.previewsOff,
    cards: [{ title: text.party.yourThrows, lines: lines.slice(-MOST_THROWS_LISTED), tone: "plain" }],
  });
}
