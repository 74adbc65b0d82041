import type { Catalogue } from "../catalogue.ts";
import { counted, listed } from "./grammar.ts";

export const party: Catalogue["party"] = {
  mode: "torneo",
  summary:
    "Por eliminación: en cada tanda cae el tercio más bajo. Las últimas cuatro personas juegan la final, con dos vidas cada una.",
  players: (players: number): string => `🎉 **${counted(players, "participante")}**`,
  heading: (players: number, most: number): string =>
    `### 🎉 ${counted(players, "participante")} · lugar para ${most - players} más`,
  starts: (starter: string): string =>
    `Pulsa **Unirme** y los dados hacen el resto. Comienza cuando ${starter} pulse **Iniciar**.`,
  earlierJoiners: (people: number): string => `*y ${people} más*`,

  heatOf: (players: number): string => `Tanda de ${players}`,
  mexicoFor: (names: readonly string[], more: number): string =>
    `🌶️ ¡**México** para ${listed(more > 0 ? [...names, `${more} más`] : names)}!`,
  outOn: (score: number): string => `### 💥 Fuera con ${score} o peor`,
  outOnExactly: (score: number): string => `### 💥 Fuera con ${score}`,
  nobodyOut: "### 🔁 Nadie queda fuera\nDemasiados empates en la tirada más baja.",
  left: (players: number): string => `### ✅ Quedan ${players}`,
  finalists: "### 🏁 Pasan a la final",
  final: "La final",
  lives: (lives: number): string => counted(lives, "vida"),
  losesLife: (name: string): string => `💔 ${name} pierde una vida`,
  championOf: (players: number): string => `🎉 Primer puesto entre **${counted(players, "participante")}**`,
  championPing: (tag: string): string => `🏆 ${tag}, ¡ganaste el torneo!`,

  yourThrows: "Tus tiradas",
  noThrowsYet: "La primera ronda está a punto de jugarse.",
  youAreOut: "💥 fuera",
  youLostALife: "💔 una vida menos",
  full: (players: number): string => `### 🎉 ${counted(players, "participante")} · el torneo está lleno`,
  help: {
    title: "🎉 Cómo se juega un torneo de México",
    lines: [
      "Un torneo de 2 a 100 personas. Pulsa **Unirme** y los dados hacen el resto.",
      "### Tandas",
      "Cada persona tira dos dados una vez, y cae el tercio más bajo. Quienes empatan a ambos lados del corte siguen.",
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
};
