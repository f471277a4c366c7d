// What the setup screen has been told, which waits here while a deck is built for the match.
import type { WayBack } from "../ui/page.tsx";
import type { MatchChoice } from "./choice.ts";
import type { Hosting } from "./hosting-fields.tsx";
import type { OwnSet } from "./own-set.ts";

export interface Form {
  readonly opponents: (string | null)[];
  readonly settings: MatchChoice["settings"];
  readonly usesOwnSet: boolean;
  /** In place of `settings` with the lab's set. Null follows the lab's own. */
  readonly ownSettings: MatchChoice["settings"] | null;
  /** The lab's count of players when `opponents` was last fitted to it. */
  readonly labPlayers?: number;
  readonly chosenSet: string | null;
  readonly seed: string;
  readonly hosting: Hosting;
  readonly botDeck: string | null;
}

/** One object, so that what is worked out from the settings is not worked out again. */
const USUAL = {};

export function settingsOf(form: Form, ownSet: OwnSet | null): MatchChoice["settings"] {
  return form.usesOwnSet && ownSet !== null ? (form.ownSettings ?? ownSet.settings ?? USUAL) : form.settings;
}

export interface WaitingForm {
  readonly game: string;
  /** Of the screen that it was filled in on. */
  readonly route: string;
  readonly form: Form;
}

let waiting: WaitingForm | null = null;

// Whoever goes anywhere else has given that match up.
addEventListener("hashchange", () => {
  const route = location.hash.slice(1);
  if (route !== waiting?.route && !/^\/decks?\//.test(route)) waiting = null;
});

/** Null forgets it. */
export function setFormAside(form: WaitingForm | null): void {
  waiting = form;
}

export const waitingForm = (game: string): WaitingForm | null => (waiting?.game === game ? waiting : null);

export function wayToForm(game: string): WayBack | undefined {
  const route = waitingForm(game)?.route;
  return route === undefined ? undefined : { href: route, label: "Back to the new match" };
}
