import type { Card } from "../game.ts";

export const help: Card = {
  title: "🌶️ How to play Mexico",
  tone: "opening",
  lines: [
    "Everyone throws two dice. The higher die is the tens, so 4 and 5 is **54**.",
    "The lowest score pays the bet into the pot. With no chips you are out, and the last one left wins.",
    "If the lowest score is shared, those players throw again.",
    "### Best to worst",
    "🥇 **21**, called Mexico",
    "🥈 Doubles, **66** down to **11**",
    "🥉 The rest, **65** down to **31**",
    "### Live: pub rules",
    "The leader throws up to three times, and the others get no more throws than the leader used. Only the last throw counts.",
    "A leader's 21 doubles the bet and passes the lead on. The loser leads the next round.",
    "### Try",
    "`/mexico` buy-in 25, bet 5",
    "`/mexico 10 5` buy-in 10, bet 5",
    "`/mexico 10 5 @a @b` with friends",
    "`/mexico live @a` take turns by buttons",
    "`/mexico compact` one short message",
    "`/mexico demo` watch the house play",
  ],
  footer: "The buy-in must be a multiple of the bet. Chips are play money.",
};
