import { clash } from "@deckwright/engine";
import { Field, ID, InputType, Int } from "type-graphql";
import { DEFAULT_TURN_SECONDS, MAX_COUNTDOWN_SECONDS, MAX_TURN_SECONDS, type MatchRequest } from "../../rooms/terms.ts";
import type { ClockKind } from "../../store/records.ts";
import { Json, Maybe } from "../fields.ts";
import { CLOCKS } from "../match/match.ts";

@InputType("CreateMatchInput", { description: "The match to create." })
export class CreateMatchInput implements MatchRequest {
  @Field(() => String, { defaultValue: clash.name, description: "One of `games`." })
  game!: string;

  @Field(() => [String], {
    nullable: "itemsAndList",
    description:
      "One entry a seat: a bot's name, or null for a person. The creator takes the first such seat. " +
      "By default, people in as few seats as the game allows.",
  })
  bots?: (string | null)[] | null;

  @Maybe(() => ID, "The creator's, from `profiles`.")
  profile?: string | null;

  @Field(() => CLOCKS, { defaultValue: CLOCKS.REALTIME, description: "What moves the match on." })
  clock!: ClockKind;

  @Field(() => Boolean, { defaultValue: false, description: "Wait for `startMatch`, even with every seat taken." })
  paused!: boolean;

  @Field(() => Boolean, {
    defaultValue: false,
    description: "Show it in `openMatches`, where anyone may join it. Refused with `seed` or `decks`.",
  })
  listed!: boolean;

  @Maybe(() => String, "Decides the deal and every draw. Secret and random unless given.")
  seed?: string | null;

  @Maybe(() => String, "One of the game's `presets`.")
  preset?: string | null;

  @Maybe(() => Json, "An object of the game's `settings`, applied on top of the preset.")
  settings?: unknown;

  @Maybe(() => String, "The text of a sheet, to play in place of the game's own set.")
  cards?: string | null;

  @Maybe(() => String, "One of the game's `sets`; by default the first. Refused with `cards`.")
  set?: string | null;

  @Maybe(() => [ID], "The ids of the creator's own deck's cards, which nobody else sees until the match is over.")
  deck?: string[] | null;

  @Maybe(() => [[ID]], "For each seat, the ids of its deck's cards. By default, decks are random.")
  decks?: string[][] | null;

  @Maybe(
    () => Int,
    `In a game of turns, the seconds for each decision, up to ${MAX_TURN_SECONDS}; 0 for no timer. ` +
      `By default ${DEFAULT_TURN_SECONDS} with several people on the REALTIME clock, and otherwise none.`,
  )
  turnSeconds?: number | null;

  @Maybe(
    () => Int,
    `In real time, the seconds from when everyone is here until it starts or resumes, up to ${MAX_COUNTDOWN_SECONDS}. ` +
      "Give people some. By default there are none, unless the start had to wait for someone.",
  )
  countdownSeconds?: number | null;
}
