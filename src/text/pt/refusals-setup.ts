import type { setupRefusals as english } from "../en/refusals-setup.ts";
import { amount, counted, grouped } from "./grammar.ts";

const HOW_TO_TAG = "Para marcar alguém, digite @ e escolha a pessoa na lista que aparece.";
const NO_FUNDS = "Saldo insuficiente. Não dá para jogar.";
const FEWER_LIVES = "Aumente a aposta ou diminua o cacife.";

export const setupRefusals: typeof english = {
  unknownWord: (word, known) =>
    `Não entendi “${word}”. Use números, marcações e as palavras ${known.join(", ")} ou help.`,
  notATag: (word) => `“${word}” é só texto, não uma marcação. ${HOW_TO_TAG}`,
  groupTagged: () => `Um cargo ou um canal inteiro não pode sentar à mesa. ${HOW_TO_TAG}`,
  idNotATag: () => `Esse número comprido parece um id de usuário, que não é uma marcação. ${HOW_TO_TAG}`,
  botTagged: (names) =>
    `Uma conta de bot não pode sentar à mesa, então tire ${names.map((name) => `“${name || "?"}”`).join(", ")}. Jogadores da casa completam a mesa.`,
  demoWithTags: () => "Uma demo só tem jogadores da casa, então não aceita marcações.",
  noParty: () => "Este jogo não tem o modo party (torneio).",
  partyWithStakes: () => "Um torneio não tem apostas.",
  twoRuleSets: (one: string, other: string): string =>
    `\`${one}\` e \`${other}\` são regras diferentes, então escolha uma.`,
  partyWithWord: (word: string): string =>
    `Um torneio é um jeito de jogar à parte, então não pode ser “${word}”.`,
  tooManyPartyTags: (most) =>
    `Um torneio pode avisar no máximo ${most} pessoas. As outras ainda podem entrar.`,
  demoLive: () => "Uma demo roda sozinha, então não pode ser ao vivo.",
  tooManyFriends: () => "A mesa tem dez lugares: o seu e nove para a galera.",

  targetRange: (least, most) => `A meta é um único número inteiro de ${least} a ${most}.`,
  targetHasDecimals: () =>
    "A meta é um número inteiro, e aqui o ponto indica casas decimais. Para mil, escreva 1000.",
  twoAmounts: () => "Informe um cacife e uma aposta: dois valores, com um espaço entre eles.",
  tooManyDecimals: () => "Um valor tem no máximo duas casas decimais. Para mil, escreva 1000.",
  buyInTooHigh: (most) => `O cacife pode ser de no máximo ${amount(most)}.`,
  insufficientFunds: () => NO_FUNDS,
  noBet: () => `A aposta precisa ser maior que 0. ${NO_FUNDS}`,
  noBuyIn: () => `O cacife precisa ser maior que 0. ${NO_FUNDS}`,
  betOverBuyIn: () => `A aposta é maior que o cacife, que vem primeiro. ${NO_FUNDS}`,
  notAMultiple: (buyIn, bet) =>
    `O cacife precisa ser múltiplo da aposta, e ${amount(buyIn)} não é múltiplo de ${amount(bet)}. ${NO_FUNDS}`,
  tooManyLives: (lives, most) =>
    `Isso dá ${grouped(lives)} vidas na mesa, e o limite é ${grouped(most)}. ${FEWER_LIVES}`,
  tooManyLivesEach: (lives, most) =>
    `Isso dá ${grouped(lives)} vidas para cada, e o limite em um jogo ao vivo é ${most}. ${FEWER_LIVES}`,
  misspeltWord: (word: string, nearest: string): string =>
    `Não entendi “${word}”. Você quis dizer “${nearest}”?`,
  livesNotWhole: (): string => "As vidas são um número inteiro, 1 ou mais.",
  livesDoNotFit: (lives: number): string =>
    `Esses valores não dão ${counted(lives, "vida")}. O cacife é a aposta vezes o número de vidas.`,
};
