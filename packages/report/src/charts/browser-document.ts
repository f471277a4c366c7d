/** Left undefined, Plot draws in the page's own document, and a browser's bundle is spared a second DOM. */
export function createDocument(): undefined {
  return undefined;
}
