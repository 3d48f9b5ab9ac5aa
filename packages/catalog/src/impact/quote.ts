const MAX_CHARACTERS = 80;
const MAX_LISTED = 5;

export function shortened(text: string, most = MAX_CHARACTERS): string {
  return text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
}

/** Someone else's name or value, in a message. It is always a JSON string, a number or a constant. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return quote(JSON.stringify(value));
  return JSON.stringify(typeof value === 'string' ? shortened(value) : value);
}

export function quoteSome(values: unknown[]): string {
  const more = values.length - MAX_LISTED;
  return values.slice(0, MAX_LISTED).map(quote).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
