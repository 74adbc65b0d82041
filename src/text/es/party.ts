import type { Catalogue } from "../catalogue.ts";
import { counted, listed, percent } from "./grammar.ts";

export const party: Catalogue["party"] = {
  mode: "torneo",
  summary:
    "Por eliminación: en cada tanda cae el tercio más bajo. Las últimas cuatro personas juegan la final, con dos vidas cada una.",
  players: (players: number): string => `🎉 **${counted(players, "participante")}**`,
  heading: (players: number, most: number): string =>
    `### 🎉 ${counted(players, "participante")} · lugar para ${most - players} más`,
  starts: (starter: string): string => `Pulsa **Unirme**. Comienza cuando ${starter} pulse **Iniciar**.`,
  earlierJoiners: (people: number): string => `*y ${people} más*`,

  heatOf: (players: number): string => `Tanda de ${players}`,
  mexicoFor: (names: readonly string[], more: number): string =>
    `🌶️ ¡**México** para ${listed(more > 0 ? [...names, `${more} más`] : names)}!`,
  outOn: (people: number, line: string): string => `### 💥 ${people} fuera con ${line} o peor`,
  outOnExactly: (people: number, line: string): string => `### 💥 ${people} fuera con ${line}`,
  nobodyOut: "### 🔁 Nadie queda fuera\nDemasiados empates en la tirada más baja.",
  left: (players: number): string => `### ✅ Quedan ${players}`,
  finalists: "### 🏁 Pasan a la final",
  final: "La final",
  lives: (lives: number): string => counted(lives, "vida"),
  losesLife: (name: string): string => `💔 ${name} pierde una vida`,
  championOf: (players: number): string => `🎉 Primer puesto entre **${counted(players, "participante")}**`,
  championPing: (tag: string): string => `🏆 ${tag}, ¡ganaste el torneo!`,

  yourThrows: "Tus tiradas",
  noThrowsYet: "La primera ronda aún no se ha cerrado.",
  youAreOut: "💥 fuera",
  youLostALife: "💔 una vida menos",
  full: (players: number): string => `### 🎉 ${counted(players, "participante")} · el torneo está lleno`,
  help: {
    title: "🎉 Cómo se juega un torneo de México",
    lines: [
      "Un torneo de 2 a 100 personas. Pulsa **Unirme**.",
      "### Tandas",
      "Cada persona tira dos dados, y cae el tercio más bajo. Quienes empatan a ambos lados del corte siguen.",
      "Pulsa **Tirar** y plántate o vuelve a tirar una vez, en 20 segundos. Si no pulsas nada, te plantas.",
      "### La final",
      "Las últimas cuatro personas tienen dos vidas cada una. La tirada más baja de una ronda pierde una, y gana quien queda.",
      "### De mejor a peor",
      "El dado más alto da las decenas, así que 4 y 5 son **54**. **21** gana a todo, luego los dobles de **66** a **11**, y luego de **65** a **31**.",
      "### Prueba",
      "`/mexico party` abre un torneo",
      "`/mexico party @a @b` y avisa a tu gente",
    ],
    footer: "Con cinco o más personas, quien gana recibe un título.",
  },
  saved: (name: string): string => `😅 salvó a ${name}`,
  sank: (name: string): string => `🙈 hundió a ${name}`,
  gaveUp: (name: string, dice: string): string => `-# ${name} volvió a tirar con ${dice}`,
  pressThrow: "Pulsa **Tirar** para ver tus dados. Plántate o vuelve a tirar una vez.",
  riskOut: (risk: number): string => `Si te plantas, tu riesgo de quedar fuera es: **${percent(risk)}**.`,
  riskLife: (risk: number): string => `Si te plantas, tu riesgo de perder una vida es: **${percent(risk)}**.`,
  throwAgain: "Tirar otra vez",
  nextThrow: "Siguiente ronda",
  youStand: "✋ **Te plantas.**",
  youThrowAgain: "🎲 **Vuelves a tirar** al cerrarse la ronda.",
  roundClosed: "Esa ronda ya se cerró.",
  stillIn: "✅ Sigues en juego.",
  youWon: "🏆 ¡Ganaste el torneo!",
  scoring: "21 es México y le gana a todo; siguen los dobles, de 66 a 11, y luego de 65 a 31.",
};
