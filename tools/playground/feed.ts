import type { ChatMessage } from "../standin/chat.ts";
import { USER_COMMAND } from "../standin/forms.ts";
import type { StandIn } from "../standin/standin.ts";
import { type Member, peopleIn, type Place, PLACES, shownName } from "../standin/world.ts";
import { CROWD } from "./crowd.ts";
import type { MessageView, PersonView, Update } from "./view.ts";

/** Anyone may dismiss a private message or delete their own; a moderator may delete any in a server. */
export function mayDelete({ cause, ...message }: ChatMessage, viewer: Member): boolean {
  if (message.private || (message.said && cause.member.id === viewer.id)) return true;
  return viewer.moderator === true && cause.place.guild !== undefined;
}

function messageView(message: ChatMessage, viewer: Member): MessageView {
  const { id, at, cause, thinking, content, embeds, components } = message;
  return {
    id,
    at,
    thinking,
    content,
    embeds,
    components,
    by: message.followUp ? undefined : cause.member.id,
    typed: cause.typed,
    repliesTo: message.repliesTo,
    said: message.said === true,
    private: message.private,
    deletable: mayDelete(message, viewer),
    mentionsMe: new RegExp(`<@!?${viewer.id}>`).test(content),
    pingedMe: message.pinged.includes(viewer.id),
    files: message.files.map(({ name, bytes, description }) => ({ name, size: bytes.length, description })),
  };
}

/** Tells a page what has changed since it last asked. */
export class Feed {
  readonly #discord: StandIn;
  /** Tells this run's cursors from those of a tab left open since an earlier one. */
  readonly #run = crypto.randomUUID();
  /** The revision at which each message was last made, edited or deleted. */
  readonly #changed = new Map<string, number>();
  /** `place:person`, for each ping that its person has not acted on. */
  readonly #unanswered = new Set<string>();
  #revision = 0;

  constructor(discord: StandIn) {
    this.#discord = discord;
    discord.chat.watch(({ id, cause, pinged }) => {
      if (!this.#changed.has(id))
        for (const person of pinged) this.#unanswered.add(`${cause.place.id}:${person}`);
      this.#changed.set(id, ++this.#revision);
    });
  }

  acted(member: Member, place: Place): void {
    if (this.#unanswered.delete(`${place.id}:${member.id}`)) this.#revision++;
  }

  clockMoved(): void {
    this.#revision++;
  }

  /** Missing if nothing has changed. Without a cursor from this run, it holds everything. */
  since(cursor: string, viewer: Member, place: Place, ahead: number): Update | undefined {
    const [run, revision] = cursor.split(":");
    const known = run === this.#run ? Number(revision) : undefined;
    if (known === this.#revision) return undefined;
    const isNew = (id: string): boolean => (this.#changed.get(id) ?? 0) > (known ?? 0);
    const seen = this.#discord.chat.seen(place, viewer);
    const present = new Set(seen.map(({ id }) => id));
    const { commands } = this.#discord.application;
    const setting = {
      me: viewer.id,
      place: place.id,
      people: this.#people(place),
      places: Object.values(PLACES).map(({ id, name }) => ({ id, name })),
      commands: commands.filter(({ type }) => type !== USER_COMMAND),
      userCommands: commands.filter(({ type }) => type === USER_COMMAND),
    };
    return {
      cursor: `${this.#run}:${this.#revision}`,
      ahead,
      pinged: peopleIn(place).flatMap(({ id }) => (this.#unanswered.has(`${place.id}:${id}`) ? [id] : [])),
      setting: known === undefined ? setting : undefined,
      changed: seen.filter(({ id }) => isNew(id)).map((message) => messageView(message, viewer)),
      gone:
        known === undefined ? [] : [...this.#changed.keys()].filter((id) => isNew(id) && !present.has(id)),
    };
  }

  #people(place: Place): PersonView[] {
    return this.#discord.members.map((member) => ({
      id: member.id,
      name: shownName(member, place),
      username: member.username,
      moderator: member.moderator === true && place.guild !== undefined,
      managesServer: member.managesServer === true && place.guild !== undefined,
      bot: member.bot === true,
      present: !CROWD.includes(member) && (place.members?.includes(member.id) ?? true),
    }));
  }
}
