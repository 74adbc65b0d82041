import type { Message } from "../../../src/discord/message.ts";
import { modeOf } from "../../../src/setup/modes.ts";
import { endedAt, isInPlay, type TableGame } from "../../../src/table/flow/game.ts";
import { stepOf } from "../../../src/table/flow/turns.ts";
import { MINUTE, sum } from "../../../src/util.ts";
import { describe, hasButtons, heldOn, SHOWN_WITHIN, stepOn } from "../discord.ts";
import type { Run, TableRules } from "../simulate.ts";
import { boardIn } from "../stored.ts";

const texts = new WeakMap<Message, string>();

/** A message as text, without its countdowns: those may be a little behind, and only ever in the player's favour. */
function textOf(message: Message) {
  const { content, embeds, components } = message;
  const text = texts.get(message) ?? JSON.stringify([content, embeds, components]).replace(/<t:\d+/g, "");
  texts.set(message, text);
  return text;
}

/** The channel comes to show the game, and nobody loses a turn or a game because it did not. */
export function channelRules({ world, discord }: Run, table: string): TableRules {
  let row = "";
  let game: TableGame;
  let board: ReturnType<typeof boardIn>;
  let truths: Message[] = [];
  let wrongSince: number | undefined;
  let isOutOfReach = false;
  let hasStayedWrong = false;
  /** The last change was made by a press whose token works, which must reach the channel. */
  let pressToShow: string | undefined;
  let [lastEvent, stepShownFor, showsStep] = [world.now, 0, false];

  const messages = () => discord.channel().filter((shown) => shown.table === table);
  const shownBoard = () => (board.id === undefined ? messages()[0] : discord.messages.get(board.id));
  /** Holds are not stored, so the board is taken at its word for them. The rule on dice checks those. */
  function truth(shown: Shown, withChart: boolean) {
    const held = heldOn(shown);
    return (truths[2 * held + Number(withChart)] ??= board.draw(withChart, held));
  }
  const allLost = (tokens: string[]) => tokens.every((token) => discord.lostTokens.has(token));
  const secondBoard = () =>
    messages().find((other) => other !== shownBoard() && !other.stray && hasButtons(other));

  function isTrue() {
    const shown = shownBoard();
    showsStep = shown !== undefined && stepOn(shown.message) === String(stepOf(game));
    if (!shown || secondBoard()) return false;
    const text = textOf(shown.message);
    return (
      text === textOf(truth(shown, false)) ||
      (game.stage.name === "finished" && text === textOf(truth(shown, true)))
    );
  }

  function whatIsWrong() {
    const [shown, second] = [shownBoard(), secondBoard()];
    if (!shown) return `${table} has no board`;
    if (second) return `${second.name} has buttons as well as ${shown.name}`;
    const [is, ought] = [textOf(shown.message), textOf(truth(shown, false))];
    const from = Math.max(0, is.split("").findIndex((letter, index) => letter !== ought[index]) - 30);
    return `${shown.name}, ${describe(shown.message)}, has …${is.slice(from, from + 90)}… for …${ought.slice(from, from + 90)}…`;
  }

  return {
    onChange(before, after) {
      pressToShow = world.context.act?.token ?? (after.moves === before.moves ? pressToShow : undefined);
      const missed = sum(Object.values(after.misses)) > sum(Object.values(before.misses));
      if (missed && after.left.length === before.left.length && after.setup.mode !== "slow") {
        world.reach("a turn times out");
        const details = `${table}'s board was right for only ${stepShownFor} ms`;
        // Discord does not tell a table that its board was deleted.
        const isFair = stepShownFor >= before.pace.turn / 2 || world.beyondRepair.has("deleted board");
        world.check(isFair, "A turn was lost to a wrong board", details);
      }
      if (stepOf(after) !== stepOf(before)) stepShownFor = 0;
      if (after.stage.name !== "cancelled" || after.stage.why !== "unshown" || endedAt(before) !== undefined)
        return;
      const nobodyBroughtAToken = isOutOfReach && world.now >= (board.awaitsPressUntil ?? Infinity);
      const rule = `A ${discord.spoiledPosts.has(table) ? "failed or private post" : "passing fault"} cancelled the game`;
      world.check(world.beyondRepair.size > 0 || nobodyBroughtAToken || messages().length === 0, rule, table);
    },

    beforeEvent() {
      if (showsStep) stepShownFor += world.now - lastEvent;
      lastEvent = world.now;
      if (wrongSince === undefined || world.beyondRepair.size > 0) return;
      const limit = Math.max(wrongSince + SHOWN_WITHIN, world.excusedUntil);
      const rule = isOutOfReach ? "A press never reached the channel" : "The channel stayed wrong";
      if (world.now <= limit || hasStayedWrong) return;
      hasStayedWrong = true;
      world.check(false, rule, `at ${world.clock(limit)}, ${whatIsWrong()}`);
    },

    afterEvent(stored, current) {
      if (stored !== row || world.now >= board.holdsUntil) {
        const last = row ? board : undefined;
        const hasChanged = current !== game;
        [row, game, board, truths] = [stored, current, boardIn(stored, world.now), []];
        // A board that is left with no token cannot lose its buttons, and becomes a stray copy itself.
        const left = last && last.id !== board.id && discord.messages.get(last.id ?? "");
        // A slow game at rest drops its tokens, and may not have saved that yet.
        const isAtRest = game.setup.mode === "slow" && board.retiredWithoutToken.includes(last?.id);
        if (left) left.stray = allLost(last.tokens) || isAtRest;
        // A press that makes an old copy the board is the last change, though it plays no move.
        if (left) pressToShow = world.context.act?.token ?? pressToShow;
        if (hasChanged && modeOf(game).lobby?.outlivesTokens) isOutOfReach = board.tokens.length === 0;
      }
      // The rule holds while a token lasts. A game can be left with none that works, and the next press then shows it.
      if (board.tokens.length > 0) isOutOfReach = allLost(board.tokens);
      const isRight = isTrue();
      if (isRight || allLost([pressToShow ?? ""]) || discord.isShutOut(pressToShow ?? ""))
        pressToShow = undefined;
      const isExcused = isOutOfReach && !(game.setup.mode === "slow" && pressToShow);
      wrongSince = isRight || isExcused ? undefined : (wrongSince ?? world.now);

      if (discord.spoiledPosts.has(table) && isInPlay(game) && world.beyondRepair.size === 0) {
        world.check(messages().some(hasButtons), "A failed or private post cost the public board", table);
      }
      const tokenDeadline = Math.max(endedAt(game) ?? Infinity, world.excusedUntil) + MINUTE;
      if (world.faults === 0 && world.now > tokenDeadline) {
        world.check(!row.includes("token-"), "A token was kept for over a minute after the result", table);
      }
    },

    onErased() {
      wrongSince = undefined;
    },
  };
}
