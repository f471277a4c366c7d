export interface Handover {
  readonly text: string;
  /** Whose hand to show first. */
  readonly seat: number | null;
}

/** A finished match on its way to the viewer. It may be too big for storage, so it lasts only until a reload. */
export const handover: { waiting: Handover | null } = { waiting: null };
