import { buttonsOn } from "../discord.ts";
import { EVERYONE, PLACE } from "../players.ts";
import type { Run } from "../simulate.ts";
import { dailiesCounted, dailyAttemptsIn } from "../stored.ts";
import { DAILY } from "../world.ts";

/** The same choices give the same dice, a person has one attempt a day, and a finished one is counted once. */
export function dailyRules({ world, discord, cloudflare }: Run) {
  /** By day and person. */
  const attempts = new Map<string, { day: string; person: string; moves: string; isFinished: boolean }>();
  /** By day and choices, the dice that a board showed, and to whom. */
  const seen = new Map<string, { dice: string; person: string }>();
  let calls = 0;

  function readAttempts() {
    const club = cloudflare.clubs.objects.get(PLACE.guild);
    for (const { day, person, moves, result } of club ? dailyAttemptsIn(club) : []) {
      const before = attempts.get(day + person)?.moves ?? "";
      world.check(
        moves.startsWith(before),
        "A daily was attempted twice",
        `${person}: ${before}, then ${moves}`,
      );
      attempts.set(day + person, { day, person, moves, isFinished: result !== null });
    }
  }

  function readBoards() {
    for (const { table, onlyFor: person, message } of discord.messages.values()) {
      if (table !== DAILY) continue;
      const buttons = buttonsOn(message).filter(({ custom_id: id }) => !id.includes(":fill:"));
      const [, name, day, step] = buttons[0]?.custom_id.split(":") ?? [];
      if (name !== "hold" && name !== "release") continue;
      if (!person) return world.check(false, "A daily's dice were shown in public");
      const choices = `${day} ${attempts.get(day + person)?.moves.slice(0, Number(step))}`;
      const dice = buttons
        .slice(0, 5)
        .map((button) => Reflect.get(button, "label"))
        .join();
      const first = seen.get(choices) ?? { dice, person };
      seen.set(choices, first);
      if (first.person !== person && step !== "0") world.reach("two people make the same choices in a daily");
      world.check(first.dice === dice, "The same choices gave other dice in a daily", choices);
    }
  }

  return {
    afterEvent() {
      if (world.context.act?.table !== DAILY && calls === cloudflare.clubCalls.length) return;
      calls = cloudflare.clubCalls.length;
      readAttempts();
      readBoards();
    },
    atEnd() {
      const club = cloudflare.clubs.objects.get(PLACE.guild);
      for (const { id } of EVERYONE) {
        const finished = [...attempts.values()].filter(
          ({ person, isFinished }) => person === id && isFinished,
        );
        if (finished.length > 0) world.reach("a daily is finished");
        const counted = club ? dailiesCounted(club, id) : 0;
        world.check(
          counted === finished.length,
          "A daily was not counted exactly once",
          `${id} has ${counted} of ${finished.length}`,
        );
      }
    },
  };
}
