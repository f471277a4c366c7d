/** 128 random bits, safe in a URL. Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");
