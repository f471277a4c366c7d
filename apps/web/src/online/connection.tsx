import clsx from "clsx";
import { Wifi, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./online.module.css";

export function Connection({
  isConnected,
  isWatching,
}: {
  readonly isConnected: boolean;
  readonly isWatching: boolean;
}): ReactNode {
  const live = isWatching ? "Watching" : "Connected";
  return (
    <p className={clsx(styles.connection, !isConnected && styles.lost)} role="status" aria-label="Connection">
      {isConnected ? <Wifi size={15} /> : <WifiOff size={15} />}
      {isConnected ? live : "Reconnecting…"}
    </p>
  );
}
