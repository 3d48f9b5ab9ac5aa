import { generateKeyPairSync } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { useTempFolders } from '@waypost/testing';
import { loadConfig } from './load-config';
import { loadTeamFile } from './team-files';

const HOST = 'host: { name: Café Corp, domain: example.com, publicUrl: "https://example.com" }\n';
const BILLING = '{ name: billing, a2a: { url: "http://billing:8080" } }';

const newFolder = useTempFolders();

function write(files) {
  const folder = newFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content as string);
  }
  return folder;
}

async function load(content, { env = {}, others = {}, ...options } = {}) {
  const folder = write({ 'waypost.yaml': content, ...others });
  const result = await loadConfig(join(folder, 'waypost.yaml'), env, options);
  const said = result.problems.map((one) => `${basename(one.file)}:${one.line} ${one.message}`);
  return { ...result, folder, said, service: result.config?.services[0]?.declaration };
}

describe('a file as people save it', () => {
  const text = `${HOST}services:\n  - name: billing\n    title: “Bills”\n    a2a: { url: "http://billing:8080" }\n`;
  const utf16 = (content) => Buffer.from(content, 'utf16le');

  it.each([
    ['a byte order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['UTF-16', utf16(`\ufeff${text}`)],
    ['UTF-16 with no mark', utf16(text)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['Windows-1252', Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
    ['no-break spaces', text.replaceAll('  ', '\u00a0\u00a0')],
    ['empty sections', `${text}sources:\ndefaults:\nsigning:\nnetwork:\n  allow:\n`],
    ['a leading ---', `---\n${text}`],
  ])('reads the same with %s', async (_, content) => {
    const [plain, saved] = await Promise.all([load(text), load(content)]);
    expect(saved.problems).toEqual([]);
    expect(saved.config).toEqual(plain.config);
    expect(saved.service?.title).toBe('“Bills”');
  });

  it('reads JSON, with tabs and a $schema', async () => {
    const host = { name: 'A', domain: 'a.example', publicUrl: 'https://a.example' };
    const { config } = await load(JSON.stringify({ $schema: 'x', host }, undefined, '\t'));
    expect(config?.settings.host).toEqual(host);
  });

  it.each(['Example.COM', 'https://example.com/', 'example.com.', 'HTTP://Example.com'])(
    'reads the domain %s',
    async (domain) => {
      const host = { name: 'A', domain, publicUrl: 'HTTPS://Example.com/AI/' };
      const { config } = await load(JSON.stringify({ host }));
      expect(config?.settings.host).toMatchObject({
        domain: 'example.com',
        publicUrl: 'https://example.com/AI',
      });
    },
  );

  it('converts each value to the type that its key expects', async () => {
    const { config, service } = await load(`${HOST}
catalog: { specVersion: 1.0 }
limits: { crawlDocuments: "20,000" }
security: { contact: "mailto:a@example.com", expires: 2030-01-31 }
routing: { require: { trust: Domain, protocol: "a2a, mcp" } }
sources: partner.example.org
services:
  - name: 2048
    version: 1.10
    visibility: Private
    health: off
    tags: finance, money
    examples: dollars, in euros
    metadata: { tier: 1, zone: "1" }
    mcp:
      url: http://rates/mcp
      proxy: Yes
      auth: { schemes: api-key }
      tools:
`);
    expect(config).toMatchObject({
      settings: {
        catalog: { specVersion: '1.0' },
        limits: { crawlDocuments: 20_000 },
        security: { contact: ['mailto:a@example.com'], expires: '2030-01-31T00:00:00Z' },
        routing: { require: { trust: 'domain', protocol: ['a2a', 'mcp'] } },
      },
      sources: [{ url: 'partner.example.org' }],
    });
    expect(service).toEqual({
      name: '2048',
      version: '1.10',
      visibility: 'private',
      health: false,
      tags: ['finance', 'money'],
      examples: ['dollars, in euros'],
      metadata: { tier: 1, zone: '1' },
      mcp: { url: 'http://rates/mcp', proxy: true, auth: { schemes: ['apiKey'] }, tools: [] },
    });
  });

  it("leaves a tool's schema exactly as written", async () => {
    const inputSchema = JSON.parse(
      '{"default":null,"enum":[" a ","no",1,null],"x":{"__proto__":1}}',
    );
    const mcp = { url: 'http://a/mcp', tools: [{ name: 't', inputSchema }] };
    const { service } = await load(`${HOST}services: ${JSON.stringify([{ name: 'a', mcp }])}`);
    expect(JSON.stringify(service?.mcp?.tools?.[0]?.inputSchema)).toBe(JSON.stringify(inputSchema));
  });

  it('follows anchors and merge keys', async () => {
    const { config } = await load(
      `${HOST}services:\n  - &base { name: a, owner: ops, a2a: { url: "http://a" } }\n  - { name: b, <<: *base }`,
    );
    expect(config?.services[1]?.declaration).toEqual({
      name: 'b',
      owner: 'ops',
      a2a: { url: 'http://a' },
    });
  });
});

describe('a file with errors', () => {
  it('gets all its problems at once, each with its line', async () => {
    const { config, said } = await load(`host:
  name: A
  domain: example.com
  publicURL: https://example.com
servces: []
services:
  - name: Billing
    proxy: true
    a2a: { url: billing }
  - name: rates
    visibility: secret
    mcp: { url: "http://rates" }
  - name: rates
    health: 30s
    a2a: {}
sources: [a.example, "https://A.example/"]
network: { allow: [10.0.0.0/40] }
colour: blue
`);
    expect(config).toBeUndefined();
    expect(said.map((line) => line.replace('waypost.yaml:', ''))).toEqual([
      '4 host.publicURL: Unknown key. Did you mean "publicUrl"?',
      '5 servces: Unknown key. Did you mean "services"?',
      '7 services[0].name: A name has only a-z, 0-9 and "-", and does not start with "-"',
      '8 services[0].proxy: Unknown key. It belongs under "a2a" or "mcp"',
      '9 services[0].a2a.url: Expected a URL that starts with http:// or https://',
      '11 services[1].visibility: Expected one of public, unlisted, private',
      '13 services[2]: This name is already declared, on line 10',
      '14 services[2].health: Expected true or false, or "key: value" pairs',
      '15 services[2].a2a.url: This key is required',
      '16 sources[1]: This source is already declared, on line 16',
      expect.stringMatching(/^17 network.allow\[0\]: Expected a range/),
      expect.stringMatching(
        /^18 colour: Unknown key. The nearest is "\w+". The keys here are host, /,
      ),
    ]);
  });

  it.each([
    ['services:\n\t- name: a', 'Indent with spaces'],
    ['sources: []\n```', 'Markdown fence'],
    ['// partners\nsources: []', 'A comment starts'],
    ['sources: []\nsources: []', 'given twice'],
    ['---\nsources: []', 'A second document'],
    ['network:\n  connectTo:\n    *.example.org: http://a', 'Quote text that starts with "*"'],
    ['sources: [{ url: ${URL} }]', 'quote a value that contains ${NAME}'],
    ['services:\n  billing: { a2a: { url: "http://a" } }', 'Expected a list'],
    ['services: [{ name: waypost, a2a: { url: "http://a" } }]', 'is reserved'],
    ['services: [{ name: a }]', 'Give a2a, mcp, openapi, skill or several'],
    ['services: nowhere', 'There is no such file or folder'],
    ['ucp: { profile: &loop { again: *loop } }', 'anchors repeat without end'],
    ['trustedProxies: [my-proxy]', 'Expected an address or range'],
  ])('names the cause in %j', async (rest, cause) => {
    const { config, said } = await load(HOST + rest);
    expect(config).toBeUndefined();
    expect(said.join('\n')).toContain(cause);
  });

  it.each([
    ['', 'The file is empty'],
    ['# nothing yet', 'host: This key is required'],
    [Buffer.from([0x50, 0x4b, 3, 4, 0, 0]), 'not a text file'],
  ])('says what %j lacks', async (content, cause) => {
    expect((await load(content)).said).toEqual([expect.stringContaining(cause)]);
  });

  it.each([
    'headers: { Authorization: "hunter2\\n é" }',
    'headers: hunter2',
    'headers: { Authorization: !hunter2 }',
    'headers: { Authorization: *hunter2 }',
    'headers: { Authorization: "a" hunter2 }',
    'headers: { Authorization:Bearer hunter2 }',
    'oauth: { clientSecret:hunter2 }',
    'oauth: { issuer: "https://me:hunter2@a.example" }',
  ])('never repeats the secret in %s', async (readWith) => {
    const { config, problems } = await load(
      `${HOST}services:\n  - name: a\n    a2a:\n      url: http://a\n      readWith:\n        ${readWith}\n`,
    );
    expect(config).toBeUndefined();
    expect(JSON.stringify(problems)).not.toContain('hunter2');
  });

  it('says that a provider with no value is off', async () => {
    const { config, problems } = await load(`${HOST}\nproviders:\n  kubernetes:\n`);
    expect(config.providers?.kubernetes).toBeUndefined();
    expect(problems).toMatchObject([{ severity: 'warning', code: 'empty-value' }]);
  });

  it('loads with a warning when publicUrl is not on the domain', async () => {
    const at = (publicUrl) => load(HOST.replace('https://example.com', publicUrl));
    const elsewhere = await at('https://notexample.com');
    expect(elsewhere.config).toBeDefined();
    expect(elsewhere.problems).toMatchObject([
      { severity: 'warning', code: 'public-url-elsewhere', line: 1 },
    ]);
    expect((await at('https://ai.example.com')).problems).toEqual([]);
  });
});

describe('variables', () => {
  const titled = (title) =>
    `${HOST}services:\n  - name: a\n    title: ${title}\n    a2a: { url: "http://a" }`;

  it('cannot change the structure of the file, or name other variables', async () => {
    const TITLE = 'x"\n    visibility: private # ${OTHER} $&';
    const { service } = await load(titled('${TITLE}'), { env: { TITLE, OTHER: 'no' } });
    expect(service).toEqual({ name: 'a', title: TITLE, a2a: { url: 'http://a' } });
  });

  it('give numbers and booleans where those belong', async () => {
    const { config } = await load(
      `${HOST}limits:\n  redirects: \${HOPS}\nnetwork:\n  internet: \${ONLINE}\ndefaults:\n  health: \${ONLINE}`,
      { env: { HOPS: '2\n', ONLINE: 'false' } },
    );
    expect(config?.settings).toMatchObject({
      limits: { redirects: 2 },
      network: { internet: false },
      defaults: { health: false },
    });
  });

  it('may have a default, be escaped, or stand in a comment', async () => {
    const { service, problems } = await load(titled('${A:-plain} $${B} # ${C}'));
    expect([service?.title, problems]).toEqual(['plain ${B}', []]);
  });

  it('are named once when they are not set', async () => {
    const content = HOST.replace('https://example.com', '${PUBLIC_URL}');
    expect((await load(content)).said).toEqual([
      expect.stringContaining(':1 host.publicUrl: The environment variable PUBLIC_URL is not set'),
    ]);
    const { problems } = await load(content, { unsetVariables: 'warn' } as object);
    expect(problems).toMatchObject([{ severity: 'warning', code: 'unset-variable' }]);
  });
});

describe('a folder of team files', () => {
  const main = `${HOST}services: ./teams`;

  it("gives each service its file's team, and only the network access of an API caller", async () => {
    const { config, files, folder } = await load(main, {
      others: {
        'teams/payments.yaml': `services: [${BILLING}]`,
        'teams/hr.YML': '- { name: leave, a2a: { url: "http://leave" } }',
        'teams/it.json':
          '{"owner":"IT Support","services":[{"name":"desk","a2a":{"url":"http://desk"}}]}',
        'teams/new.yaml': '# None yet',
        'teams/.payments.yaml': 'not: [yaml',
        'teams/README.md': 'Ask the platform team',
      },
    });
    expect(
      config?.services.map(({ declaration, namedBy }) => [
        declaration.name,
        declaration.owner,
        namedBy,
      ]),
    ).toEqual([
      ['leave', 'hr', 'caller'],
      ['desk', 'IT Support', 'caller'],
      ['billing', 'payments', 'caller'],
    ]);
    expect(files).toEqual(
      expect.arrayContaining(
        ['waypost.yaml', 'teams', 'teams/hr.YML'].map((name) => join(folder, name)),
      ),
    );
  });

  it("never reads the operator's environment", async () => {
    const { service, problems } = await load(main, {
      env: { SECRET: 'hunter2' },
      others: { 'teams/a.yaml': '- { name: a, title: "${SECRET}", a2a: { url: "http://a" } }' },
    });
    expect(service?.title).toBe('${SECRET}');
    expect(problems).toMatchObject([{ severity: 'warning', code: 'variable-not-read' }]);
  });

  it('refuses a name that two teams use, settings, and a file that is half saved', async () => {
    const { config, said } = await load(main, {
      others: {
        'teams/a.yaml': `- ${BILLING}`,
        'teams/b.yaml': `network: { internet: true }\nservices:\n  - ${BILLING.replace('8080', '8081')}`,
        'teams/c.yaml': '',
      },
    });
    expect(config).toBeUndefined();
    expect(said).toEqual([
      expect.stringContaining('b.yaml:1 network: Unknown key'),
      expect.stringMatching(
        /^b.yaml:3 services\[0\]: This name is already declared, on line 1 of .*a.yaml$/,
      ),
      expect.stringContaining('The file is empty'),
    ]);
  });

  it("warns when a team names another team's upstream", async () => {
    const { config, said } = await load(main, {
      others: {
        'teams/a.yaml': `- ${BILLING}\n- { name: twin, a2a: { url: "http://billing:8080" } }`,
        'teams/b.yaml': 'services:\n  - { name: mine, a2a: { url: "http://Billing:8080/" } }',
      },
    });
    expect(config).toBeDefined();
    expect(said).toEqual(['b.yaml:2 services[0].a2a.url: The team a uses this upstream too']);
  });

  it('takes the team that all its services name, whatever the file is called', async () => {
    const folder = write({ 'mine.yaml': '- { name: a, owner: hr, a2a: { url: "http://a" } }' });
    expect((await loadTeamFile(join(folder, 'mine.yaml'))).value?.owner).toBe('hr');
  });

  it('reads one file by itself', async () => {
    const { value } = await loadTeamFile(join(write({ 'pay.yaml': `- ${BILLING}` }), 'pay.yaml'));
    expect(value).toMatchObject({ owner: 'pay', services: [{ name: 'billing', owner: 'pay' }] });
  });
});

describe('signing.keyFile', () => {
  const main = `${HOST}signing: { keyFile: keys/key.json }`;
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const key = pair.privateKey.export({ format: 'jwk' });
  const loadKey = (content) => load(main, { others: { 'keys/key.json': content } });

  it('may hold one key, which gets a kid, or a set', async () => {
    const one = await loadKey(JSON.stringify(key));
    expect(one.config?.signingKeys).toEqual([
      { ...key, kid: expect.stringMatching(/^[\w-]{43}$/) },
    ]);
    expect(one.files).toContain(join(one.folder, 'keys/key.json'));
    const keys = ['new', 'old'].map((kid) => ({ ...key, kid }));
    expect((await loadKey(JSON.stringify({ keys }))).config?.signingKeys).toEqual(keys);
  });

  it.each([
    ['a public key', JSON.stringify(pair.publicKey.export({ format: 'jwk' })), 'not a private JWK'],
    ['PEM', pair.privateKey.export({ format: 'pem', type: 'pkcs8' }), 'not PEM'],
    [
      'another curve',
      JSON.stringify(generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' })),
      'EC P-256',
    ],
    ['broken JSON', `{"d":${key.d}`, 'Expected a private JWK'],
  ])('refuses %s without quoting it', async (_, content, cause) => {
    const { said } = await loadKey(content);
    expect(said).toEqual([expect.stringContaining(cause)]);
    expect(said[0]).not.toContain(key.d?.slice(0, 8));
  });
});
