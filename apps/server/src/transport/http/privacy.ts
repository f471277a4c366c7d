// This page must stay true of store/records.ts, jobs/, transport/gate.ts, monitor.ts and the web app's storage.ts,
// shelf.ts and lab/store.ts.
import { InputError } from "@deckwright/engine";
import type { Limits } from "../../limits.ts";

const MAX_CONTACT = 300;

const STYLE = `body { max-width: 42rem; margin: auto; padding: 1rem 1.25rem 3rem; background: #141a2e; color: #f5f2e9;
  font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere } a, h1 { color: #ffc94d } li { margin: 0.4em 0 }`;

const asText = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const count = (n: number, unit: string): string => `${n.toLocaleString("en-US")} ${unit}${n === 1 ? "" : "s"}`;

const ON_DEVICE = `<h2>On your device</h2>
<p>Games against bots, replay files and the balance lab run in your browser. The app keeps these there, until you clear
this site's data:</p>
<ul>
<li data-key="profile pace seen">Your ready-made profile, the bots' pace, and which how-to-play pages you have seen.</li>
<li data-key="match">Your latest match against bots in each game, so that you can continue it.</li>
<li data-key="set">The card set that you last had open in the lab, for each game. It is sent to the server only if you start an online match with it.</li>
<li data-key="seats">The ids, join codes and secret tokens of your latest seats in online matches. A token is sent to the server to prove a seat is yours.</li>
<li>The replays of your latest finished matches, until you delete them.</li>
<li>Your decks, and which you last chose. A deck's cards, and never its name, are sent to the server when you bring it to an online match.</li>
<li>Your work in the lab: the files that you opened, with your edits, settings and results.</li>
<li>The app's own files, so that it works offline.</li>
</ul>`;

function onServer({ keepDays, idleSeconds, simulationsKept, simulationDays }: Limits): string {
  return `<h2>In the server's database</h2>
<p>For each online match: its game, settings, cards (with all the text of any that you supplied), decks, seed and join
code; when it was created and when it finished; each seat's ready-made profile or bot; every move; the result; and
one-way hashes of its tokens and of the keys that mark repeated requests. No address is stored with it.</p>
<p>A match is deleted ${count(keepDays, "day")} after it finishes, by a sweep that runs every hour while the server is
up. One that is left idle for ${count(idleSeconds, "second")} counts as finished.</p>
<p>Anyone with a match's id or code, or who finds it in the lobby, can watch it and read its cards. Once it has
finished, they can fetch its replay, which shows every hand and deck.</p>
<p>A replay of a game that the operator added is sent to the server to be played, and is not stored.</p>
<p>For each simulation started through the API: its options, with any sheet, and its result. It is deleted
${count(simulationDays, "day")} after it ends, or sooner if it is not among the last ${count(simulationsKept, "simulation")}.</p>
<h2>In the server's memory</h2>
<ul>
<li>Your IP address (for IPv6, its first half), to limit requests, connections, matches and simulations. It is forgotten a minute after
your last request, once you have no connection, unfinished match or unfinished simulation.</li>
<li>The text of recent API queries, and recently used matches, rules and cards, to answer repeats faster.</li>
<li>Totals, such as the number of matches and requests, which are tied to nobody.</li>
</ul>
<h2>In the server's log</h2>
<p>Starts, stops and faults. A fault may name a match's id and game. Requests and addresses are not logged.</p>`;
}

/** Throws an InputError. */
export function privacyPage(limits: Limits, contact?: string): string {
  if (contact !== undefined && contact.length > MAX_CONTACT) {
    throw new InputError(`--contact takes at most ${MAX_CONTACT} characters, not ${contact.length}.`);
  }
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/icon.svg">
<title>Privacy · Deckwright</title>
<style>${STYLE}</style>
<main>
<p><a href="/">Back to the games</a></p>
<h1>Privacy</h1>
<p>Deckwright has no accounts, cookies, adverts or analytics. It asks for no name or email address, and the app talks to
no server but this one.</p>
${ON_DEVICE}
<p>The API playground keeps its tabs, settings and history of queries in your browser too.</p>
${onServer(limits)}
<h2>The operator</h2>
<p>This page describes the software. Whoever runs this server decides how long its log and any backups are kept, and
their host or proxy may keep logs of its own.</p>
${contact === undefined ? "" : `<p>Contact: ${asText(contact)}</p>`}
</main>
</html>
`;
}
