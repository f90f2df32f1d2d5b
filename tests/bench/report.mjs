export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const short = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

/** Prints the median, then the range if there is more than one value. */
export function report(label, values) {
  const range = values.length > 1 ? ` (${short(Math.min(...values))} to ${short(Math.max(...values))})` : "";
  console.log(`  ${label.padEnd(52)}${short(median(values))}${range}`);
}

/** Reports one figure for each server, then kalah-server's ratio to each peer, taken round by round. */
export function compare(label, results, figure) {
  for (const [name, runs] of Object.entries(results)) report(`${label}: ${name}`, runs.map(figure));
  for (const [name, runs] of Object.entries(results).filter(([each]) => each !== "kalah")) {
    const ratios = runs.map((run, round) => figure(results.kalah[round]) / figure(run));
    report(`${label}: kalah / ${name}`, ratios);
  }
}
