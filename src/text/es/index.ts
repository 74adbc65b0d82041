import { backup } from "./backup.ts";
import { attempt } from "./attempt.ts";
import { dailyRecords } from "./daily-records.ts";
import { review } from "./review.ts";
import { play } from "./play.ts";
import { words } from "./words.ts";
import type { Catalogue } from "../catalogue.ts";
import { party } from "./party.ts";
import { answers } from "./answers.ts";
import { board, buttons, lobby, menu } from "./board.ts";
import { chart } from "./chart.ts";
import { commands, help } from "./commands.ts";
import { fiveDice } from "./fivedice.ts";
import { numbers } from "./grammar.ts";
import { mexen } from "./mexen.ts";
import { mexico } from "./mexico.ts";
import { privacy } from "./privacy.ts";
import { records } from "./records.ts";
import { refusals } from "./refusals.ts";
import { settings } from "./settings.ts";
import { table } from "./table.ts";

export const es: Catalogue = {
  party,
  answers,
  board,
  buttons,
  chart,
  commands,
  fiveDice,
  help,
  lobby,
  menu,
  mexen,
  mexico,
  numbers,
  privacy,
  records,
  refusals,
  settings,
  table,
  words,
  play,
  review,
  attempt,
  dailyRecords,
  backup,
};
