import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const answers: Catalogue["answers"] = {
  noRounds: "Nenhuma rodada foi jogada ainda.",
  rounds: (rounds) => `📜 ${counted(rounds, "rodada")}.`,
  roundsSoFar: (rounds) => `📜 ${counted(rounds, "rodada")} até agora.`,
  verifyTitle: "🔏 Confira os dados",
  verifyIntro:
    "Todo dado vem de uma semente secreta, sorteada antes da rodada 1. O SHA-256 dela, o compromisso, tem os 12 primeiros dígitos na primeira mensagem.",
  commitment: "**Compromisso**",
  seed: "**Semente**",
  replay: "**Repita a partida** numa cópia do Dice Cup",
  replayFromFile: "**Repita a partida** numa cópia do Dice Cup com o comando do arquivo.",
  seedLater: "Aperte Verificar de novo depois do resultado para ver a semente.",
  whatItProves:
    "Se você anotou o compromisso, a semente prova que os dados estavam definidos antes da rodada 1 e que " +
    "nada do que alguém fez os mudou. Quem hospeda este bot ainda poderia tê-los escolhido ou previsto.",
  method:
    "O bloco i é HMAC-SHA256(semente, i em decimal), a partir de 0. Cada byte menor que 252 dá o dado byte % 6 + 1, " +
    "lugar por lugar, da esquerda para a direita.",
};
