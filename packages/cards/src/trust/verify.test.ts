import {
  canonicalizeAgentCard,
  generateAgentCardSignature,
  verifyAgentCardSignature,
} from '@a2a-js/sdk';
import canonicalize from 'canonicalize';
import { FlattenedSign, flattenedVerify } from 'jose';
import {
  didDocument,
  generateSigningKey,
  publicKeySet,
  readInline,
  rotateSigningKeys,
  verifyDocument,
  writeCatalog,
} from '..';
import { sdkPayload } from '../protocols/a2a/signed-payload';
import {
  a2a,
  bytesOf,
  CARD_URL,
  CATALOG_URL,
  entry,
  faults,
  host,
  publish,
  read,
  readCatalog,
  serviceOf,
  settingsAt,
} from '../samples.test-data';

const DID = 'did:web:example.org';
const DID_URL = 'https://example.org/.well-known/did.json';
const JWKS_URL = 'https://example.org/.well-known/jwks.json';
const serving = (documents) => async (url) => documents[url] && bytesOf(documents[url]);
const hosted = () =>
  host({
    a2a: {
      url: 'https://example.org/a2a',
      skills: [{ name: 'Rückgabe' }],
      auth: { schemes: ['bearer'] },
    },
  });
let key;
let keys;
let publication;

beforeAll(async () => {
  key = await generateSigningKey();
  keys = serving({
    [DID_URL]: didDocument('example.org', [key]),
    [JWKS_URL]: publicKeySet('example.org', [key]),
  });
  publication = await publish(hosted(), [key]);
});

const sign = (payload, header) =>
  new FlattenedSign(Buffer.from(payload))
    .setProtectedHeader({ alg: 'ES256', ...header })
    .sign({ ...key });

describe('trust manifests', () => {
  const verify = (json, { fetch = keys, bytes = bytesOf(publication.cards.ai) } = {}) =>
    verifyDocument({ entry: readCatalog([json]).entries[0], bytes }, fetch);

  /** Our entry, with a manifest signed here from the profile's own steps. */
  async function signed({ header = {}, signature = {}, ...members } = {}) {
    const {
      trustManifests: [ours],
      ...rest
    } = publication.entries[0];
    const manifest = {
      ...ours,
      ...members,
      signature: { ...ours.signature, jws: undefined, ...signature },
    };
    const jws = await sign(canonicalize(manifest), {
      typ: 'ai-catalog-trust-manifest+jws',
      kid: `${DID}#${key.kid}`,
      ...header,
    });
    manifest.signature.jws = `${jws.protected}..${jws.signature}`;
    return { ...rest, trustManifests: [manifest] };
  }

  it('signs so that plain JOSE verifies, and publishes no private member', async () => {
    const [
      {
        signature: { jws, ...signature },
        ...manifest
      },
    ] = publication.entries[0].trustManifests;
    const [header, , value] = jws.split('.');
    const payload = Buffer.from(canonicalize({ ...manifest, signature })).toString('base64url');
    const [{ publicKeyJwk }] = didDocument('example.org', [key]).verificationMethod;
    await expect(
      flattenedVerify({ protected: header, payload, signature: value }, publicKeyJwk),
    ).resolves.toBeDefined();
    expect(
      JSON.stringify([didDocument('example.org', [key]), publicKeySet('example.org', [key])]),
    ).not.toContain(key.d);
  });

  it('accepts our own entries, linked and inline', async () => {
    expect(await verify(publication.entries[0])).toEqual({ signed: true, problems: [] });
    const { entries } = read(
      writeCatalog([publication], { settings: settingsAt(), inline: true }),
      CATALOG_URL,
    );
    const results = entries.map((one) =>
      verifyDocument({ entry: one, reading: readInline(one) }, keys),
    );
    expect(await Promise.all(results)).toEqual(entries.map(() => ({ signed: true, problems: [] })));
  });

  it('verifies the JSON as received, though it is stored cleaned', async () => {
    expect((await verify(await signed({ note: 'a\0b' }))).signed).toBe(true);
  });

  it.each([
    ['has expired', { signature: { expiresAt: '2026-02-02T00:00:00Z' } }],
    ['is from the future', { signature: { issuedAt: '2999-01-01T00:00:00Z' } }],
    ['is signed by another than its contributor', { signature: { signer: 'did:web:example.net' } }],
    ['has another type', { header: { typ: 'JOSE' } }],
    ['brings its own key', { header: { jku: JWKS_URL } }],
    ['names an unknown key', { header: { kid: `${DID}#other` } }],
    ['is for another entry', { subject: { identifier: 'urn:air:example.org:other' } }],
  ])('refuses one that %s', async (_, members) => {
    const result = await verify(await signed(members));
    expect([result.signed, faults(result)]).toEqual([
      false,
      ['bad-signature /entries/0/trustManifests/0/signature'],
    ]);
  });

  it('refuses a changed manifest, version or card, and a repeated member', async () => {
    const good = publication.entries[0];
    const repeated = read(
      JSON.stringify({ entries: [good] }).replace('{', '{"entries":[],'),
      CATALOG_URL,
    );
    const results = await Promise.all([
      verify({ ...good, trustManifests: [{ ...good.trustManifests[0], note: 'added' }] }),
      verify({ ...good, Version: '9' }),
      verify(good, { bytes: bytesOf(`${publication.cards.ai} `) }),
      verifyDocument({ entry: repeated.entries[0], bytes: bytesOf(publication.cards.ai) }, keys),
    ]);
    expect(results.map(({ signed, problems }) => [signed, problems[0].code])).toEqual([
      [false, 'bad-signature'],
      [false, 'bad-signature'],
      [false, 'digest-mismatch'],
      [false, 'bad-signature'],
    ]);
  });

  it('does not count an unknown profile, an unseen card or a key that is out of reach', async () => {
    const unknown = await signed({ signature: { profile: 'x509-v1' } });
    const results = await Promise.all([
      verify(unknown),
      verifyDocument({ entry: readCatalog([publication.entries[0]]).entries[0] }, keys),
      verify(publication.entries[0], { fetch: serving({}) }),
    ]);
    expect(results.map(({ signed, problems }) => [signed, problems[0]?.code])).toEqual([
      [false, 'unchecked-signature'],
      [false, undefined],
      [false, 'key-unavailable'],
    ]);
  });

  it("fetches nothing for an unsigned entry, or for a third party's endorsement", async () => {
    const fetch = jest.fn();
    const endorsed = await signed({
      contributor: 'did:web:sub.example.org',
      signature: { signer: 'did:web:sub.example.org' },
    });
    expect(await verify(endorsed, { fetch })).toEqual({ signed: false, problems: [] });
    expect(await verify(entry('plain'), { fetch })).toEqual({ signed: false, problems: [] });
    expect(fetch).not.toHaveBeenCalled();
  });

  it('stays valid through a key rotation, until the key is removed', async () => {
    const after = async (keep) =>
      serving({ [DID_URL]: didDocument('example.org', await rotateSigningKeys([key], keep)) });
    expect((await verify(publication.entries[0], { fetch: await after(1) })).signed).toBe(true);
    expect((await verify(publication.entries[0], { fetch: await after(0) })).signed).toBe(false);
  });
});

describe('A2A card signatures', () => {
  const flows = {
    authorizationCode: {
      authorizationUrl: 'https://example.org/a',
      tokenUrl: 'https://example.org/t',
      scopes: { pay: 'Pay', none: '' },
      pkceRequired: false,
    },
  };
  const secured = a2a({
    capabilities: {
      streaming: false,
      extensions: [{ uri: 'urn:x', required: false, params: { a: [1, ''], b: false } }],
    },
    securitySchemes: {
      o: { oauth2SecurityScheme: { flows } },
      b: { httpAuthSecurityScheme: { scheme: 'Bearer' } },
    },
    securityRequirements: [{ schemes: { o: { list: ['pay'] } } }, { schemes: { b: { list: [] } } }],
  });
  const header = () => ({ alg: 'ES256', typ: 'JOSE', kid: `${DID}#${key.kid}`, jku: JWKS_URL });
  const bySdk = (card, members = {}) =>
    generateAgentCardSignature({ ...key }, { ...header(), ...members })(card);
  const verify = (card, fetch = keys) =>
    verifyDocument({ reading: read(card), url: CARD_URL }, fetch);

  it('are over the same payload as in the official SDK', () => {
    const cards = [
      secured,
      { ...secured, icon_url: 'https://example.org/i.png', url: 'x', description: '' },
      JSON.parse(publication.cards.a2a),
    ];
    expect(cards.map(sdkPayload)).toEqual(cards.map(canonicalizeAgentCard));
  });

  it('of ours pass the official SDK, with the key at their jku', async () => {
    const find = async (kid, jku) =>
      JSON.parse((await keys(jku)).toString()).keys.find((one) => one.kid === kid);
    await expect(
      verifyAgentCardSignature(find)(JSON.parse(publication.cards.a2a)),
    ).resolves.toBeUndefined();
  });

  it('of the official SDK pass, by did.json or by jku, until the card changes', async () => {
    const card = await bySdk(secured);
    expect(await verify(card)).toEqual({ signed: true, problems: [] });
    expect(
      (
        await verify(
          await bySdk(secured, { kid: key.kid }),
          serving({ [JWKS_URL]: { keys: [{ ...key, d: undefined }] } }),
        )
      ).signed,
    ).toBe(true);
    expect(faults(await verify({ ...card, name: 'Other' }))).toEqual([
      'bad-signature /signatures/0',
    ]);
  });

  it('count for a 0.3 card only when they cover its url', async () => {
    const card = a2a({ supportedInterfaces: undefined, url: 'https://example.org/a2a' });
    const whole = await sign(canonicalize(card), header());
    expect(
      (
        await verify({
          ...card,
          signatures: [{ protected: whole.protected, signature: whole.signature }],
        })
      ).signed,
    ).toBe(true);
    expect(faults(await verify(await bySdk(card)))).toEqual(['unchecked-signature /signatures/0']);
  });

  it("do not count with another domain's key, or in another domain's catalog", async () => {
    const fetch = jest.fn();
    const foreignKey = await bySdk(secured, { kid: 'k', jku: 'https://example.net/jwks.json' });
    const [relisted] = readCatalog([entry('billing')], 'https://example.net/ard.json').entries;
    const results = [
      await verify(foreignKey, fetch),
      await verifyDocument({ entry: relisted, reading: read(await bySdk(secured)) }, fetch),
    ];
    expect(results.map(({ signed, problems }) => [signed, problems[0].code])).toEqual([
      [false, 'unchecked-signature'],
      [false, 'unchecked-signature'],
    ]);
    expect(fetch).not.toHaveBeenCalled();
  });

  it('of a hosted agent are published while they are valid, and dropped once its card is changed', async () => {
    const readings = { a2a: serviceOf(await bySdk(secured)) };
    const published = async (declared) =>
      (await publish(host({ a2a: { url: 'https://example.org' }, ...declared }, readings))).cards
        .a2a;
    expect((await verify(await published({}))).signed).toBe(true);
    expect(await published({ title: 'Renamed' })).not.toContain('signatures');
    expect(await published({ a2a: { url: 'http://billing:8080', proxy: true } })).not.toContain(
      'signatures',
    );
  });
});
