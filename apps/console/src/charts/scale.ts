/** The least of 1, 2, 4, 6, 8 or 10 times a power of ten that reaches `value`, and halves evenly. */
export function axisTop(value: number): number {
  if (value <= 2) return 2;
  const magnitude = 10 ** Math.floor(Math.log10(value));
  const step = [1, 2, 4, 6, 8].find((factor) => factor * magnitude >= value) ?? 10;
  return step * magnitude;
}

export function percent(value: number, whole: number): string {
  return `${whole > 0 ? (100 * value) / whole : 0}%`;
}
