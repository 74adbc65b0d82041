import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Uitleg, resultaten, privacy en instellingen",
  help: "De spellen, en hoe je er een start",
  stats: "Zeges, reeksen, beste worpen en dobbelstenen in deze server",
  statsPlayer: "Van wie je de statistieken wilt zien; standaard van jezelf",
  leaderboard: "De top tien van deze server, op zeges boven verwachting",
  leaderboardGame: "Standaard alle spellen",
  leaderboardPeriod: "Standaard deze maand",
  champions: "Toernooikampioenen, en de koploper van elke afgelopen maand",
  privacy: "Wat er wordt bewaard, je resultaten wissen en tags uitzetten",
  settings: "Bekijk de instellingen van deze server, of wijzig ze als je de server mag beheren",
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games) => [
    "Start een spel, tag je vrienden en laat de dobbelstenen rollen.",
    "### Spellen",
    ...games,
    "### Speelwijzen",
    "Zonder extra woord krijg je een **klassiek** spel: dat speelt zichzelf.",
    "`live` om de beurt, met knoppen",
    "`slow` hetzelfde, maar dagenlang: 24 uur per worp, en vervalt na 14 stille dagen",
    "`/mexico party` een afvalrace voor max. 100",
    "`compact` één kort bericht",
    "`demo` alleen spelers van het huis",
    "`help` de regels van dat spel",
    "### Deze server",
    "Een uitgespeeld spel telt mee als er minstens twee mensen meededen. Van een toernooi met vijf of meer spelers wordt de kampioen bewaard.",
    "`/dice stats` zeges, reeksen en worpen",
    "`/dice leaderboard` de top tien",
    "`/dice champions` eerdere winnaars",
    "`/dice privacy` je gegevens en tags",
    "`/dice settings` hoe er hier wordt gespeeld",
  ],
  footer: "Fiches zijn speelgeld. Druk bij een spel op Controleer om de worpen na te gaan.",
};
