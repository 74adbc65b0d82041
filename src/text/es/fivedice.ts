import type { Catalogue } from "../catalogue.ts";
import type { Die } from "../../engine/dice.ts";
import { counted, grouped, listed, oneDecimal, percent } from "./grammar.ts";

const help: Catalogue["fiveDice"]["help"] = {
  title: "🎲 Cómo jugar a Cinco Dados",
  lines: [
    "Cada participante tira cinco dados y suma los puntos a su total.",
    "La partida termina al final de la ronda en la que alguien llega a la meta. Gana el total más alto.",
    "### Puntos",
    "Cinco iguales: **50**",
    "Full: **25**",
    "Trío o póker: **la suma de los cinco**",
    "Lo demás, incluso escaleras: **0**",
    "### En vivo: guardando dados",
    "Tienes hasta tres tiradas por turno. Toca los dados para guardarlos y luego tira el resto o plántate. El botón **Guarda** guarda y tira con un solo toque.",
    "### Prueba",
    "`/fivedice` carrera a 200",
    "`/fivedice 100` una carrera más corta",
    "`/fivedice @a @b` con tu gente",
    "`/fivedice live @a` por turnos, con botones",
    "`/fivedice slow @a` igual, durante días: 24 horas por tirada, y se cancela tras 14 días sin jugar",
    "`/fivedice compact` un solo mensaje corto",
    "`/fivedice demo` mira jugar a la casa",
  ],
  footer:
    "La meta va de 10 a 1000. Los bots de la casa completan la mesa hasta cinco en una partida clásica y hasta dos en vivo.",
};

export const fiveDice: Catalogue["fiveDice"] = {
  title: "Cinco Dados",
  description: "Cinco dados y una carrera a 200 puntos",
  optionHint: "100 @alguien (meta, rivales). También: live, slow, compact, demo, help",
  summary: "`/fivedice @a`\nCinco dados y una carrera a 200.",
  help,
  scoring: "Cinco iguales valen 50; un full, 25; un trío o un póker, la suma de los dados; lo demás, 0.",
  hands: {
    "five of a kind": "cinco iguales",
    "full house": "full",
    "four of a kind": "póker",
    "three of a kind": "trío",
    nothing: "nada",
  },
  shortHands: {
    "five of a kind": "5 iguales",
    "full house": "full",
    "four of a kind": "póker",
    "three of a kind": "trío",
  },

  stakes: (target: number): string => `Carrera a **${grouped(target)}** puntos`,
  luckyHeadline: "¡Cinco iguales!",
  fiveOfAKindFor: (names: readonly string[]): string => `### 🔥 ¡Cinco iguales para ${listed(names)}!`,
  nobodyScored: "-# Nadie sumó puntos.",
  takesLead: (name: string): string => `👑 **${name} toma la delantera**`,
  finalScore: (points: number, rounds: number): string =>
    `🏁 **${grouped(points)}** puntos en ${counted(rounds, "ronda")}`,

  lastRound: (total: number, name: string, needed: number): string =>
    `🎯 **¡Última ronda!** Supera **${total}** (${name}): necesitas ${needed}`,
  behind: (target: number, name: string, gap: number): string =>
    `🎯 Meta **${target}**: vas ${gap} por detrás de ${name}`,
  firstTo: (target: number, total: number): string => `🎯 La meta es **${target}**: llevas ${total}`,
  worth: (points: number, hand: string): string => `Vale **${points}**: ${hand}`,
  worthNothing: "Por ahora vale **0**",
  howToHold: "🔓 Toca un número para guardar ese dado",
  keep: (dice: readonly Die[]): string => `Guarda ${dice.join(" ")}`,
  lastTurn: "-# Turno anterior",
  holding: (dice: string): string => `🔒 Guardas ${dice}`,
  hintStand: (points: number, chance: number): string =>
    `Plántate con ${points}: tienes ${percent(chance)} de probabilidad de ganar.`,
  hintThrow: (kept: readonly Die[], points: number, chance: number): string =>
    kept.length > 0
      ? `Guarda ${kept.join(" ")} y tira el resto: tienes ${percent(chance)} de probabilidad de ganar, y el turno da ${oneDecimal(points)} puntos en promedio.`
      : `Tira los cinco: tienes ${percent(chance)} de probabilidad de ganar, y el turno da ${oneDecimal(points)} puntos en promedio.`,
};
