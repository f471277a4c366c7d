import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./button.tsx";
import styles from "./dialog.module.css";

interface DialogProps {
  readonly title: ReactNode;
  readonly children: ReactNode;
  onClose(): void;
}

/** Modal for as long as it is rendered. The browser traps the focus, and gives it back. */
export function Dialog({ title, children, onClose }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      // After Escape the browser gave the focus back a frame ago, and it may have been moved on since.
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
      // The opener may be gone, as the button to resign is once the match is over.
      if (document.activeElement === document.body) document.querySelector("h1")?.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} className={styles.dialog} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <Button look="icon" className={styles.close} aria-label="Close" onClick={onClose}>
        <X />
      </Button>
    </dialog>
  );
}
