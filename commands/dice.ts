import { DICE_COMMAND, OPTIONS, PERIODS, SUBCOMMANDS } from "../src/discord/commands.ts";
import { GAMES } from "../src/games/list.ts";
import { command, type Definition } from "./base.ts";

const games = GAMES.map(({ name, title }) => ({ name: title, value: name }));
const periods = Object.entries(PERIODS).map(([value, name]) => ({ name, value }));

export const diceCommand: Definition = command(DICE_COMMAND, "Help, records and privacy")
  .addSubcommand((help) => help.setName(SUBCOMMANDS.help).setDescription("The games, and how to start one"))
  .addSubcommand((stats) =>
    stats
      .setName(SUBCOMMANDS.stats)
      .setDescription("Wins, streaks, best hands and dice in this server")
      .addUserOption((player) =>
        player.setName(OPTIONS.player).setDescription("Whose stats; yours if left out"),
      ),
  )
  .addSubcommand((leaderboard) =>
    leaderboard
      .setName(SUBCOMMANDS.leaderboard)
      .setDescription("This server's top ten, by wins above chance")
      .addStringOption((game) =>
        game.setName(OPTIONS.game).setDescription("All games if left out").addChoices(games),
      )
      .addStringOption((period) =>
        period.setName(OPTIONS.period).setDescription("This month if left out").addChoices(periods),
      ),
  )
  .addSubcommand((privacy) =>
    privacy
      .setName(SUBCOMMANDS.privacy)
      .setDescription("What is stored, deleting your records, and turning off tags"),
  )
  .toJSON();
