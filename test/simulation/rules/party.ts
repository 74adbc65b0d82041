import type { Message } from "../../../src/discord/message.ts";
import type { Reply, Upload } from "../../../src/discord/reply.ts";
import { lastDice } from "../../../src/engine/rules.ts";
import { THROW } from "../../../src/games/controls.ts";
import type { PartyState } from "../../../src/games/mexico/party.ts";
import { variantOf } from "../../../src/setup/setup.ts";
import { matchOf, seatOf, type TableGame } from "../../../src/table/flow/game.ts";
import { transcriptReply, verifyReply } from "../../../src/table/views/answers.ts";
import { catalogueOf } from "../../../src/text/languages.ts";
import { must, replayed } from "../../reading.ts";
import { hasButtons } from "../discord.ts";
import type { Run, TableRules } from "../simulate.ts";

const text = catalogueOf("en");
const DICE = /`\d` `\d`/g;

const wordsOf = ({ content, embeds }: Message) =>
  [content, ...embeds.flatMap(({ title, description }) => [title, description])].join("\n");
const contentsOf = (reply: Reply) =>
  [reply, "followUp" in reply ? reply.followUp : undefined].flatMap((one) =>
    one && "message" in one ? [one] : [],
  );
const fileIn = (content: object) => new TextDecoder().decode((content as { file?: Upload }).file?.bytes);

/** What a message says from the title of this round on. */
function fromRound(words: string, round: number) {
  const start = words.search(new RegExp(`^(\\*\\*)?Round ${round}\\b`, "m"));
  return start < 0 ? "" : words.slice(start);
}

/** An accepted choice is counted, nobody sees another's dice before the close, and the party replays. */
export function partyRules({ world, discord, games }: Run, table: string): TableRules {
  const accepted = new Set<{ round: number; seat: number; throws: number; token: string }>();

  function checkChoices(game: TableGame) {
    for (const choice of accepted) {
      const round = matchOf(game).rounds[choice.round - 1];
      if (!round) continue;
      accepted.delete(choice);
      const turn = variantOf(game.setup)
        .turnsOf(round)
        .find(({ seat }) => seat === choice.seat);
      world.reach(`a party counts a choice to ${choice.throws === 1 ? "stand" : "throw again"}`);
      world.check(
        turn?.throws.length === choice.throws,
        "A party's accepted choice was not counted",
        choice.token,
      );
    }
  }

  function checkReplay(game: TableGame) {
    const [proof] = contentsOf(verifyReply(game, text));
    const [transcript] = contentsOf(transcriptReply(game, Infinity, text));
    const isSame = replayed(wordsOf(proof.message)) === fileIn(transcript);
    world.check(isSame, "A party did not replay from its moves", table);
    if (game.seats.length > 50 && game.moves.includes(THROW)) world.reach("a big party with choices replays");
  }

  function checkSecrecy(game: TableGame, seat: number, content: { message: Message }, token: string) {
    const { round, firstThrows } = matchOf(game).state as PartyState;
    const own = firstThrows.find((turn) => turn.seat === seat);
    const ownDice = own && lastDice(own).map(String).toSorted().join("");
    const words = wordsOf(content.message);
    const shown = fromRound(words, round).match(DICE) ?? [];
    const isOwn =
      shown.length <= 1 && shown.every((dice) => must(dice.match(/\d/g)).toSorted().join("") === ownDice);
    if (fileIn(content)) world.reach("a transcript is read in an open round");
    const isSecret = isOwn && !fromRound(fileIn(content), round) && !words.includes(game.seed);
    world.check(isSecret, "A party showed another's dice before the close", token);
  }

  return {
    onChange(before, after) {
      checkChoices(after);
      if (after.pingedAtStart && !before.pingedAtStart) world.reach("a party starts long after its Joins");
      if (after.stage.name === "finished" && before.stage.name !== "finished") checkReplay(after);
    },
    afterEvent(_row, game) {
      if (game.stage.name !== "throwing") return;
      for (const shown of discord.channel().filter((one) => one.table === table && hasButtons(one)))
        checkSecrecy(game, -1, shown, shown.name);
    },
    onReply({ by, token }, reply) {
      const game = must(games.get(table));
      const seat = seatOf(game, by);
      for (const content of contentsOf(reply)) {
        if (game.stage.name === "throwing") checkSecrecy(game, seat, content, token);
        const words = wordsOf(content.message);
        const throws =
          [text.party.youStand, text.party.youThrowAgain].findIndex((line) => words.includes(line)) + 1;
        if (throws > 0)
          accepted.add({ round: Number(must(/\*\*Round (\d+)/.exec(words))[1]), seat, throws, token });
      }
      checkChoices(game);
    },
  };
}
