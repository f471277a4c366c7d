import type { ReactNode } from "react";
import { LISTINGS } from "../games/catalogue.ts";
import { LinkButton } from "../ui/button.tsx";

export function Home(): ReactNode {
  return (
    <main>
      <h1>Deckwright</h1>
      {LISTINGS.map(({ name, title }) => (
        <LinkButton key={name} href={`/new/${name}`}>
          {title}
        </LinkButton>
      ))}
    </main>
  );
}
