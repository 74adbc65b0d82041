import type { Command, Embed, Row } from "../standin/forms.ts";

/** What the server tells the page. It is one person's view of one place. */
export interface View {
  readonly people: readonly PersonView[];
  readonly places: readonly { readonly id: string; readonly name: string }[];
  readonly commands: readonly Command[];
  readonly messages: readonly MessageView[];
}

export interface PersonView {
  readonly id: string;
  readonly name: string;
  readonly moderator: boolean;
}

export interface MessageView {
  readonly id: string;
  readonly at: number;
  /** Who caused it, unless it follows up an earlier message. */
  readonly by?: string;
  readonly typed?: string;
  readonly private: boolean;
  readonly thinking: boolean;
  readonly pingsMe: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly files: readonly { readonly name: string; readonly size: number }[];
}
