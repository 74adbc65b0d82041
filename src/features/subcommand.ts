import type { Club } from "../club/club.ts";
import { channelOf, type Command, type Press } from "../discord/interaction.ts";
import type { Reply } from "../discord/reply.ts";
import type { Context } from "../handlers/reply.ts";
import type { Catalogue } from "../text/languages.ts";

export type Phrase = (text: Catalogue) => string;

export interface Choice {
  readonly value: string;
  /** A plain string is the same in every language. */
  readonly label: string | Phrase;
}

/** Plain data, because the Worker must not load discord.js. Any option may be left out. */
export type Option = { readonly description: Phrase } & (
  | { readonly kind: "user" | "attachment" }
  | {
      readonly kind: "string";
      readonly choices?: readonly Choice[];
      /** What to offer while it is being typed. */
      readonly suggest?: (typed: string) => readonly string[];
    }
  | { readonly kind: "integer"; readonly min: number; readonly max: number }
);

export interface Call<OptionName extends string> extends Context<Command> {
  /** An option as text, which for a user or an attachment is its id. */
  readonly option: (name: OptionName) => string | undefined;
}

/** A subcommand of `/dice`. `run` is called again if it throws, so it must be safe to repeat. */
export type Subcommand<OptionName extends string = never> = {
  readonly options: Readonly<Record<OptionName, Option>>;
  /** Whether everyone sees a slow answer. Discord must be told before the answer is known. */
  readonly isPublic: boolean;
  /** Takes each press on a component whose id is the subcommand's name, a colon and `action`. */
  readonly press?: (context: Context<Press>, action: string) => Promise<Reply>;
} & (
  | { readonly needsServer: false; readonly run: (call: Call<OptionName>) => Promise<Reply> }
  | {
      readonly needsServer: true;
      readonly inDm: (text: Catalogue) => Reply;
      readonly run: (call: Call<OptionName>, guild: string) => Promise<Reply>;
    }
);

/** The club that keeps the records of this server or DM. */
export function recordsClub({ interaction, env }: Context): DurableObjectStub<Club> {
  return env.CLUBS.getByName(interaction.guild_id ?? channelOf(interaction));
}
