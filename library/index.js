// The package ships its TypeScript as it is. `tsImport` loads it without changing how the importer's own files load.
import { tsImport } from "tsx/esm/api";

export const { diceRoll, getScore, playOneRound, getWinner, canPlay, playMexico, playFiveDice } =
  await tsImport("./games.ts", { parentURL: import.meta.url, tsconfig: false });
