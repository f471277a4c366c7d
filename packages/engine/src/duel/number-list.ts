/** Whole numbers in a store that is used again and again, as a list of actions is made for nearly every step. */
export class NumberList {
  length = 0;
  readonly items: Int32Array;

  /** `capacity` must exceed the length of any list. */
  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
  }

  clear(): this {
    this.length = 0;
    return this;
  }

  at(index: number): number {
    return this.items[index];
  }

  push(item: number): void {
    this.items[this.length++] = item;
  }

  toArray(): number[] {
    const array: number[] = [];
    for (let i = 0; i < this.length; i++) array.push(this.items[i]);
    return array;
  }
}
