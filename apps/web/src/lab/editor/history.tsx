import { Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button } from "../../ui/button.tsx";
import type { Work } from "../work.ts";
import { redo, undo } from "./edits.ts";

/** Ctrl+Z and its kin, except in a box that is no cell, where the browser has its own. */
export function useUndoKeys(): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if (event.target instanceof Element && event.target.matches("input:not([data-cell])")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** They stay enabled with nothing to do, so that they keep the focus. */
export function UndoButtons({ work: { past, future } }: { readonly work: Work }): ReactNode {
  const buttons = [
    { verb: "Undo", step: past.at(-1), Icon: Undo2, act: undo },
    { verb: "Redo", step: future.at(-1), Icon: Redo2, act: redo },
  ];
  return buttons.map(({ verb, step, Icon, act }) => {
    const label = step ? `${verb} ${step.label}` : verb;
    return (
      <Button key={verb} look="icon" aria-label={label} title={label} aria-disabled={!step} onClick={step && act}>
        <Icon size={20} />
      </Button>
    );
  });
}
