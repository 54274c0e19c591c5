/** What went wrong, in one line, without the code and system call that Node wraps round it. */
export function causeOf(error: unknown): string {
  const [line] = (error instanceof Error ? error.message : String(error)).split('\n');
  return /^E[A-Z]+: ([^,]+),/.exec(line)?.[1] ?? line;
}
