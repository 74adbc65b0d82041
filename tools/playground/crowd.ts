import { buttonsOf, textOf } from "../standin/reading.ts";
import type { StandIn } from "../standin/standin.ts";
import type { Member, Place } from "../standin/world.ts";
import type { Clock } from "./clock.ts";
import { CrowdPlay } from "./crowd-play.ts";

/** Short and long names, in the styles that a real server has. */
const GIVEN_NAMES: readonly string[] = (
  "Aiko Bartholomew Chidi Dagny Emeka Farah Gus Hana Iñigo Jo Kwame Leila Mateo Nadia Oskar Priya Quinn " +
  "Rosalind Sven Tariq Uma Viktor Wen Ximena Yusuf"
).split(" ");
const ENDINGS: readonly string[] = ["", "_plays", " the Unlucky", " 🎲"];
const FIRST_ID = 1_400_000_000_000_001_000n;

/** A hundred people who join lobbies, and play parties. */
export const CROWD: readonly Member[] = ENDINGS.flatMap((_, shift) =>
  GIVEN_NAMES.map((name, index) => name + ENDINGS[(index + shift) % ENDINGS.length]),
).map((displayName, index) => ({
  id: String(FIRST_ID + BigInt(index)),
  username: `guest${index + 1}`,
  displayName,
}));

export class Crowd {
  readonly #discord: StandIn;
  readonly #play: CrowdPlay;
  /** How many have pressed Join, by the lobby's message. */
  readonly #sent = new Map<string, number>();

  constructor(discord: StandIn, clock: Clock) {
    this.#play = new CrowdPlay(discord, clock);
    this.#discord = discord;
    discord.members.push(...CROWD);
  }

  /** Has so many more people join the newest lobby, one after another. Stops at the first who is refused. */
  async join(place: Place, people: number): Promise<void> {
    const discord = this.#discord;
    if (place.members) throw new Error("A crowd cannot get into a one-to-one DM.");
    const [lobby] = discord.chat
      .seen(place)
      .flatMap((message) =>
        buttonsOf(message)
          .filter(({ custom_id: id, disabled }) => id.startsWith("join:") && !disabled)
          .map((join) => ({ id: message.id, join: join.custom_id })),
      )
      .slice(-1);
    if (!lobby) throw new Error("There is no lobby to join. Open one with /mexico party.");
    const sent = this.#sent.get(lobby.id) ?? 0;
    this.#sent.set(lobby.id, sent + people);
    for (const member of CROWD.slice(sent, sent + people)) {
      const { message } = await discord.send(discord.press(member, discord.chat.find(lobby.id), lobby.join));
      if (message.private) throw new Error(`${member.displayName} was told: ${textOf(message)}`);
      // A live game's lobby also offers bots. Its turns are left to time out.
      if (!buttonsOf(message).some(({ custom_id: id }) => id.startsWith("bot:")))
        this.#play.seat(lobby.join.split(":")[1] ?? "", member);
    }
    if (sent + people > CROWD.length) throw new Error(`The crowd has only ${CROWD.length} people.`);
  }
}
