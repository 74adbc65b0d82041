import type { setupRefusals as english } from "../en/refusals-setup.ts";
import { amount, counted, grouped } from "./grammar.ts";

const HOW_TO_TAG = "Pour mentionner quelqu'un, tape @ et choisis son nom dans la liste qui s'affiche.";
const NO_FUNDS = "Fonds insuffisants. Impossible de jouer cette partie.";
const FEWER_LIVES = "Augmente la mise ou baisse la cave.";

export const setupRefusals: typeof english = {
  unknownWord: (word, known) =>
    `Je ne comprends pas «\u00a0${word}\u00a0». Utilise des nombres, des mentions et les mots ${known.join(", ")} ou help.`,
  notATag: (word) => `«\u00a0${word}\u00a0» n'est que du texte, pas une mention. ${HOW_TO_TAG}`,
  groupTagged: () => `Un rôle ou tout un salon ne peut pas prendre place. ${HOW_TO_TAG}`,
  idNotATag: () => `Ce long nombre ressemble à un identifiant, et ce n'est pas une mention. ${HOW_TO_TAG}`,
  botTagged: (names) =>
    `Un compte de bot ne peut pas prendre place, alors retire ${names.map((name) => `«\u00a0${name || "?"}\u00a0»`).join(", ")}. La maison complète la table.`,
  demoWithTags: () => "Dans une démo, seule la maison joue\u00a0: pas de mentions.",
  noParty: () => "Ce jeu n'a pas de mode tournoi (party).",
  partyWithStakes: () => "Un tournoi se joue sans cave ni mise.",
  twoRuleSets: (one: string, other: string): string =>
    `\`${one}\` et \`${other}\` sont des règles différentes, il faut choisir.`,
  partyWithWord: (word: string): string =>
    `Un tournoi est une façon de jouer à part, il ne peut donc pas être «\u00a0${word}\u00a0».`,
  tooManyPartyTags: (most) =>
    `Un tournoi peut mentionner ${most} personnes au plus. Les autres peuvent quand même le rejoindre.`,
  demoLive: () => "Une démo se joue toute seule, donc pas en live.",
  tooManyFriends: () => "Une table a dix places\u00a0: la tienne et neuf pour tes potes.",

  targetRange: (least, most) => `L'objectif est un seul nombre entier, de ${least} à ${most}.`,
  targetHasDecimals: () =>
    "L'objectif est un nombre entier, et un point introduit des décimales. Pour mille, écris 1000.",
  twoAmounts: () => "Indique une cave et une mise\u00a0: deux montants, séparés par un espace.",
  tooManyDecimals: () => "Un montant a deux décimales au plus. Pour mille, écris 1000.",
  buyInTooHigh: (most) => `La cave ne peut pas dépasser ${amount(most)}.`,
  insufficientFunds: () => NO_FUNDS,
  noBet: () => `La mise doit être supérieure à 0. ${NO_FUNDS}`,
  noBuyIn: () => `La cave doit être supérieure à 0. ${NO_FUNDS}`,
  betOverBuyIn: () => `La mise dépasse la cave, qui s'écrit en premier. ${NO_FUNDS}`,
  notAMultiple: (buyIn, bet) =>
    `La cave doit être un multiple de la mise, et ${amount(buyIn)} n'est pas un multiple de ${amount(bet)}. ${NO_FUNDS}`,
  tooManyLives: (lives, most) =>
    `Ça fait ${grouped(lives)} vies à la table, et la limite est de ${grouped(most)}. ${FEWER_LIVES}`,
  tooManyLivesEach: (lives, most) =>
    `Ça fait ${grouped(lives)} vies par tête, et la limite en live est de ${most}. ${FEWER_LIVES}`,
  misspeltWord: (word: string, nearest: string): string =>
    `Je ne comprends pas «\u00a0${word}\u00a0». Tu veux dire «\u00a0${nearest}\u00a0»\u00a0?`,
  livesNotWhole: (): string => "Le nombre de vies est un entier, 1 ou plus.",
  livesDoNotFit: (lives: number): string =>
    `Ces montants ne font pas ${counted(lives, "vie")}. La cave vaut la mise fois le nombre de vies.`,
};
