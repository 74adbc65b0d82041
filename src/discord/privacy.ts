import type { Card } from "../games/game.ts";
import { type Drawn, drawButton, row, type Style } from "./buttons.ts";
import { type Message, message } from "./message.ts";

const CHOICES = ["ask", "delete", "keep", "tags-off", "tags-on"] as const;
export type PrivacyChoice = (typeof CHOICES)[number];

/** These buttons name nobody: they act for whoever presses them. */
export function readPrivacyButton(id: string): PrivacyChoice | undefined {
  return CHOICES.find((choice) => id === `privacy:${choice}`);
}

function button(choice: PrivacyChoice, label: string, style?: Style): Drawn {
  return drawButton(`privacy:${choice}`, label, style);
}

const STORED: Card = {
  title: "🔐 What Dice Cup stores",
  tone: "opening",
  lines: [
    "**Games:** the players' ids and names, the dice and the moves, for 30 days.",
    "**Records:** your id, latest name, results and dice counts in a server, until you delete them.",
    "**Start limits:** who started a game, where and when, for up to 2 hours.",
    "**Your choices here:** your id while tags are off, and for 31 days after a deletion.",
    "It cannot read your messages.",
  ],
};

export function privacyInDm(): Message {
  const lines = [
    ...STORED.lines,
    "",
    "DMs have no records. To delete yours or turn off tags, use `/dice privacy` in that server.",
  ];
  return message({ cards: [{ ...STORED, lines }] });
}

export function privacyPanel(taggable: boolean, deleted: boolean = false): Message {
  const lines = [
    ...STORED.lines,
    "### In this server",
    taggable
      ? "🔔 Others can tag you into games."
      : "🔕 Others cannot tag you into games. You can still start or join one.",
    ...(deleted ? ["🗑️ **Your records are deleted.**"] : []),
  ];
  const tags = taggable
    ? button("tags-off", "Don't let others tag me")
    : button("tags-on", "Let others tag me");
  return message({
    cards: [{ ...STORED, lines }],
    rows: [row([button("ask", "Delete my records", "danger")]), row([tags])],
  });
}

/** Keep comes first, so that a double tap on Delete lands on it. */
export function deletionQuestion(): Message {
  const lines = [
    "This removes you from this server's stats, leaderboards and head-to-heads. It cannot be undone.",
  ];
  return message({
    cards: [{ title: "Delete your records?", lines, tone: "out" }],
    rows: [row([button("keep", "No, keep my records"), button("delete", "Yes, delete", "danger")])],
  });
}
