import { InputError, PROFILES, type Profile, printable, quote, suggest } from "@deckwright/engine";
import { alignColumns } from "@deckwright/report/text";
import type { Dialogue } from "./turns/dialogue.ts";

const MENU_COLUMNS = 4;

/** The profile of that id or menu number, or else why it cannot be had. */
function findProfile(typed: string, taken: readonly Profile[]): Profile | string {
  const profile = PROFILES.find(({ id }, index) => id === typed.toLowerCase() || String(index + 1) === typed);
  const ids = PROFILES.map(({ id }) => id);
  if (profile === undefined) return `There is no profile ${quote(typed)}. ${suggest(typed, ids)}`;
  return taken.includes(profile) ? `${profile.name} is taken. Each person needs a profile of their own.` : profile;
}

/** The profiles of `--profiles`. Throws an InputError. */
export function namedProfiles(ids: readonly string[], people: number): Profile[] {
  if (ids.length > people) {
    throw new InputError(`--profiles names more profiles (${ids.length}) than there are people playing (${people}).`);
  }
  const profiles: Profile[] = [];
  for (const id of ids) {
    const found = findProfile(id, profiles);
    if (typeof found === "string") throw new InputError(found);
    profiles.push(found);
  }
  return profiles;
}

function menuLines(): string[] {
  const cells = PROFILES.map(({ name, emblem }, index) => `${String(index + 1).padStart(2)} ${emblem} ${name}`);
  const rows = Array.from({ length: Math.ceil(cells.length / MENU_COLUMNS) }, (_, row) =>
    Array.from({ length: MENU_COLUMNS }, (_, column) => cells[row * MENU_COLUMNS + column] ?? ""),
  );
  return alignColumns(rows, Array(MENU_COLUMNS).fill("left"));
}

/** Gives each person a profile. Those without one are asked on a terminal, and otherwise get the first that is free. */
export async function completeProfiles(
  named: readonly Profile[],
  people: number,
  dialogue: Dialogue,
): Promise<Profile[]> {
  const profiles = [...named];
  if (dialogue.isTerminal && profiles.length < people) dialogue.print(menuLines());
  while (profiles.length < people) {
    const free = PROFILES.find((profile) => !profiles.includes(profile)) ?? PROFILES[0];
    const question = `${people > 1 ? `Person ${profiles.length + 1}, choose` : "Choose"} a profile (Enter for ${free.name})`;
    const typed = dialogue.isTerminal ? await dialogue.ask(question) : null;
    const found = typed ? findProfile(typed, profiles) : free;
    if (typeof found === "string") dialogue.print([found]);
    else profiles.push(found);
  }
  return profiles;
}

/** A seat's name, behind its emblem if it is a profile's. */
export function withEmblem(name: string): string {
  const profile = PROFILES.find((other) => other.name === name);
  return profile === undefined ? printable(name) : `${profile.emblem} ${name}`;
}
