import { type Lobby, seatOf } from "../sitting/sitting.ts";
import { tableRow } from "./buttons.ts";
import { openingCard, type Scene } from "./cards.ts";
import { countdown, escapeName, mention } from "./markdown.ts";
import { type Message, message } from "./message.ts";

export function lobbyMessage(scene: Scene, { invited, next }: Lobby): Message {
  const { table, sitting, game } = scene;
  const starter = escapeName(sitting.starter.name);
  const awaited = invited.filter(({ id }) => seatOf(sitting, id) < 0);
  const empty = game.fewestSeats - sitting.seats.length;
  const lines = [
    "### 🪑 Take a seat",
    `Anyone can **Join**. It starts when ${starter} presses **Start**${awaited.length > 0 ? ", or when all who are invited have joined" : ""}.`,
    ...(awaited.length > 0
      ? [`⏳ Waiting for ${awaited.map(({ name }) => escapeName(name) || "a friend").join(" · ")}`]
      : []),
    `-# ${empty > 0 ? `House players fill the table to ${game.fewestSeats}. ` : ""}Closes ${countdown(next)}.`,
  ];
  const tags = sitting.pinged.map(mention).join(" ");
  return message({
    content: tags && `${tags} you are invited to play!`,
    pings: sitting.pinged,
    cards: [openingCard(scene, []), { lines, tone: "turn" }],
    rows: [tableRow(table, ["join", "leave"]), tableRow(table, ["start", "bot", "cancel"])],
  });
}
