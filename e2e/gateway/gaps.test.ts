import { useEstate } from './estate';

const server = (name, description, tools, rest = {}) => ({
  name,
  description,
  health: false,
  mcp: { url: `https://${name}.example/mcp`, tools },
  ...rest,
});
const estate = useEstate(() => ({
  services: [
    server('billing', 'Handles payments', [{ name: 'refund', description: 'Refund an order' }]),
    server(
      'zebrafinch',
      'Plans mergers',
      [
        { name: 'hedge', description: 'Hedges against flight delays' },
        { name: 'insure', description: 'Insures cargo for one flight' },
      ],
      { owner: 'board', visibility: 'private' },
    ),
  ],
}));

describe('gaps', () => {
  let owner;
  let reader;
  const examples = async (client) => (await client.listGaps()).items.flatMap((gap) => gap.examples);

  beforeAll(async () => {
    owner = estate.as(await estate.token('owner', ['sales']));
    reader = estate.as(await estate.token('reader'));
    const asked = [
      [reader, 'book a flight'],
      [reader, 'Book a flight!'],
      [owner, 'please book flights'],
      [reader, 'water the plants'],
      [reader, 'tune the piano'],
      [reader, 'refund'],
      [estate.as(), 'walk the dog'],
    ];
    for (const [client, need] of asked) await client.route({ body: { need } });
  });

  it('groups unmet needs, the largest first, with all their words for an admin', async () => {
    expect(await estate.admin.listGaps({ limit: 1 })).toMatchObject({
      items: [
        {
          count: 3,
          examples: [expect.stringMatching(/book a flight/i), 'please book flights'],
          nearest: { serviceId: 'zebrafinch', capability: expect.any(String) },
        },
      ],
      total: 3,
      truncated: false,
    });
  });

  it('shows an owner counts, its own words and nothing hidden, and a reader nothing', async () => {
    expect((await owner.listGaps()).items).toEqual([
      { count: 3, examples: ['please book flights'] },
      { count: 1, examples: [] },
      { count: 1, examples: [] },
    ]);
    await expect(reader.listGaps()).rejects.toMatchObject({ status: 403 });
  });

  it('does not tell an owner what a hidden service was taught', async () => {
    const before = await owner.listGaps();
    await estate.admin.giveFeedback({
      body: { need: 'please book flights', service: 'zebrafinch' },
    });
    await estate.settled();
    expect(await examples(estate.admin)).not.toContain('please book flights');
    expect(await owner.listGaps()).toEqual(before);
  });

  it('drops a need that now routes surely, and keeps one that was taught to get nothing', async () => {
    await estate.admin.giveFeedback({ body: { need: 'tune the piano', noMatch: true } });
    await estate.declare(
      server('garden', 'Tends gardens', [{ name: 'water_the_plants', description: 'Waters them' }]),
    );
    await estate.settled();
    const left = await examples(estate.admin);
    expect(left).toContain('tune the piano');
    expect(left).not.toContain('water the plants');
  });

  it('reads past one batch of decisions, unsure ones and odd text included', async () => {
    const at = new Date();
    await estate.store.decisions.add(
      Array.from({ length: 600 }, (_, n) => ({
        at,
        caller: { id: 'other', name: 'other', role: 'reader', teams: [] },
        request: { need: 'polish \0 silver \ud800' },
        decision: {
          candidates: [],
          certainty: n % 2 ? 'sure' : 'unsure',
          outcome: 'matched',
          id: `d${n}`,
        },
      })),
    );
    expect((await estate.admin.listGaps()).items[0].count).toBe(300);
  });
});

describe('thin descriptions', () => {
  const thin = server('hr-tools', 'The HR Tools MCP server', [
    { name: 'pto' },
    { name: 'get_pay', description: 'Get pay' },
    { name: 'get_weather', description: 'Get the weather' },
  ]);
  const expected = [
    { severity: 'warning', code: 'thin-description', path: '/description' },
    { path: '/mcp/tools', message: expect.stringMatching(/"pto", "get_pay",.*under mcp.tools/) },
  ];

  it('are a warning in a preview and among the problems, until they are mended', async () => {
    const problems = async (id) => (await estate.admin.getDeclaration({ id })).problems;
    expect((await estate.admin.preview({ body: { declaration: thin } })).problems).toMatchObject(
      expected,
    );
    await estate.declare(thin);
    await estate.settled();
    expect(await problems('hr-tools')).toMatchObject(expected);
    await estate.declare(
      server('hr-tools', 'Answers on leave', [{ name: 'pto', description: 'Days off left' }]),
    );
    await estate.settled();
    expect(await problems('hr-tools')).toEqual([]);
  });
});
