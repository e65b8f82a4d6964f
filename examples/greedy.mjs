// A small Euchre bot on the line protocol. Try it: jucker arena "cmd:node examples/greedy.mjs" novice
// It calls with three trumps, plays its best card and parts with its worst.

import { createInterface } from "node:readline";

const SAME_COLOUR = { C: "S", S: "C", D: "H", H: "D" };

/** 0 to 7 for a plain card, and 10 or more for a trump. */
function strength(card, trump) {
  if (card === "JK") return 20;
  const [rank, suit] = card;
  if (rank === "J" && suit === trump) return 19;
  if (rank === "J" && SAME_COLOUR[suit] === trump) return 18;
  return "789TJQKA".indexOf(rank) + (suit === trump ? 10 : 0);
}

const trumps = (hand, trump) => hand.filter((card) => strength(card, trump) >= 10).length;

function liking(action, { hand, history }) {
  const [verb, what, alone] = action.split(" ");
  const trump = history.find(([, done]) => done.startsWith("call"))?.[1].split(" ")[1];
  if (verb === "play" || verb === "give") return strength(what, trump);
  if (verb === "discard") return -strength(what, trump);
  if (verb === "call" && !alone) return trumps(hand, what) - 2.5;
  if (action === "bid 3") return Math.max(...[..."CDHS"].map((suit) => trumps(hand, suit))) - 2.5;
  if (verb === "pass" || verb === "stay") return 0;
  return -100; // Going alone, high bids and the rest: only if there is no other way.
}

// Stdout is for answers only: use console.error for anything else.
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const [action] = request.legal.sort((a, b) => liking(b, request) - liking(a, request));
  console.log(JSON.stringify({ action }));
}
