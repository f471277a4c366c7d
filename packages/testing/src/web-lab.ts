import { readFileSync } from "node:fs";
import { scratchPath } from "./cli.ts";

/** What a designer does on the lab's page. */
export function labControls(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const cell = (label) => page.getByLabel(label, { exact: true }).and(page.locator("input, textarea, select"));
  const values = (...labels) => Promise.all(labels.map((label) => cell(label).inputValue()));

  async function download(button) {
    const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
    const name = file.suggestedFilename();
    const path = scratchPath(name);
    await file.saveAs(path);
    const bytes = readFileSync(path);
    return { name, path, bytes, text: bytes.toString() };
  }

  async function drop(name, contents) {
    await page.getByText("Your sheet stays in this browser").waitFor();
    await page.evaluate(
      ([fileName, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(contents)]],
    );
  }

  return { press, cell, values, download, drop };
}
