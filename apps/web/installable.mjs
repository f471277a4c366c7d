import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { VitePWA } from "vite-plugin-pwa";

const NIGHT = "#141a2e";
const ICONS = [
  { src: "icon-192.png", size: 192, purpose: "any" },
  { src: "icon-512.png", size: 512, purpose: "any" },
  { src: "icon-maskable.png", size: 512, purpose: "maskable" },
];

/** A launcher may cut away all but the middle, so the maskable icon gets a wider margin of its background. */
const withMargin = (svg) =>
  svg.replace('viewBox="0 0 100 100"', 'viewBox="-8 -8 116 116"').replace("M0 0H100V100H0", "M-8-8H108V108H-8");

const drawIcons = {
  name: "draw-icons",
  generateBundle() {
    const svg = readFileSync(new URL("public/icon.svg", import.meta.url), "utf8");
    for (const { src, size, purpose } of ICONS) {
      const options = { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } };
      const image = new Resvg(purpose === "maskable" ? withMargin(svg) : svg, options).render();
      this.emitFile({ type: "asset", fileName: src, source: image.asPng() });
    }
  },
};

/** The plugins that add icons, a manifest and a service worker. src/install/ registers the worker. */
export function installable() {
  const pwa = VitePWA({
    registerType: "prompt",
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      id: "/",
      name: "Deckwright",
      short_name: "Deckwright",
      description: "Three card games, and a lab that finds and mends broken cards.",
      categories: ["games"],
      display: "standalone",
      theme_color: NIGHT,
      background_color: NIGHT,
      icons: ICONS.map(({ src, size, purpose }) => ({ src, sizes: `${size}x${size}`, type: "image/png", purpose })),
    },
    workbox: {
      globPatterns: ["**/*"],
      globIgnores: ["manifest.webmanifest"],
      // Routes follow the `#`, so the worker answers for its own files alone, and the server for every other path.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // The first visit can then go offline without a reload.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
  return [drawIcons, pwa];
}
