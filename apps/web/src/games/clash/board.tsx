import type { ReactNode } from "react";
import type { Session } from "../../session/session.ts";
import { useFrame } from "../../session/use-frame.ts";

export default function Board({ session }: { readonly session: Session }): ReactNode {
  return <p>{useFrame(session).log.at(-1)?.text}</p>;
}
