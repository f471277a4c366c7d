import { RefreshCw } from "lucide-react";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { Listeners } from "../listeners.ts";
import { Button } from "../ui/button.tsx";
import styles from "./update-offer.module.css";

// A new release is fetched in the background, and waits. The browser lets it in once every tab has closed.

/** Each open tab holds a share of this lock, so that they can be counted. */
const TAB_LOCK = "deckwright.tab";

let waiting: ServiceWorker | null = null;
const listeners = new Listeners();
const hasUpdate = (): boolean => waiting !== null;
const watchUpdates = (listener: () => void): (() => void) => listeners.add(listener);

function follow(registration: ServiceWorkerRegistration): void {
  function look(): void {
    // The very first worker waits too, for an instant, and is no update.
    waiting = registration.active === null ? null : registration.waiting;
    listeners.tell();
    registration.installing?.addEventListener("statechange", look);
  }
  look();
  registration.addEventListener("updatefound", look);
  // An installed app may go for weeks without a reload. Offline, the check fails, and the next one will do.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/** Where the browser allows no service worker, as over plain HTTP, the app still works online. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator && "locks" in navigator)) return;
  navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  navigator.serviceWorker
    .register("/sw.js")
    .then(follow)
    .catch(() => {});
}

/** Reloads into the new release. False if another tab is open: its match would lose the files that it runs on. */
async function applyUpdate(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) return false;
  const worker = waiting;
  worker?.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker?.postMessage({ type: "SKIP_WAITING" });
  return true;
}

/** For the home screen only, where a reload interrupts nothing. */
export function UpdateOffer(): ReactNode {
  const isOffered = useSyncExternalStore(watchUpdates, hasUpdate);
  const [isBlocked, setBlocked] = useState(false);
  if (!isOffered) return null;
  return (
    <div className={styles.offer}>
      <p role="status">{isBlocked ? "Close the app's other tabs first." : "A new version is ready."}</p>
      <Button look="primary" onClick={async () => setBlocked(!(await applyUpdate()))}>
        <RefreshCw size={18} />
        Update
      </Button>
    </div>
  );
}
