import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const answers: Catalogue["answers"] = {
  noRounds: "Er is nog geen ronde gespeeld.",
  rounds: (rounds) => `📜 ${counted(rounds, "ronde", "rondes")}.`,
  roundsSoFar: (rounds) => `📜 ${counted(rounds, "ronde", "rondes")} tot nu toe.`,
  verifyTitle: "🔏 Controleer de dobbelstenen",
  verifyIntro:
    "Elke worp komt uit een geheime seed, getrokken vóór ronde 1. De SHA-256 ervan, de vingerafdruk, staat met de eerste 12 tekens in het eerste bericht.",
  commitment: "**Vingerafdruk**",
  seed: "**Seed**",
  replay: "**Speel het na** in een kopie van Dice Cup",
  replayFromFile: "**Speel het na** in een kopie van Dice Cup met het commando in het bestand.",
  seedLater: "Druk na de uitslag opnieuw op Controleer om de seed te krijgen.",
  whatItProves:
    "Als je de vingerafdruk hebt genoteerd, bewijst de seed dat de worpen vóór ronde 1 vastlagen en dat niemand " +
    "er iets aan heeft veranderd. Wie deze bot beheert, kan ze nog wel hebben gekozen of vooraf hebben gekend.",
  method:
    "Blok i is HMAC-SHA256(seed, i als decimaal getal), vanaf 0. Elke byte onder 252 geeft een steen met byte % 6 + 1 ogen, " +
    "speler voor speler, van links naar rechts.",
};
