import { ATTACHMENT_LIMIT, type Cause } from "./chat.ts";
import { DEFAULT_LOCALE } from "./locales.ts";
import { APPLICATION_ID, type Member, peopleIn, type Permission, type Place } from "./world.ts";

const VIEW_AND_USE_COMMANDS = (1n << 10n) | (1n << 31n);
const MANAGE_SERVER = 1n << 5n;
const MANAGE_MESSAGES = 1n << 13n;
const ATTACH_FILES_AND_MENTION_EVERYONE = (1n << 15n) | (1n << 17n);
const PERMISSIONS: Readonly<Record<Permission, bigint>> = {
  "Send Messages": 1n << 11n,
  "Embed Links": 1n << 14n,
  "Send Messages in Threads": 1n << 38n,
  "Use External Apps": 1n << 50n,
};

const CHANNEL_TYPES: Readonly<Record<Place["kind"], number>> = {
  channel: 0,
  dm: 1,
  pair: 1,
  group: 3,
  thread: 11,
};
const CONTEXTS: Readonly<Record<Place["kind"], number>> = { channel: 0, thread: 0, dm: 1, pair: 2, group: 2 };

function userJson({ id, username, displayName, bot }: Member): object {
  return { id, username, global_name: displayName ?? null, discriminator: "0", avatar: null, bot };
}

function everyonesPermissions({ install, denies }: Place): bigint {
  const denied = denies ?? (install === "restricted" ? "Use External Apps" : undefined);
  return Object.entries(PERMISSIONS)
    .filter(([name]) => name !== denied)
    .reduce((all, [, bit]) => all | bit, VIEW_AND_USE_COMMANDS);
}

function appPermissions(place: Place): bigint {
  return (
    ATTACH_FILES_AND_MENTION_EVERYONE |
    (place.guild ? everyonesPermissions(place) : PERMISSIONS["Embed Links"])
  );
}

function memberJson({ nickname, moderator, managesServer }: Member, place: Place): object {
  const granted = (moderator ? MANAGE_MESSAGES : 0n) | (managesServer ? MANAGE_SERVER : 0n);
  return { nick: nickname ?? null, roles: [], permissions: String(everyonesPermissions(place) | granted) };
}

export function resolvedJson(members: readonly Member[], place: Place): object | undefined {
  const byId = (json: (member: Member) => object): object =>
    Object.fromEntries(members.map((member) => [member.id, json(member)]));
  if (members.length === 0) return undefined;
  return {
    users: byId(userJson),
    members: place.guild ? byId((member) => memberJson(member, place)) : undefined,
  };
}

/** The fields that every command and press has. */
export function interactionJson({ member, place }: Cause, id: string, token: string): object {
  const user = userJson(member);
  // Discord lists the other person in a one-to-one DM, and nobody in a group DM.
  const recipients =
    place.kind === "pair"
      ? peopleIn(place)
          .filter(({ id }) => id !== member.id)
          .map(userJson)
      : undefined;
  return {
    id,
    token,
    version: 1,
    application_id: APPLICATION_ID,
    channel_id: place.id,
    channel: { id: place.id, type: CHANNEL_TYPES[place.kind], recipients },
    context: CONTEXTS[place.kind],
    authorizing_integration_owners: place.install === "server" ? { 0: place.guild ?? "0" } : { 1: member.id },
    app_permissions: String(appPermissions(place)),
    attachment_size_limit: ATTACHMENT_LIMIT,
    locale: member.locale ?? DEFAULT_LOCALE,
    ...(place.guild ? { guild_locale: place.locale ?? DEFAULT_LOCALE } : {}),
    entitlements: [],
    ...(place.guild ? { guild_id: place.guild, member: { ...memberJson(member, place), user } } : { user }),
  };
}
