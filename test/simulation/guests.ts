import { throwersIn } from "../../src/table/flow/party.ts";
import { SECOND } from "../../src/util.ts";
import type { Member } from "../../tools/standin/world.ts";
import { must, upTo } from "../reading.ts";
import { buttonsOn, type Shown } from "./discord.ts";
import { EVERYONE, type Players } from "./players.ts";
import type { Run, TableRules } from "./simulate.ts";

const BIG_PARTY = 60;

const buttonOn = ({ message }: Shown, name: string) =>
  buttonsOn(message).find(({ custom_id }) => custom_id.startsWith(`${name}:`))?.custom_id;

/** A party's players. In each round some choose, some only look, some are late and some press nothing. */
export function partyGuests({ world, discord }: Run, table: string, players: Players): TableRules {
  const { chance, pick } = world.random;
  const keenness = pick([0, 0.5, 0.9, 1]);
  const guests = upTo(pick([0, 5, BIG_PARTY])).map((number) => ({
    id: `${9000 + number}`,
    username: `guest${number}`,
  }));

  function pressNewest(by: Member, name: string, isPrivate: boolean) {
    const screen = [...discord.messages.values()].findLast(
      (shown) =>
        shown.table === table && shown.onlyFor === (isPrivate ? by.id : undefined) && buttonOn(shown, name),
    );
    if (screen) players.press(by, screen, must(buttonOn(screen, name)));
  }

  function playRound(by: Member, step: number) {
    pressNewest(by, "throw", chance(0.2));
    if (chance(0.1)) world.after(SECOND, () => pressNewest(by, "more", false));
    for (let taps = pick([0, 1, 1, 1, 1, 2]); taps > 0; taps--)
      world.after(world.between(2 * SECOND, 2 * SECOND + 5 * step), () =>
        pressNewest(by, pick(["stand", "again"]), true),
      );
  }

  for (const guest of guests)
    world.after(world.between(SECOND, 3 * SECOND), () => pressNewest(guest, "join", false));

  return {
    onChange(before, after) {
      if (
        after.stage.name !== "throwing" ||
        (before.stage.name === "throwing" && before.moves === after.moves)
      )
        return;
      const { step } = after.pace;
      const throwers = throwersIn(after).map((seat) => after.seats[seat].id);
      for (const member of [...EVERYONE, ...guests]) {
        if (chance(keenness * (throwers.includes(member.id) ? 1 : 0.05)))
          world.after(world.between(500, 500 + 4 * step), () => playRound(member, step));
      }
    },
  };
}
