import type { ReactNode } from "react";
import { Button, ButtonRow } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface DeleteQuestionProps {
  /** Completes "Delete …?". */
  readonly what: string;
  /** What goes with it. */
  readonly children?: ReactNode;
  onDelete(): void;
  onClose(): void;
}

/** The harmless answer comes first, and so has the focus. */
export function DeleteQuestion({ what, children, onDelete, onClose }: DeleteQuestionProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onDelete();
  };
  return (
    <Dialog title={`Delete ${what}?`} onClose={onClose}>
      <p>{children} This cannot be undone.</p>
      <ButtonRow>
        <Button onClick={onClose}>Keep it</Button>
        <Button look="primary" onClick={confirm}>
          Delete
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
