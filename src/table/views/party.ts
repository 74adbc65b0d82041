import type { Card } from "../../cards.ts";
import { compose, privateReply, refusalReply } from "../../discord/compose.ts";
import { countdown } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { STAND } from "../../games/controls.ts";
import { partyVariantOf } from "../../setup/setup.ts";
import { refuse } from "../../text/refusal.ts";
import { at } from "../../util.ts";
import { endedAt, matchOf, seatOf, type Throwing, winnersOf } from "../flow/game.ts";
import { throwersIn } from "../flow/party.ts";
import { controlButton, type DrawnButton, row } from "./buttons.ts";
import type { Scene } from "./scene.ts";

// A party's open round: the card that everyone sees, and each person's private panel.

const MOST_THROWS_LISTED = 36;

export function openRoundCard({ game, text }: Scene, { dueAt }: Throwing): Card {
  return {
    title: partyVariantOf(game.setup).roundTitle(matchOf(game).state, text),
    lines: [text.party.pressThrow, `-# ${text.lobby.closes(countdown(dueAt))}`],
    tone: "turn",
  };
}

export function partyButton(scene: Scene, name: "throw" | "stand" | "again", label: string): DrawnButton {
  return controlButton(scene, { name, values: [], label, style: name === "stand" ? "go" : "main" });
}

/** The seat's latest throws, and whether it is still in. */
function ownThrowLines({ game, format, text }: Scene, seat: number, most: number): string[] {
  const rounds = matchOf(game).rounds.slice(0, game.roundsShown);
  const isIn = endedAt(game) === undefined && rounds.at(-1)?.tallies[seat] !== 0;
  return [
    ...partyVariantOf(game.setup).ownThrows(rounds, seat, format).slice(-most),
    ...(isIn ? [text.party.stillIn] : []),
    ...(winnersOf(game).includes(seat) ? [text.party.youWon] : []),
  ];
}

/** Someone who is still in keeps a button for the next round, so that they need not scroll back to the board. */
function panel(scene: Scene, seat: number, lines: readonly string[]): Message {
  const { game, text } = scene;
  const goesOn = game.stage.name === "throwing" && at(matchOf(game).state.tallies, seat) > 0;
  return compose({
    content: lines.join("\n") || text.refusals.gameOver(),
    rows: goesOn ? [row([partyButton(scene, "throw", text.party.nextThrow)])] : [],
  });
}

/** What Throw shows. It has no card, so it works with link previews off. */
export function ownRound(scene: Scene, seat: number): Message {
  const { game, format, text } = scene;
  const { stage } = game;
  if (stage.name !== "throwing" || !throwersIn(game).includes(seat))
    return panel(scene, seat, ownThrowLines(scene, seat, 1));
  const { roundTitle, firstThrow } = partyVariantOf(game.setup);
  const { state } = matchOf(game);
  const lines = [
    ...(game.roundsShown > 0
      ? ownThrowLines(scene, seat, 1)
          .slice(0, 1)
          .map((line) => `-# ${line}`)
      : []),
    `**${roundTitle(state, text)}**`,
    ...firstThrow(state, seat, format),
  ];
  // A panel is never edited at the close, so this has to read well in the past too.
  const closes = `-# ⏱️ ${countdown(stage.dueAt)}`;
  const waitingFor = throwersIn(game).length - Object.keys(stage.choices).length;
  const choice = stage.choices[seat];
  if (choice)
    return panel(scene, seat, [
      // What standing risks no longer matters to someone who throws again.
      ...(choice === STAND
        ? [...lines, text.party.youStand]
        : [...lines.slice(0, -1), text.party.youThrowAgain]),
      text.party.waitsFor(waitingFor),
      closes,
    ]);
  return compose({
    content: [...lines, closes].join("\n"),
    rows: [
      row([
        partyButton(scene, "stand", text.buttons.stand),
        partyButton(scene, "again", text.party.throwAgain),
      ]),
    ],
  });
}

/** Once the round that `step` names has closed, this shows how it went, and not yet the next one's dice. */
export function afterChoice(scene: Scene, seat: number, step: number): Message {
  if (step === scene.game.moves.length) return ownRound(scene, seat);
  return panel(scene, seat, [scene.text.party.roundClosed, ...ownThrowLines(scene, seat, 1)]);
}

export function ownThrowsReply(scene: Scene, asker: string): Reply {
  const { game, variant, text } = scene;
  const seat = seatOf(game, asker);
  if (seat < 0 || variant.kind !== "party") return refusalReply(refuse("notInParty"), text);
  if (game.roundsShown === 0) return privateReply({ content: text.party.noThrowsYet });
  return privateReply({
    content: text.table.previewsOff,
    cards: [
      { title: text.party.yourThrows, lines: ownThrowLines(scene, seat, MOST_THROWS_LISTED), tone: "plain" },
    ],
  });
}
