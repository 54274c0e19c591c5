/** What V8 spends on one run: the object and its place in the array. */
const RUN_BYTES = 48;

/** The total length of a queue of snapshots. Lengths seldom change, so it keeps runs of them. */
export class LengthTally {
  private readonly runs: { length: number; frames: number }[] = [];
  private sum = 0;

  get total(): number {
    return this.sum;
  }

  get retainedBytes(): number {
    return this.runs.length * RUN_BYTES;
  }

  addNewest(length: number): void {
    const newest = this.runs.at(-1);
    if (newest?.length === length) newest.frames++;
    else this.runs.push({ length, frames: 1 });
    this.sum += length;
  }

  dropNewest(): void {
    const newest = this.runs[this.runs.length - 1];
    this.sum -= newest.length;
    if (--newest.frames === 0) this.runs.pop();
  }

  dropOldest(): void {
    const oldest = this.runs[0];
    this.sum -= oldest.length;
    if (--oldest.frames === 0) this.runs.shift();
  }
}
