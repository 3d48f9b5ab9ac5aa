// Parsing and writing JSON again rounds long numbers. These functions move values as their text.

/** The members of an object, each as the text that it had. `json` must be valid. A repeated name gives its last value. */
export function membersOf(json: string): Map<string, string> {
  const members = new Map<string, string>();
  if (!json.trimStart().startsWith('{')) return members;
  let [depth, start] = [0, 0];
  let name: string | undefined;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '"') {
      for (at++; at < json.length && json[at] !== '"'; at++) if (json[at] === '\\') at++;
    } else if (char === '{' || char === '[') {
      if (++depth === 1) start = at + 1;
    } else if (depth === 1 && char === ':') {
      name = JSON.parse(json.slice(start, at)) as string;
      start = at + 1;
    } else if (depth === 1 && (char === ',' || char === '}')) {
      if (name !== undefined) members.set(name, json.slice(start, at).trim());
      start = at + 1;
    } else if (char === '}' || char === ']') depth--;
  }
  return members;
}

/** The text of an object, from the texts of its members. One that is undefined is left out. */
export function objectText(members: Iterable<[name: string, json: string | undefined]>): string {
  const written = [...members].flatMap(([name, json]) =>
    json === undefined ? [] : `${JSON.stringify(name)}:${json}`,
  );
  return `{${written.join(',')}}`;
}

/** Valid JSON on one line. A line break in it can only be white space. */
export function onOneLine(json: string): string {
  return json.replace(/[\r\n]/g, ' ');
}
