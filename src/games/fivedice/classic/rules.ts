import type { Dice } from "../../../engine/dice.ts";
import type { Played, Rules } from "../../../engine/rules.ts";
import { range } from "../../../util/lists.ts";
import { endRound, type Race, type RaceRound, type RaceStakes, startRace } from "../race.ts";
import { HAND_SIZE, scoreOf } from "../scoring.ts";

export const classicRules: Rules<RaceStakes, Race, RaceRound> = {
  id: "classic",

  start: startRace,

  play(race: Race, dice: Dice): Played<Race, RaceRound> {
    const turns = race.tallies.map((_, seat) => {
      const hand = range(HAND_SIZE).map(() => dice());
      return { seat, throws: [{ dice: hand, held: 0 }], score: scoreOf(hand) };
    });
    return endRound(race, turns);
  },
};
