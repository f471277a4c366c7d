import { Copy, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonRow } from "./button.tsx";

interface ShareProps {
  readonly route: string;
  /** The field's name for a screen reader. */
  readonly label: string;
  /** Goes with the link, where the device can send it to another app. */
  readonly title: string;
}

export function ShareLink({ route, label, title }: ShareProps): ReactNode {
  const [note, setNote] = useState("");
  const url = new URL(`#${route}`, location.href).href;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setNote("Link copied.");
    } catch {
      setNote("This browser would not copy it. Select the link above, and copy it yourself.");
    }
  }

  // It rejects when the person closes the sheet.
  const share = (): void => void navigator.share({ title, url }).catch(() => {});

  return (
    <>
      <input aria-label={label} readOnly value={url} onFocus={({ target }) => target.select()} />
      <ButtonRow>
        <Button look="primary" onClick={copy}>
          <Copy size={18} /> Copy link
        </Button>
        {"share" in navigator && (
          <Button onClick={share}>
            <Share2 size={18} /> Share
          </Button>
        )}
      </ButtonRow>
      <p role="status">{note}</p>
    </>
  );
}
