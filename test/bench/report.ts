/** Measures something, and prints it with `printTable`. */
export type Section = () => Promise<void>;

/** Prints Markdown for docs/performance.md. The first row is the header. */
export function printTable(title: string, [header, ...rows]: string[][]) {
  const widths = header.map((cell, column) =>
    Math.max(3, cell.length, ...rows.map((row) => row[column].length)),
  );
  const line = (row: string[]) =>
    `| ${row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join(' | ')} |`;
  const rule = widths.map((width, i) => '-'.repeat(width - 1) + (i === 0 ? '-' : ':'));
  console.log(`\n### ${title}\n\n${[header, rule, ...rows].map(line).join('\n')}`);
}

/** Marks a figure that misses its target, and makes the run exit with status 1. */
export function judged(text: string, holds: boolean) {
  if (!holds) process.exitCode = 1;
  return holds ? text : `${text} MISSED`;
}

/** Three significant digits, or all the whole ones. */
export function figure(value: number) {
  const precision =
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en-US', precision);
}

export function ratio(value: number) {
  return `${value.toFixed(value >= 10 ? 0 : value >= 2 ? 1 : 2)}x`;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function ratioRange(values: number[]) {
  return `${ratio(Math.min(...values))} to ${ratio(Math.max(...values))}`;
}
