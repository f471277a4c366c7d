import type { WayBack } from "../ui/page.tsx";

export interface Handover {
  readonly text: string;
  /** Whose hand to show first. */
  readonly seat: number | null;
  /** Where it came from, if the viewer's arrow should lead there. */
  readonly back?: WayBack;
}

/** A finished match on its way to the viewer. It may be too big for storage, so it lasts only until a reload. */
export const handover: { waiting: Handover | null } = { waiting: null };
