import type { Chips } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, listed, percent } from "./grammar.ts";

export const mexen: Catalogue["mexen"] = {
  help: {
    title: "🌶️ Cómo jugar a Mexen",
    lines: [
      "Se tiran dos dados por turnos. El mayor son las decenas, así que 4 y 5 es **54**. Los dobles son centenas, así que 4 y 4 es **400**.",
      "Quien abre tira hasta tres veces, y nadie puede usar más tiradas que quien abrió. Solo cuenta la última.",
      "La tirada más baja paga la apuesta y abre la ronda siguiente. Quienes empatan abajo tiran una vez más. Gana quien conserve fichas hasta el final.",
      "### De mejor a peor",
      "🥇 **21**, llamado México",
      "🥈 Los dobles, de **600** a **100**",
      "🥉 El resto, de **65** a **32**",
      "### En la mesa",
      "Puedes **guardar** un 1 o un 2 y tirar el otro dado, pero no guardar el mismo dado dos veces seguidas.",
      "Un **31** no cuenta: los dados recién tirados se tiran otra vez, sin gastar tirada.",
      "Un **21** termina tu turno y, fuera de un desempate, suma una apuesta a lo que paga quien pierde. No cambia quién abre.",
      "### Prueba",
      "`/mexico mexen @a` entrada 25, apuesta 5",
      "`/mexico 15 5 mexen slow @a` durante días",
      "`/dice settings mexico:mexen` lo convierte en el México en vivo de este servidor",
      "`/mexico pub @a` reglas de bar, sea cual sea el ajuste",
    ],
    footer: "La entrada debe ser múltiplo de la apuesta. Las fichas no son dinero real.",
  },
  scoring:
    "Mexen: 21 le gana a todo; siguen los dobles, de 600 a 100, y luego de 65 a 32. Paga la tirada más baja.",
  raised: (chips: Chips): string => `💰 **Quien pierda paga ${amount(chips)}**: cada 21 suma una apuesta`,
  paysRaised: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} paga ${amount(chips)} (subida por el 21) · pozo ${amount(pot)}`,
  thrownAgain: (names: readonly string[]): string =>
    `-# 🔁 El 31 no cuenta: tirada repetida para ${listed(names)}`,
  throwBoth: "tirar los dos",
  hint: (best: string, risk: number, others: readonly string[]): string =>
    `Lo mejor es ${best}: tienes ${percent(risk)} de probabilidad de pagar, frente a ${listed(others)}.`,
  otherMove: (move: string, risk: number): string => `${percent(risk)} (${move})`,
};
