import { type ReactNode, useEffect } from "react";
import { Alert } from "../ui/notice.tsx";
import { useRefusals } from "./refusals.ts";

/** Nothing while all is stored. Otherwise it also has the browser ask before the page is closed. */
export function StorageWarning(): ReactNode {
  const losses = [...new Set(Object.values(useRefusals()))].join(" ");
  useEffect(() => {
    if (losses === "") return;
    const hold = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", hold);
    return () => removeEventListener("beforeunload", hold);
  }, [losses]);
  return <Alert>{losses && `This browser's storage is full or blocked. ${losses}`}</Alert>;
}
