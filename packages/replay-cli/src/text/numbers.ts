export function percent(share: number, digits = 4): string {
  return `${(share * 100).toFixed(digits)}%`;
}

export function grouped(count: number | bigint): string {
  return count.toLocaleString("en-US");
}

export function paysText(pays: number | "push"): string {
  return pays === "push" ? "push" : `${pays} to 1`;
}
