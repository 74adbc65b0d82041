import type { Catalogue } from "../catalogue.ts";
import { type Chips, ONE_CHIP } from "../../engine/chips.ts";
import { amount, counted, listed, percent } from "./grammar.ts";

const help: Catalogue["mexico"]["help"] = {
  title: "🌶️ Cómo jugar a México",
  lines: [
    "Cada participante tira dos dados. El más alto marca las decenas, así que 4 y 5 es **54**.",
    "La tirada más baja paga la apuesta al pozo. Sin fichas quedas fuera, y gana quien quede al final.",
    "Si hay empate en la tirada más baja, quienes empataron vuelven a tirar.",
    "### De mejor a peor",
    "🥇 **21**, llamado México",
    "🥈 Los dobles, de **66** a **11**",
    "🥉 El resto, de **65** a **31**",
    "### En vivo: reglas de bar",
    "Quien abre tira hasta tres veces, y nadie puede usar más tiradas que quien abrió. Solo cuenta la última.",
    "Si quien abre saca 21, la apuesta se duplica y pasa a abrir la siguiente persona. Quien pierde abre la próxima ronda.",
    "### Prueba",
    "`/mexico` entrada 25, apuesta 5",
    "`/mexico 10 5` entrada 10, apuesta 5",
    "`/mexico 10 5 @a @b` con tu gente",
    "`/mexico live @a` por turnos, con botones",
    "`/mexico slow @a` igual, durante días: 24 horas por tirada, y se cancela tras 14 días sin jugar",
    "`/mexico mexen @a` en vivo, y puedes guardar un 1 o un 2",
    "`/mexico pub @a` reglas de bar, incluso donde live es Mexen",
    "`/mexico party` un torneo de hasta 100",
    "`/mexico compact` un solo mensaje corto",
    "`/mexico demo` mira jugar a la casa",
  ],
  footer: "La entrada debe ser múltiplo de la apuesta. Las fichas no son dinero real.",
};

export const mexico: Catalogue["mexico"] = {
  title: "México",
  description: "Dos dados: paga la tirada más baja y gana quien conserve fichas hasta el final",
  optionHint: "10 5 @alguien (entrada, apuesta, rivales). También: live, mexen, slow, compact, demo, help",
  summary:
    "`/mexico 10 5 @a @b`\nDos dados. Paga la tirada más baja; gana quien conserve fichas hasta el final. `10 5` son 10 fichas por cabeza y 5 por cada ronda que pierdas.",
  help,
  scoring:
    "21 es México y le gana a todo; siguen los dobles, de 66 a 11, y luego de 65 a 31. Paga la tirada más baja.",
  hands: { Mexico: "México", double: "dobles" },

  stakes: (buyIn: Chips, bet: Chips): string =>
    `Entrada **${amount(buyIn)}** · apuesta **${amount(bet)}** · ${counted(buyIn / bet, "vida")} por cabeza`,
  chips: (chips: Chips): string => `${amount(chips)} ${chips === ONE_CHIP ? "ficha" : "fichas"}`,
  headlines: { mexico: "¡México!", knockout: "¡Eliminación!", tie: "Empate", tieBreak: "Desempate" },
  mexicoFor: (names: readonly string[]): string => `### 🌶️ ¡México para ${listed(names)}!`,
  tie: "Hay empate. ¡A tirar otra vez!",
  onlyTheyThrow: (names: readonly string[]): string => `Ahora solo tiran ${listed(names)}.`,
  tiedForLowest: "🔁 **Empate en la más baja: una tirada por cabeza**",
  winsRound: (names: readonly string[]): string =>
    `${listed(names)} ${names.length > 1 ? "ganan" : "gana"} esta ronda`,
  pays: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} paga ${amount(chips)} · pozo ${amount(pot)}`,
  paysDouble: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} paga ${amount(chips)} (apuesta doble) · pozo ${amount(pot)}`,
  isOut: (name: string): string => `### 💥 ¡${name} queda fuera!`,
  takesPot: (kept: Chips, pot: Chips, rounds: number): string =>
    `💰 ${amount(kept)} en mano + el pozo de ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "ronda")}`,
  outInRound: (round: number): string => `cayó en la ronda ${round}`,

  leadsOff: (name: string, die: number): string => `-# Abre ${name}, que sacó el dado más alto: ${die}`,
  betAndPot: (bet: Chips, pot: Chips): string => `-# Apuesta ${amount(bet)} · pozo ${amount(pot)}`,
  betDoubled: (bet: Chips): string => `💰 **La apuesta se duplica a ${amount(bet)}**`,
  goals: {
    beat: (score: number, names: readonly string[]): string => `🎯 Supera **${score}** (${listed(names)})`,
    match: (score: number, names: readonly string[]): string => `🎯 Iguala **${score}** (${listed(names)})`,
    level: (score: number, names: readonly string[]): string =>
      `🎯 Empatas con **${score}** (${listed(names)})`,
    beaten: (score: number, names: readonly string[]): string =>
      `✅ Eso supera **${score}** (${listed(names)})`,
  },
  youLead: "🎯 Abres tú: el resto solo tendrá tantas tiradas como uses.",
  hintFirstThrow: (risk: number): string =>
    `Tira: con el mejor juego, tienes ${percent(risk)} de probabilidad de pagar esta ronda.`,
  hintStand: (score: number, standing: number, throwing: number): string =>
    `Plántate con ${score}: tienes ${percent(standing)} de probabilidad de pagar, frente a ${percent(throwing)} si vuelves a tirar.`,
  hintThrow: (score: number, standing: number, throwing: number): string =>
    `Vuelve a tirar: tienes ${percent(throwing)} de probabilidad de pagar, frente a ${percent(standing)} si te plantas con ${score}.`,
  losesRound: (name: string, round: number, lives: number): string =>
    `### 💔 ${name} pierde la ronda ${round}${lives > 1 ? ` y ${lives} vidas` : ""}`,
};
