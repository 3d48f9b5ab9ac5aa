/** An item that a document can show in several forms, of different sizes. */
export interface SizedItem {
  /** Those of one owner, or of none, share one part of the room. */
  owner?: string;
  /** The size of each of its forms, from the briefest to the fullest. */
  sizes: number[];
}

/**
 * Max-min fair sharing. Picks a form for each item so that all fit in `room`: the index of the
 * form, or -1 for one that is left out. Owners get equal parts, and what one does not need goes to
 * the others, so an owner who asks for too much shortens only its own.
 */
export function fitFairly(items: readonly SizedItem[], room: number): number[] {
  const forms = items.map(() => -1);
  const owners = new Map<string | undefined, { need: number; members: Member[] }>();
  for (const [index, { owner, sizes }] of items.entries()) {
    const group = owners.get(owner) ?? { need: 0, members: [] };
    owners.set(owner, group);
    group.need += sizes.at(-1) ?? 0;
    group.members.push({ index, sizes });
  }

  const byNeed = [...owners.values()].toSorted((a, b) => a.need - b.need);
  for (const [done, { need, members }] of byNeed.entries()) {
    const share = room / (byNeed.length - done);
    if (need <= share) for (const { index, sizes } of members) forms[index] = sizes.length - 1;
    room -= need <= share ? need : fill(members, share, forms);
  }
  return forms;
}

interface Member {
  index: number;
  sizes: number[];
}

/** All get a form before any gets the next, the cheapest first. Gives the room that this took. */
function fill(members: Member[], share: number, forms: number[]): number {
  let used = 0;
  for (let form = 0, growing = members; growing.length > 0; form++) {
    const step = ({ sizes }: Member): number => (sizes[form] ?? 0) - (sizes[form - 1] ?? 0);
    const candidates = growing.filter(({ sizes }) => form < sizes.length);
    growing = [];
    for (const member of candidates.toSorted((a, b) => step(a) - step(b))) {
      if (used + step(member) > share) break;
      used += step(member);
      forms[member.index] = form;
      growing.push(member);
    }
  }
  return used;
}
