// The pictures on the home page's tiles, each 360 by 240.
import type { CSSProperties, ReactNode } from "react";
import { portraitUrl } from "../art/portrait.ts";
import styles from "./scenes.module.css";

interface ActorProps {
  readonly name: string;
  readonly type?: string;
  /** Its middle and its width. */
  readonly at: readonly [x: number, y: number, size: number];
}

function Actor({ name, type = "troop", at: [x, y, size] }: ActorProps): ReactNode {
  const href = portraitUrl({ id: name, name, type, cost: null, attack: null, health: null });
  const style: CSSProperties = { animationDelay: `${-x * 13}ms` };
  return (
    <image
      className={type === "troop" ? styles.bob : undefined}
      style={style}
      href={href}
      x={x - size / 2}
      y={y - size / 2}
      width={size}
      height={size}
    />
  );
}

interface TiltedCardProps {
  readonly turn: number;
  readonly fill: string;
  readonly children: ReactNode;
}

function TiltedCard({ turn, fill, children }: TiltedCardProps): ReactNode {
  return (
    <g transform={`rotate(${turn} 180 380)`}>
      <rect x="130" y="52" width="100" height="138" rx="12" fill="#fffaf0" stroke="#241a2e" strokeWidth="4" />
      <rect x="137" y="59" width="86" height="124" rx="7" fill={fill} />
      {children}
    </g>
  );
}

export const CLASH_SCENE = (
  <>
    <path d="M0 0H360V240H0" fill="#8fd6ff" />
    <path d="M0 110Q70 60 150 100Q260 50 360 100V240H0" fill="#4f9c52" />
    <path d="M0 130Q180 104 360 130V240H0" fill="#78c257" />
    <path d="M172 117Q150 170 128 240H232Q210 170 188 117" fill="#3f9be6" />
    <path d="M134 168H226L234 196H126Z" fill="#c48c52" stroke="#241a2e" strokeWidth="3" />
    <path d="M152 168l-5 28M171 168l-2 28M189 168l2 28M208 168l5 28" stroke="#7a4e28" strokeWidth="2" />
    <Actor name="King" type="king" at={[50, 98, 104]} />
    <Actor name="Tower" type="tower" at={[320, 102, 88]} />
    <Actor name="Ember Moth" at={[196, 72, 70]} />
    <Actor name="Heron Lancer" at={[112, 154, 96]} />
    <Actor name="Gate Boar" at={[258, 160, 88]} />
  </>
);

export const DUEL_SCENE = (
  <>
    <path d="M0 0H360V240H0" fill="#45307a" />
    <circle cx="180" cy="130" r="160" fill="#573b94" />
    <circle cx="180" cy="130" r="112" fill="#6d4ab0" />
    <TiltedCard turn={-20} fill="#4f9c72">
      <Actor name="Hedge Fox" at={[178, 122, 88]} />
    </TiltedCard>
    <TiltedCard turn={20} fill="#4d7fd6">
      <Actor name="Archive Owl" at={[182, 122, 84]} />
    </TiltedCard>
    <TiltedCard turn={0} fill="#ffc94d">
      <Actor name="Dragon" at={[180, 120, 104]} />
    </TiltedCard>
  </>
);

/** For a game that the operator hosts. Its name decides the figure. */
export const hostedScene = (name: string): ReactNode => (
  <>
    <path d="M0 0H360V240H0" fill="#8a4a2c" />
    <circle cx="180" cy="130" r="160" fill="#a85d35" />
    <circle cx="180" cy="130" r="112" fill="#c97842" />
    {[-20, 20].map((turn) => (
      <TiltedCard key={turn} turn={turn} fill="#2c3960">
        <path d="M180 86l24 35l-24 35l-24-35Z" fill="#ffc94d" />
      </TiltedCard>
    ))}
    <TiltedCard turn={0} fill="#4cc3dd">
      <Actor name={name} at={[180, 120, 96]} />
    </TiltedCard>
  </>
);

export const FISH_SCENE = (
  <>
    <path d="M0 0H360V240H0" fill="#4cc3dd" />
    <path d="M0 70q45-24 90 0t90 0t90 0t90 0V240H0" fill="#2a9bcb" />
    <path d="M0 160q45 24 90 0t90 0t90 0t90 0V240H0" fill="#1f73ad" />
    {["♣", "♦", "♠", "♥"].map((suit, index) => (
      <TiltedCard key={suit} turn={index * 8 - 12} fill="#fffaf0">
        <g fill={index % 2 ? "#d6362b" : "#241a2e"} textAnchor="middle" fontWeight="600" fontSize="26">
          <text x="149" y="82">
            7
          </text>
          <text x="149" y="106">
            {suit}
          </text>
        </g>
      </TiltedCard>
    ))}
    <Actor name="Golden Fish" at={[226, 150, 120]} />
    <Actor name="Crab" at={[56, 170, 72]} />
    <path
      d="M300 110a7 7 0 1 0 1 0M318 82a5 5 0 1 0 1 0M44 96a6 6 0 1 0 1 0"
      fill="#fff4"
      stroke="#fffc"
      strokeWidth="2"
    />
  </>
);
