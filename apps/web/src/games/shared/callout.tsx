import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Alert } from "../../ui/notice.tsx";
import styles from "./table.module.css";
import type { Refusal } from "./use-move.ts";

const GAP = 6;

/** A refusal, beside its spot and within the table. */
export function Callout({ refusal }: { readonly refusal: Refusal }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = box.current?.parentElement;
    if (!box.current || !table) return;
    const area = table.getBoundingClientRect();
    const spot = table.querySelector(`[data-spot="${refusal.spot}"]`)?.getBoundingClientRect() ?? area;
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const above = spot.top - area.top - height - GAP;
    const left = spot.left - area.left + (spot.width - width) / 2;
    style.left = `${Math.max(GAP, Math.min(left, area.width - width - GAP))}px`;
    style.top = `${above >= 0 ? above : Math.min(spot.bottom - area.top + GAP, area.height - height)}px`;
  }, [refusal]);
  return (
    <div ref={box} className={styles.callout}>
      <Alert>{refusal.text}</Alert>
    </div>
  );
}
