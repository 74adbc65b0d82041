import type { Catalogue } from "../catalogue.ts";

export const backup: Catalogue["backup"] = {
  title: "🗄️ De gegevens van deze server",
  lines: [
    "**Back-up maken** geeft je één bestand met statistieken, kampioenen, dagstanden, instellingen en tagkeuzes.",
    "`/dice records restore:` zet zo'n bestand terug, ook op een nieuwe installatie.",
    "`/dice records remove:` wist de gegevens van één persoon. Plak de id van wie vertrokken is.",
  ],
  buttons: {
    backup: "Back-up maken",
    ask: "Alles wissen",
    cancel: "Nee, laat maar",
    erase: "Ja, alles wissen",
    restore: "Ja, terugzetten",
    remove: "Ja, wissen",
  },
  unchanged: "Er is niets veranderd.",
  saved:
    "💾 Hier is de back-up. Download hem nu, want dit bericht blijft niet staan. Er staan id's en namen in, dus houd hem privé.",
  eraseQuestion: "De gegevens van iedereen wissen?",
  eraseWarning:
    "Dit leegt de statistieken, ranglijsten, kampioenen en dagstanden. Instellingen en tagkeuzes blijven. Alleen een back-up maakt het ongedaan; op een heel grote server pas morgen of door een andere beheerder.",
  erased: "🗑️ De gegevens van deze server zijn gewist.",
  restoreQuestion: "Deze back-up terugzetten?",
  file: (date: string, players: string, kilobytes: string): string =>
    `Gemaakt: **${date}**\nSpelers: **${players}**\nGrootte: **${kilobytes} KB**`,
  restoreWarning:
    "Hij vervangt de statistieken, kampioenen, dagstanden en instellingen van deze server, dus latere spellen tellen niet meer mee. Heeft iemand sindsdien gegevens gewist of tags uitgezet, dan blijft dat zo.",
  restored: "✅ De back-up is teruggezet.",
  removeQuestion: "De gegevens van deze persoon wissen?",
  removeWarning: (person: string): string =>
    `Dit haalt ${person} uit de statistieken, ranglijsten, kampioenen en onderlinge standen, alsof die zelf alles had gewist. Een back-up maakt dit niet ongedaan.`,
  removed: (person: string): string => `🗑️ De gegevens van ${person} zijn gewist.`,
  noRecord: (person: string): string => `${person} heeft geen gegevens op deze server.`,
};
