import { diffServices } from '@waypost/catalog';
import { pinnedContent } from './pinned-content';

const service = (endpoint, names) => ({
  name: 'rates',
  entries: [],
  interfaces: [
    {
      protocol: 'mcp',
      endpoint,
      auth: { schemes: [] },
      capabilities: names.map((name) => ({ kind: 'tool', name })),
    },
  ],
});

describe('the preview of a pin', () => {
  it('changes the tools, but neither the address nor what is exposed', () => {
    const current = service('https://new.example/mcp', ['convert']);
    const revision = service('https://old.example/mcp', ['convert', 'history', 'purge']);
    const pinned = pinnedContent(revision, current, { mcp: { expose: ['*', '!purge'] } });
    expect(diffServices(current, pinned)).toEqual([
      expect.objectContaining({ capability: 'history' }),
    ]);
  });
});
