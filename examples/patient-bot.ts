// A bot for Ambush. Later rounds score more, so it lays its weakest card and saves the strong ones.
import type { Bot, Card, Settings } from "deckwright";
import type { AmbushView } from "./ambush.ts";

const patient: Bot<Settings, Card, AmbushView> = {
  name: "patient",
  choose({ view, rules }): number {
    const strengths = view.hand.map((card) => rules.cards[card].attack ?? 0);
    return strengths.indexOf(Math.min(...strengths));
  },
};

export default patient;
