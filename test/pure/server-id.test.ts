import { expect, test } from "vitest";
import { serverIdIn } from "../../src/features/privacy/command.ts";

const ID = "1400000000000000001";
const OTHER = "1400000000000000201";

test.each([
  ID,
  ` ${ID}\n`,
  `\`${ID}\``,
  `“${ID}”.`,
  `<${ID}>`,
  `Server 2, ID: ${ID}`,
  `\u2068${ID.slice(0, 9)}\u200b${ID.slice(9)}\u2069`,
  ID.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
  `https://discord.com/channels/${ID}/${OTHER}/1400000000000000999`,
  `<https://ptb.discordapp.com/channels/${ID}>`,
])("%j gives the id", (pasted) => expect(serverIdIn(pasted)).toBe(ID));

test.each([
  "",
  "The Pub",
  "status",
  ID.slice(0, 16),
  `${ID}00`,
  `${ID} ${OTHER}`,
  `<@${ID}>`,
  `<#${ID}>`,
  "https://discord.gg/abc123",
])("%j gives none", (pasted) => expect(serverIdIn(pasted)).toBeUndefined());
