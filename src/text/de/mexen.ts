import type { Chips } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, listed, percent } from "./grammar.ts";

export const mexen: Catalogue["mexen"] = {
  help: {
    title: "🌶️ So geht Mexen",
    lines: [
      "Ihr würfelt reihum mit zwei Würfeln. Der höhere ist der Zehner, 4 und 5 ist also **54**. Päsche sind Hunderter, 4 und 4 ist also **400**.",
      "Wer vorlegt, würfelt bis zu dreimal, die anderen dann höchstens genauso oft. Nur der letzte Wurf zählt.",
      "Der niedrigste Wurf zahlt den Einsatz und legt als Nächstes vor. Bei Gleichstand würfeln die Niedrigsten je einmal. Wer zuletzt noch Chips hat, gewinnt.",
      "### Von hoch nach niedrig",
      "🥇 **21**, genannt Mexico",
      "🥈 Päsche, von **600** bis **100**",
      "🥉 Der Rest, von **65** bis **32**",
      "### Am Tisch",
      "Du darfst eine 1 oder 2 **halten** und den anderen Würfel werfen, aber nicht denselben Würfel zweimal in Folge halten.",
      "Eine **31** zählt nicht: Die eben geworfenen Würfel fallen noch mal, ohne dass es einen Wurf kostet.",
      "Eine **21** beendet deinen Zug und kostet den Verlierer einen Einsatz mehr, außer im Stechen. Das Vorlegen geht nicht weiter.",
      "### Probier mal",
      "`/mexico mexen @a` Buy-in 25, Einsatz 5",
      "`/mexico 15 5 mexen slow @a` über Tage",
      "`/dice settings mexico:mexen` macht es zum Live-Mexico dieses Servers",
      "`/mexico pub @a` Kneipenregeln, egal was eingestellt ist",
    ],
    footer: "Der Buy-in muss ein Vielfaches des Einsatzes sein. Chips sind Spielgeld.",
  },
  scoring: "Mexen: 21 schlägt alles, dann Päsche von 600 bis 100, dann 65 bis 32. Der niedrigste Wurf zahlt.",
  raised: (chips: Chips): string => `💰 **Wer verliert, zahlt ${amount(chips)}**: je 21 ein Einsatz mehr`,
  paysRaised: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} zahlt ${amount(chips)} (durch 21 erhöht) · Pott ${amount(pot)}`,
  thrownAgain: (names: readonly string[]): string => `-# 🔁 31 zählt nicht: neuer Wurf für ${listed(names)}`,
  throwBoth: "beide würfeln",
  hint: (best: string, risk: number, others: readonly string[]): string =>
    `Am besten ${best}: Dein Risiko zu zahlen beträgt ${percent(risk)}, sonst ${listed(others)}.`,
  otherMove: (move: string, risk: number): string => `${percent(risk)} (${move})`,
};
