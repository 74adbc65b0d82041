import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Spelen, uitleg, resultaten, privacy en instellingen",
  subcommands: {
    play: {
      description: "Kies een spel en vrienden, zonder te typen",
      inHelp: null,
    },
    daily: {
      description: "Vijf beurten, één keer per dag, met dezelfde stenen voor iedereen hier",
      inHelp: null,
    },
    help: { description: "De spellen, en hoe je er een start", inHelp: null },
    stats: {
      description: "Zeges, reeksen, beste worpen en dobbelstenen in deze server",
      inHelp: "zeges, reeksen en worpen",
      player: "Van wie je de statistieken wilt zien; standaard van jezelf",
    },
    leaderboard: {
      description: "De top tien van deze server, op zeges boven verwachting",
      inHelp: "de top tien",
      game: "Standaard alle spellen",
      period: "Standaard deze maand",
    },
    champions: {
      description: "Toernooikampioenen, en de koploper van elke afgelopen maand",
      inHelp: "eerdere winnaars",
    },
    privacy: {
      description: "Wat er wordt bewaard, je gegevens downloaden of wissen, en tags uitzetten",
      server: "Het ID van een server die je hebt verlaten, of een link naar een bericht daar",
      inHelp: "je gegevens en tags",
    },
    settings: {
      description: "Bekijk de instellingen van deze server, of wijzig ze als je de server mag beheren",
      inHelp: "hoe er hier wordt gespeeld",
    },
    records: {
      description: "Gegevens van deze server opslaan, terugzetten of wissen, met Server beheren",
      inHelp: "back-ups, voor beheerders",
      restore: "Een back-up die de gegevens van deze server vervangt",
      remove: "Van wie je de gegevens wist; plak de id van wie vertrokken is",
    },
  },
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games, subcommands) => [
    "Start een spel, tag je vrienden en laat de dobbelstenen rollen.",
    "### Spellen",
    ...games,
    "`/dice daily`\nVijf beurten per dag, dezelfde stenen voor iedereen.",
    "### Speelwijzen",
    "Zonder extra woord krijg je een **klassiek** spel: dat speelt zichzelf.",
    "`/mexico live @a` om de beurt, met knoppen",
    "`/mexico slow @a` hetzelfde, maar dagenlang: 24 uur per worp, en vervalt na 14 stille dagen",
    "`/mexico party` een afvalrace voor max. 100",
    "`compact` één kort bericht",
    "`demo` alleen spelers van het huis",
    "`help` de regels van dat spel",
    "`/dice play` start een spel via een menu",
    "### Deze server",
    "Een uitgespeeld spel telt mee als er minstens twee mensen meededen. Van een toernooi met vijf of meer spelers wordt de kampioen bewaard.",
    ...subcommands,
  ],
  footer: "Fiches zijn speelgeld. Druk bij een spel op Meer en Controleer om de worpen na te gaan.",
};
