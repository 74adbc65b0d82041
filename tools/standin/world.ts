/** The people and places of the stand-in. */

export interface Member {
  readonly id: string;
  readonly username: string;
  readonly displayName?: string;
  /** Shown in servers only. */
  readonly nickname?: string;
  readonly moderator?: boolean;
  readonly managesServer?: boolean;
  readonly bot?: boolean;
  /** The language of their client, `en-US` unless given. */
  readonly locale?: string;
}

export type Permission = "Send Messages" | "Send Messages in Threads" | "Embed Links" | "Use External Apps";

export interface Place {
  readonly id: string;
  readonly name: string;
  /** A `dm` is with the bot itself, and a `pair` is a DM between two people. */
  readonly kind: "channel" | "thread" | "group" | "dm" | "pair";
  /** The ids of those who are here, unless everyone is. */
  readonly members?: readonly string[];
  readonly guild?: string;
  /** The server's language, `en-US` unless given. It is not sent outside a server. */
  readonly locale?: string;
  /** Who installed the bot here. `restricted` is a person, in a server that makes the replies private. */
  readonly install: "server" | "user" | "restricted";
  /** What members may not do here. In a `restricted` place it is Use External Apps, unless another is given. */
  readonly denies?: Permission;
}

export const APPLICATION_ID = "1400000000000000001";
export const GUILD_ID = "1400000000000000002";

export const PEOPLE = {
  ana: { id: "1400000000000000101", username: "ana", displayName: "Ana" },
  ben: { id: "1400000000000000102", username: "ben", displayName: "Benjamin", nickname: "Ben" },
  cleo: { id: "1400000000000000103", username: "cleo", displayName: "Cleo" },
  dev: { id: "1400000000000000104", username: "dev", displayName: "Dev", managesServer: true },
  mo: { id: "1400000000000000105", username: "mo", displayName: "Mo", moderator: true },
} as const satisfies Record<string, Member>;

/** Another application's account, which can be tagged but never plays. */
export const OTHER_BOT: Member = {
  id: "1400000000000000190",
  username: "jukebox",
  displayName: "Jukebox",
  bot: true,
};

export const PLACES = {
  channel: { id: "1400000000000000201", name: "# dice", kind: "channel", guild: GUILD_ID, install: "server" },
  thread: { id: "1400000000000000202", name: "Thread", kind: "thread", guild: GUILD_ID, install: "server" },
  group: { id: "1400000000000000203", name: "Group DM", kind: "group", install: "user" },
  pair: {
    id: "1400000000000000290",
    name: "One-to-one DM",
    kind: "pair",
    install: "user",
    members: [PEOPLE.ana.id, PEOPLE.ben.id],
  },
  elsewhere: {
    id: "1400000000000000204",
    name: "User install",
    kind: "channel",
    guild: "1400000000000000003",
    install: "user",
  },
} as const satisfies Record<string, Place>;

export function peopleIn({ members }: Place): Member[] {
  return Object.values(PEOPLE).filter(({ id }) => members?.includes(id) ?? true);
}

export function shownName(member: Member, place: Place): string {
  return (place.guild && member.nickname) || (member.displayName ?? member.username);
}
