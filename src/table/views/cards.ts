import { type Card, dotted, placed } from "../../cards.ts";
import { compose, type Parts } from "../../discord/compose.ts";
import { escapeName, mention } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import { inWholePercents } from "../../engine/chance.ts";
import { commitment } from "../../engine/dice.ts";
import type { Round } from "../../engine/rules.ts";
import { gameNamed } from "../../games/list.ts";
import type { Age } from "../../games/variant.ts";
import { at } from "../../util.ts";
import { chancesAfter, comebackOf, hasOdds } from "../flow/classic.ts";
import { type Lobby, matchOf, namesOf, type Series, winnersOf } from "../flow/game.ts";
import { awaited } from "../flow/lobby.ts";
import { hasPressed } from "../flow/party.ts";
import { seriesAfter, seriesWins } from "../flow/sequel.ts";
import { CHART_FILE, describeChart } from "./chart.ts";
import { bestPlayLines } from "./review.ts";
import { MODE_VIEWS, type Scene } from "./scene.ts";

// The cards that classic and live games share: the opening, a round and the result.

/** Verify gives them all, during the game too. */
const COMMITMENT_DIGITS_SHOWN = 12;

function seriesLines({ game, text }: Scene, series: Series): string[] {
  // Friends who are invited to a rematch have their wins before they have a seat.
  const everyone = [...game.seats, ...(game.stage.name === "lobby" ? awaited(game, game.stage) : [])];
  const names = namesOf(everyone, text).map(escapeName);
  const wins = everyone.map((seat) => seriesWins(series, seat));
  const scores = placed(wins)
    .filter(({ seat }) => at(wins, seat) > 0 || wins.length === 2)
    .map(({ seat }) => `${at(names, seat)} **${at(wins, seat)}**`);
  return game.series.games > 0 && scores.length > 0 ? [text.table.series(dotted(...scores))] : [];
}

/** The stakes, the seats and the scoring, then `more`. */
export function openingCard(scene: Scene, more: readonly string[] = []): Card {
  const { game, gameText, text } = scene;
  const { series } = game;
  const { label, tableLines } = MODE_VIEWS[game.setup.mode];

  return {
    title: dotted(
      `🎲 ${gameText.title}`,
      label(text),
      series.games > 0 && text.table.gameNumber(series.games + 1),
    ),
    tone: "opening",
    lines: [
      ...tableLines(scene),
      // Once the result gives the new score, the old one would only confuse.
      ...(game.stage.name === "finished" ? [] : seriesLines(scene, series)),
      `-# ${gameText.scoring}`,
      ...(game.leftOut > 0 ? [`🔕 ${text.table.leftOut(game.leftOut)}`] : []),
      ...more,
    ],
    footer: text.table.commitment(commitment(game.seed).slice(0, COMMITMENT_DIGITS_SHOWN)),
  };
}

export function roundCard({ game, variant, format }: Scene, index: number, age: Age): Card {
  const chances =
    age === "newest" && hasOdds(game) ? inWholePercents(chancesAfter(game, index + 1)) : undefined;
  const card = variant.view.roundCard(
    at(matchOf(game).rounds, index),
    game.setup.stakes,
    format,
    age,
    chances,
  );
  return chances ? { ...card, footer: format.text.table.chanceKey } : card;
}

export function roundLine({ variant, format }: Scene, round: Round): string {
  return `**${round.number}** · ${variant.view.roundLine(round, format)}`;
}

function comebackLines({ game, format, text }: Scene): string[] {
  const comeback = comebackOf(game);
  return comeback ? [text.table.comeback(format.name(comeback.seat), comeback.chance, comeback.round)] : [];
}

function remarkLines({ game: { remark, setup }, format, text }: Scene): string[] {
  if (!remark) return [];
  const name = format.name(remark.seat);
  // A streak runs through all of a game's variants.
  const { title } = gameNamed(setup.game).view.text(text);
  if ("streak" in remark) return [text.table.streak(name, remark.streak, title)];
  return [text.table.rivals(name, remark.ahead, remark.behind, format.name(remark.rival))];
}

/** A reader who has link previews off sees no embeds, so the winner is named outside them too. */
export function winnerLine({ game, format, text }: Scene): string {
  return text.table.winners(winnersOf(game).map(format.name));
}

export function resultCard(scene: Scene): Card {
  const { game, variant, format, text, withChart } = scene;
  const history = [
    ...comebackLines(scene),
    ...bestPlayLines(scene),
    ...seriesLines(scene, seriesAfter(game)),
    ...remarkLines(scene),
  ];
  const byHouse = game.stage.name === "finished" && game.stage.byHouse;
  return {
    tone: "won",
    image: withChart ? { name: CHART_FILE, description: describeChart(scene) } : undefined,

    lines: [
      `## 🏆 ${text.table.won(winnersOf(game).map(format.name))}`,
      ...variant.view.standings(matchOf(game).rounds, game.setup.stakes, format),
      ...(history.length > 0 ? ["", ...history] : []),
      ...(byHouse ? [text.board.houseFinished] : []),
      ...(winnersOf(game).every((seat) => hasPressed(game, seat)) ? [] : [text.party.noTitle]),
    ],
  };
}

/** What stands above a lobby's cards. Nobody who has declined or left is invited any longer. */
export function invitation({ game, text }: Scene, { leavers }: Lobby): Parts {
  const pings = game.pinged.filter((id) => !leavers.includes(id));
  const invited = pings.length > 0 ? [text.lobby.invited(pings.map(mention).join(" "))] : [];
  return { content: [...invited, text.table.previewsOff].join("\n"), pings };
}

/** For when Discord refuses a board: it holds nothing that a person wrote. */
export function plainResult({ game, gameText: { title }, text }: Scene): Message {
  const seats = winnersOf(game).map((seat) => seat + 1);
  const result = seats.length > 0 ? text.table.plainWin(title, seats) : text.table.plainCancelled(title);
  return compose({ content: `${result} ${text.table.plainCause}` });
}
