import { MOST_SEATS } from "../../src/games/game.ts";
import { textOf } from "../../tools/standin/reading.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import { times } from "./figures.ts";
import { expectingBoard, Party } from "./party.ts";
import { nextPress } from "./player.ts";
import type { Rehearsal } from "./rehearsal.ts";

const MOST_STEPS = 3000;

export type Step = "start" | "press" | "alarm" | "transcript";
export type Gauge = (step: Step, work: () => Promise<unknown>) => Promise<void>;

/** A way through one of the longest legal games, which hands each step to a gauge. */
export interface Marathon {
  readonly name: string;
  readonly vars?: Readonly<Record<string, string>>;
  play(rehearsal: Rehearsal, gauge: Gauge): Promise<void>;
}

async function sendForBoard(rehearsal: Rehearsal, interaction: Interaction): Promise<void> {
  expectingBoard(await rehearsal.send(interaction));
}

async function fetchTranscript(rehearsal: Rehearsal, party: Party): Promise<void> {
  const { message } = await rehearsal.send(party.press("Transcript"));
  const filled = rehearsal.standIn.chat.find(message.id);
  if (filled.files.length === 0) throw new Error(`Expected a transcript, but got: ${textOf(filled)}`);
}

async function untilFinished(parties: readonly Party[], step: () => Promise<void>): Promise<void> {
  for (let steps = 0; !parties.every((party) => party.finished()); steps++) {
    if (steps > MOST_STEPS) throw new Error("The longest game showed no result");
    await step();
  }
}

/** Two games take turns, so that no step finds its own game's rounds still in memory. */
export function watched(typed: string): Marathon {
  return {
    name: `\`${typed}\``,
    async play(rehearsal: Rehearsal, gauge: Gauge): Promise<void> {
      const parties = times(2, (index) => new Party(rehearsal.standIn, index, MOST_SEATS - 1));
      for (const party of parties) await gauge("start", () => sendForBoard(rehearsal, party.command(typed)));
      await untilFinished(parties, () => gauge("alarm", () => rehearsal.step()));
      for (const party of parties) await gauge("transcript", () => fetchTranscript(rehearsal, party));
    },
  };
}

/** One person and nine bots. A short game is read before each step, so that the step replays every move. */
export function played(typed: string): Marathon {
  return {
    name: `\`${typed}\``,
    async play(rehearsal: Rehearsal, gauge: Gauge): Promise<void> {
      const other = new Party(rehearsal.standIn, 1);
      await sendForBoard(rehearsal, other.command("/mexico 5 5"));
      await untilFinished([other], () => rehearsal.step());
      const board = other.board();
      const id = other.buttons().find(({ label }) => label === "Transcript")?.custom_id ?? "";
      const afresh: Gauge = async (step, work) => {
        await rehearsal.send(rehearsal.standIn.press(other.starter, board, id));
        await gauge(step, work);
      };

      const party = new Party(rehearsal.standIn, 0);
      await gauge("start", () => sendForBoard(rehearsal, party.command(typed)));
      for (const label of [...times(MOST_SEATS - 1, () => "Add bot"), "Start"])
        await gauge("press", () => sendForBoard(rehearsal, party.press(label)));
      await untilFinished([party], () => {
        const press = nextPress(party);
        return press
          ? afresh("press", () => sendForBoard(rehearsal, press))
          : afresh("alarm", () => rehearsal.step());
      });
      await afresh("transcript", () => fetchTranscript(rehearsal, party));
    },
  };
}

/** Ten people join and none throws. A turn outlasts the tokens, so the house's first move is the whole game. */
export function abandoned(typed: string): Marathon {
  return {
    name: `\`${typed}\`, cold house`,
    vars: { TURN_SECONDS: "3600" },
    async play(rehearsal: Rehearsal, gauge: Gauge): Promise<void> {
      const party = new Party(rehearsal.standIn, 0, MOST_SEATS - 1);
      await gauge("start", () => sendForBoard(rehearsal, party.command(typed)));
      for (const friend of party.friends)
        await gauge("press", () => sendForBoard(rehearsal, party.press("Join", friend)));
      await untilFinished([party], () => gauge("alarm", () => rehearsal.step()));
      await gauge("transcript", () => fetchTranscript(rehearsal, party));
    },
  };
}
