import { isMidTurn } from "../../../src/engine/rules.ts";
import { endedAt, matchOf, type TableGame } from "../../../src/table/flow/game.ts";
import { MINUTE } from "../../../src/util.ts";
import { stepOn, TOKEN_LIFE } from "../discord.ts";
import type { Run, TableRules } from "../simulate.ts";
import type { Act } from "../world.ts";

type Notice = "their turn" | "the result" | "the first Join";

const peopleIn = ({ seats, left }: TableGame) =>
  seats.flatMap(({ id }) => (id && !left.includes(id) ? [id] : []));

function turnOf(game: TableGame) {
  if (game.stage.name !== "choosing") return undefined;
  const { state, choice } = matchOf(game);
  return `${state.round} ${choice?.seat}`;
}

/** A turn is pinged once at most. In a slow game, where a ping is the only notice, nobody goes without. */
export function pingRules({ world, discord, cloudflare, games }: Run, table: string): TableRules {
  const owed = new Set<{ person: string; notice: Notice }>();
  const lastActAt = new Map<string, number>();
  /** The first turn begins with no move. */
  let turns = 1;
  let turnPings = 0;
  let lastPress: Act | undefined;
  let hasHadJoin = false;

  function forgive(matches: (debt: { person: string; notice: Notice }) => boolean) {
    for (const debt of owed) if (matches(debt)) owed.delete(debt);
  }

  /** The ping is due while the token of the press that led to it lasts. */
  function owe(person: string, notice: Notice) {
    const cause = lastPress;
    if (!cause || world.now > cause.at + 10 * MINUTE || (lastActAt.get(person) ?? 0) > cause.at) return;
    const debt = { person, notice };
    owed.add(debt);
    world.after(cause.at + TOKEN_LIFE - world.now, () => {
      const couldNotPost =
        discord.lostTokens.has(cause.token) ||
        (discord.postRefusedAt.get(table) ?? 0) >= cause.at ||
        [...world.beyondRepair].some((fault) => fault !== "long outage");
      const details = `${person} at ${table}, after ${cause.token} at ${world.clock(cause.at)}`;
      world.check(
        !owed.delete(debt) || couldNotPost,
        `In a slow game, someone was not pinged for ${notice}`,
        details,
      );
    });
  }

  return {
    onChange(before, after) {
      lastPress = world.context.act ?? lastPress;
      const hasMoved = after.moves !== before.moves || after.stage.name !== before.stage.name;
      const choice = hasMoved && after.stage.name === "choosing" ? matchOf(after).choice : undefined;
      // A slow game makes the first throw itself.
      const isThrownFor = after.setup.mode === "slow" && turnOf(after) !== turnOf(before);
      const startsTurn = choice !== undefined && (!isMidTurn(choice) || isThrownFor);
      if (startsTurn && after.moves !== before.moves && before.stage.name !== "lobby") turns++;
      if (after.setup.mode !== "slow") return;

      if (hasMoved) forgive(({ notice }) => notice !== "the result");
      if (startsTurn) owe(after.seats[choice.seat]?.id ?? "", "their turn");
      if (after.stage.name === "finished" && endedAt(before) === undefined) {
        for (const person of peopleIn(after)) if (person !== lastPress?.by) owe(person, "the result");
      }
      if (after.stage.name === "lobby" && !hasHadJoin && peopleIn(after).length > peopleIn(before).length) {
        hasHadJoin = true;
        owe(after.starter.id, "the first Join");
      }
      if (after.stage.name === "lobby" && peopleIn(after).length < peopleIn(before).length) owed.clear();
    },

    /** Someone who presses has seen the game. */
    onAct({ by }) {
      lastActAt.set(by, world.now);
      forgive(({ person }) => person === by);
    },

    /** So has someone whose earlier press arrives late, and is answered with the board. */
    onReply({ by }, { kind }) {
      if (kind === "board") forgive(({ person }) => person === by);
    },

    onPing(pinged, { message, stray, name }) {
      for (const { person, notice } of owed)
        if (person === pinged) world.reach(`a slow game pings for ${notice}`);
      forgive(({ person }) => person === pinged);
      // The table cannot know of a ping whose answer it never heard, or could not store.
      const isUnknown = stray || world.now < cloudflare.quotaSpentUntil;
      const mayBeRepeated = isUnknown && games.get(table)?.setup.mode === "slow";
      if (stepOn(message) === undefined || mayBeRepeated) return;
      world.reach("a turn is pinged");
      world.check(++turnPings <= turns, "A turn was pinged twice", `by ${name}`);
    },
  };
}
