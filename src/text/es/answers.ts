import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const answers: Catalogue["answers"] = {
  noRounds: "Todavía no se ha jugado ninguna ronda.",
  rounds: (rounds: number): string => `📜 ${counted(rounds, "ronda")}.`,
  roundsSoFar: (rounds: number): string => `📜 ${counted(rounds, "ronda")} hasta ahora.`,
  verifyTitle: "🔏 Comprueba los dados",
  verifyIntro:
    "Cada dado sale de una semilla secreta, sorteada antes de la ronda 1. Su SHA-256, el compromiso, tiene sus primeros 12 dígitos en el primer mensaje.",
  commitment: "**Compromiso**",
  seed: "**Semilla**",
  replay: "**Reproduce la partida** en una copia de Dice Cup",
  replayFromFile: "**Reproduce la partida** en una copia de Dice Cup con el comando del archivo.",
  seedLater: "Pulsa Verificar otra vez después del resultado para ver la semilla.",
  whatItProves:
    "Si anotaste el compromiso, la semilla demuestra que los dados estaban fijados antes de la ronda 1 y que " +
    "nadie los cambió con lo que hizo. Aun así, quien administra este bot pudo elegirlos o preverlos.",
  method:
    "El bloque i es HMAC-SHA256(semilla, i en decimal), desde 0. Cada byte menor que 252 da el dado byte % 6 + 1, " +
    "asiento por asiento, de izquierda a derecha.",
};
