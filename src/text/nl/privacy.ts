import type { Catalogue } from "../catalogue.ts";

export const privacy: Catalogue["privacy"] = {
  title: "🔐 Wat Dice Cup bewaart",
  stored: [
    "**Spellen:** de ID's en namen van de spelers, de worpen, de zetten en keuzes, welke je zelf of met een tip deed, en de laatste tien keer dat er op een knop is gedrukt, tot 30 dagen na afloop. Een langzaam spel kan 90 dagen duren.",
    "**Resultaten:** je ID, laatste naam, uitslagen, finales, titels en aantallen gegooide ogen in een server, tot je ze wist.",
    "**Dagspel:** je zetten tot de dag sluit, en je totalen, reeks en overwinningen tot je ze wist.",
    "**Limieten:** wie waar en wanneer een spel startte, wie het pingde, en hoeveel van de daglimieten je hebt gebruikt, maximaal 26 uur lang.",
    "**Je keuzes hier:** je ID zolang tags uit staan, en tot 121 dagen na het wissen.",
    "**Beheerders** kunnen resultaten verwijderen, of een back-up bewaren waar jouw wissen niet bij komt.",
    "Als je meedoet, mag het spel je pingen, ook met tags uit: bij je beurt, bij de uitslag van een meerdaags spel, als een toernooi begint en als je het wint.",
    "Dice Cup kan je berichten niet lezen.",
  ],
  inDm: "Een privégesprek bewaart alleen het dagspel en vergeet het na 60 dagen zonder poging. Gebruik `/dice privacy` in een server voor de resultaten en tags daar.",
  inServer: "### In deze server",
  tagsAreOn: "🔔 Anderen kunnen je taggen voor een spel.",
  tagsAreOff:
    "🔕 Anderen kunnen je niet taggen voor een spel. Je kunt er nog wel zelf een starten of meedoen.",
  deleted:
    "🗑️ **Je resultaten zijn gewist.** Bij je volgende spel worden ze weer bijgehouden, ook als iemand anders je aan tafel zet met een tag of Revanche. Zet tags uit om dat te voorkomen.",
  question: "Je resultaten wissen?",
  warning:
    "Je verdwijnt dan uit de statistieken, ranglijsten, kampioenen en onderlinge standen van de server, en staat tot volgende maand in geen ranglijst. Dit kun je niet ongedaan maken.",
  buttons: {
    download: "Download mijn gegevens",
    ask: "Wis mijn resultaten",
    keep: "Nee, bewaar ze",
    delete: "Ja, wissen",
    "tags-off": "Niemand mag me taggen",
    "tags-on": "Anderen mogen me taggen",
    back: "Terug",
  },
  warningInDm:
    "Dit haalt je met je reeks uit de ranglijsten van het dagspel in dit gesprek. Het kan niet ongedaan worden gemaakt.",
  deletedInDm: "🗑️ **Je resultaten in dit gesprek zijn gewist.**",
  inServerWithId: (id: string): string => `### In server ${id}`,
  recordThere: "Je hebt daar resultaten.",
  noRecordThere: "Je hebt daar geen resultaten. Verwachtte je die wel, controleer dan het ID.",
  deletedThere: "🗑️ **Je resultaten daar zijn gewist.**",
  download: "📄 Hier zijn je gegevens. De spellen zelf staan er niet in: elk heeft zijn verslag.",
  nothingToDownload: "Er zijn geen gegevens van je om te downloaden.",
};
