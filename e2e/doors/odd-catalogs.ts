const description = 'Forecasts the weather';

/** By host. Their links lead nowhere, so each entry is all that is known of its service. */
export const ODD_CATALOGS = {
  'first.example': {
    specVersion: '1.0',
    host: { name: 'First' },
    services: [
      { id: 'urn:ai:first.example:weather', name: 'Weather', description, cardUrl: '/card.json' },
      { id: 'did:web:first.example', name: 'Not a URN', description, cardUrl: '/other.json' },
    ],
  },
  'third.example': {
    specVersion: '1.0',
    entries: [
      {
        identifier: 'urn:air:third.example:weather',
        displayName: 'Weather',
        description,
        mediaType: 'application/pdf',
        url: '/weather.pdf',
        representativeQueries: ['will it rain'],
      },
    ],
  },
  'zoo.example': {
    entries: ['skill:tapir', 'skill:walrus', 'finance:agent:giraffe'].map((path) => ({
      identifier: `urn:air:zoo.example:${path}`,
      description: 'Feeds the animals',
      type: 'text/markdown',
      ...(path === 'skill:tapir' && { data: '# Tapir' }),
    })),
  },
  'untidy.example': {
    entries: [
      {
        '@context': { ex: 'https://terms.example/' },
        'ex:tier': 'gold',
        identifier: 'urn:air:untidy.example:weather',
        description,
        type: 'application/pdf',
        url: 'https://untidy.example/a|b c.pdf',
        version: 2,
        updatedAt: '2026-01-01',
        tags: ['rain'],
        capabilities: [{ name: 'forecast' }],
        representativeQueries: ['rain', 'snow', 'sun', 'wind', 'hail', 'fog'],
        metadata: { region: 'eu', limits: { daily: 5 } },
        trustManifest: { attestations: [] },
      },
    ],
  },
};
