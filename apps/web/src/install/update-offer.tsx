import { RefreshCw } from "lucide-react";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { Button } from "../ui/button.tsx";
import styles from "./update-offer.module.css";
import { applyUpdate, hasUpdate, watchUpdates } from "./updates.ts";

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
