import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { html } from "./html.ts";
import type { ReportBody } from "./layout.ts";
import { sortTable } from "./sort-table.ts";
import { PAGE_STYLES, REPORT_STYLES } from "./styles.ts";

/** Not through `crypto.subtle`, which a page served over plain HTTP lacks. */
function hashSource(text: string): string {
  return `'sha256-${btoa(String.fromCharCode(...sha256(utf8ToBytes(text))))}'`;
}

/** A whole file, whose policy allows its own stylesheet and script and nothing else. */
export function reportDocument(body: ReportBody): string {
  const styles = PAGE_STYLES + REPORT_STYLES;
  const script = `document.addEventListener("click", ${sortTable});`;
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(styles)}`,
    `script-src ${hashSource(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${{ markup: policy.join("; ") }}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${body.title}</title>
    <style>${{ markup: styles }}</style>
    </head>
    <body>
    <main>${body}</main>
    <script>${{ markup: script }}</script>
    </body>
    </html>
  `.markup;
}
