import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const answers: Catalogue["answers"] = {
  noRounds: "Es wurde noch keine Runde gespielt.",
  rounds: (rounds) => `📜 ${counted(rounds, "Runde", "Runden")}.`,
  roundsSoFar: (rounds) => `📜 Bisher ${counted(rounds, "Runde", "Runden")}.`,
  verifyTitle: "🔏 Würfel prüfen",
  verifyIntro:
    "Jeder Wurf stammt aus einem geheimen Seed, der vor Runde 1 gezogen wird. Sein SHA-256, der Prüfwert, steht mit seinen ersten 12 Stellen in der ersten Nachricht.",
  commitment: "**Prüfwert**",
  seed: "**Seed**",
  replay: "**Spiel es nach**, in einer Kopie von Dice Cup",
  replayFromFile: "**Spiel es nach**, in einer Kopie von Dice Cup mit dem Befehl aus der Datei.",
  seedLater: "Drück nach dem Ergebnis noch mal auf „Prüfen“, dann bekommst du den Seed.",
  whatItProves:
    "Wenn du dir den Prüfwert notiert hast, beweist der Seed, dass die Würfel vor Runde 1 feststanden und " +
    "niemand sie danach verändert hat. Wer diesen Bot betreibt, könnte sie trotzdem ausgesucht oder vorher gekannt haben.",
  method:
    "Block i ist HMAC-SHA256(Seed, i als Dezimalzahl), ab 0. Jedes Byte unter 252 ergibt die Augenzahl Byte % 6 + 1, " +
    "Platz für Platz, von links nach rechts.",
};
