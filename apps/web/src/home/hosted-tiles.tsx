import type { ReactNode } from "react";
import { isBuiltIn } from "../games/catalogue.ts";
import { hostedScene } from "../games/scenes.tsx";
import { servedGames } from "../online/served-games.ts";
import { useAnswer } from "../online/use-answer.ts";
import { Tile } from "./tile.tsx";

/** The operator's own games. There are none to show without the server, which plays them. */
export default function HostedTiles(): ReactNode {
  const { data: games = [] } = useAnswer(servedGames);
  return games
    .filter(({ name }) => !isBuiltIn(name))
    .map(({ name, title, clock, players: { min, max } }) => (
      <Tile
        key={name}
        name={name}
        title={title}
        blurb="This server's own game. Play its bots or your friends, online."
        facts={`${clock ? "Real time" : "Turns"} · ${min === max ? min : `${min} to ${max}`} players`}
        scene={hostedScene(title)}
      />
    ));
}
