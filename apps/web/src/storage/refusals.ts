// What the browser has refused to store, as it does with a full disk or with site data blocked.
import { create } from "zustand";

/** By what was written: a sentence on what that will cost, and what to do. */
export const useRefusals = create<Readonly<Record<string, string>>>(() => ({}));

/** Call after each write. A null `loss` says that it was stored, or no longer needs to be. */
export function noteLoss(what: string, loss: string | null): void {
  const { [what]: known = null, ...others } = useRefusals.getState();
  if (known !== loss) useRefusals.setState(loss === null ? others : { ...others, [what]: loss }, true);
}
