import type { Presenter } from "../match/presenter.ts";
import { PACK } from "./cards.ts";
import { FishEvent } from "./event.ts";
import { FishMatch } from "./match.ts";

export const fishPresenter: Presenter = { Match: FishMatch, Event: FishEvent, cards: () => PACK };
