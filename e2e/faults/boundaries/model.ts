export const TEAMS = ['hr', 'sales'];
/** Few enough that the teams keep meeting on one name. */
export const NAMES = ['alder', 'birch', 'cedar', 'damson'];
const MARKER = /marker\d+x/g;

export const markersIn = (text: string) => [...new Set(text.match(MARKER))];

/** What the teams and the admin have asked for, and from that, who may read which text. */
export class Model {
  /** Each declaration that was sent, by its title: `{ author, declaration, upstream }`. */
  readonly sent = new Map();
  /** What each team's file declares. */
  readonly files = Object.fromEntries(TEAMS.map((team) => [team, []]));
  /** The upstream that each service had when the admin quarantined it. */
  quarantines = new Map();
  /** The teams that each text was ever meant for, with `public` for everyone. */
  private readonly audiences = new Map();
  private readonly markersOfService = new Map(NAMES.map((name) => [name, new Set()]));
  private count = 0;

  /** A word that stands in one text alone. */
  marker() {
    return `marker${++this.count}x`;
  }

  /** Its title and version tell it from every other declaration. */
  declaration(author, upstream, fields) {
    const serial = ++this.count;
    const declaration = {
      ...fields,
      ...upstream.declared,
      title: `Declaration ${serial}`,
      version: `1.0.${serial}`,
      health: false,
      every: '1d',
    };
    this.sent.set(declaration.title, { author, declaration, upstream });
    return declaration;
  }

  /** A declaration that is in force gives its own text, and what its upstream says now, to its audience. */
  release({ declaration: { name, owner, visibility, description }, upstream }) {
    for (const marker of markersIn(`${description} ${upstream.isUp ? upstream.marker : ''}`)) {
      this.markersOfService.get(name)!.add(marker);
      this.admit(marker, owner);
      if (visibility !== 'private') this.admit(marker, 'public');
    }
  }

  /** The admin gives a service to another team with what it holds. */
  handOver(name, team) {
    for (const marker of this.markersOfService.get(name)!) this.admit(marker, team);
  }

  mayRead(team, marker) {
    const audience = this.audiences.get(marker) ?? new Set();
    return audience.has('public') || audience.has(team);
  }

  private admit(marker, team) {
    this.audiences.set(marker, new Set([...(this.audiences.get(marker) ?? []), team]));
  }
}
