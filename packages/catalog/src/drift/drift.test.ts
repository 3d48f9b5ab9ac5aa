import { createHash } from 'node:crypto';
import { diffServices } from './diff-services';
import { resolveDrift } from './drift';

const tool = (name, more = {}) => ({ name, kind: 'tool', ...more });
const server = (...capabilities) => ({
  mcp: {
    identifier: 'x',
    name: 'x',
    tags: [],
    examples: [],
    entries: [],
    interfaces: [
      { protocol: 'mcp', protocolVersions: [], auth: { schemes: [] }, features: {}, capabilities },
    ],
  },
});

function watch(defaults = {}) {
  let memory;
  return (read, more = {}) => {
    const settled = resolveDrift(memory, {
      addresses: { mcp: 'http://x/mcp' },
      read,
      forced: false,
      review: false,
      now: 'now',
      hash: (text) => createHash('sha256').update(text).digest('hex'),
      compare: (before, after) => diffServices(before.mcp, after.mcp),
      ...defaults,
      ...more,
    });
    memory = settled.memory;
    return { published: memory.accepted, drift: settled.drift };
  };
}

const safe = server(tool('find', { annotations: { readOnlyHint: true } }));
const destructive = server(tool('find', { annotations: { destructiveHint: true } }));

it('publishes a difference once two reads in a row agree', () => {
  const see = watch();
  for (const read of [safe, destructive, safe, destructive])
    expect(see(read).published).toEqual(safe);
  expect(see(destructive).published).toEqual(destructive);
});

it('counts a forced read, and a read at a newly declared address, at once', () => {
  const see = watch();
  see(safe);
  expect(see(destructive, { forced: true }).published).toEqual(destructive);
  expect(see(safe, { review: true, addresses: { mcp: 'http://moved/mcp' } }).published).toEqual(
    safe,
  );
});

it('takes no notice of the order of tools', () => {
  const see = watch({ forced: true });
  see(server(tool('a'), tool('b')));
  expect(see(server(tool('b'), tool('a'))).published).toEqual(server(tool('a'), tool('b')));
});

it('keeps a risky change under review, through an outage, until that very change is approved', () => {
  const see = watch({ review: true, forced: true });
  see(safe);
  const { drift, published } = see(destructive);
  expect(published).toEqual(safe);
  expect(drift.differences).toMatchObject([
    { capability: 'find', field: 'annotations', risky: true },
  ]);

  expect(see({}, { approvedDigest: 'another' })).toEqual({ published: safe, drift });
  expect(see({}, { approvedDigest: drift.digest })).toEqual({ published: destructive });
});

it('lets a harmless change through review, and drops a risky one that is rolled back', () => {
  const see = watch({ review: true, forced: true });
  see(safe);
  see(destructive);
  expect(see(safe)).toEqual({ published: safe });

  const titled = server(tool('find', { title: 'Find', annotations: { readOnlyHint: true } }));
  expect(see(titled)).toEqual({ published: titled });
});

it('does not end a review on one answer from an old replica', () => {
  const see = watch({ review: true });
  see(safe);
  const { drift } = see(destructive, { forced: true });
  for (const read of [safe, destructive, safe]) expect(see(read).drift).toEqual(drift);
  expect(see(safe)).toEqual({ published: safe });
});

describe('a server that stamps each answer with the time', () => {
  let time = 0;
  const stamped = ({ mcp }) => ({ mcp: { ...mcp, metadata: { time: ++time } } });

  it('has a risky change published all the same', () => {
    const see = watch();
    for (const read of [safe, safe, destructive]) see(stamped(read));
    expect(see(stamped(destructive)).published.mcp.interfaces).toEqual(destructive.mcp.interfaces);
  });

  it('keeps one drift under review, which can be approved', () => {
    const see = watch({ review: true });
    for (const read of [safe, destructive]) see(stamped(read));
    const { drift } = see(stamped(destructive));
    expect(see(stamped(destructive)).drift).toEqual(drift);
    const approved = see(stamped(destructive), { approvedDigest: drift.digest });
    expect(approved.published.mcp.interfaces).toEqual(destructive.mcp.interfaces);
    expect(approved.drift).toBeUndefined();
  });
});
