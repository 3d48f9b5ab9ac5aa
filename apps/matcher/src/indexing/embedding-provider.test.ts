import { createLogger } from '@waypost/runtime';
import { openPostgres } from '@waypost/store';
import { configuredStore } from '@waypost/store/testing';
import { describeWithPostgres, eventually, startPostgres } from '@waypost/testing';
import { EmbeddingProvider } from './embedding-provider';
import { textHash } from './text-hash';

const BACKLOG = Array.from({ length: 150 }, (_, n) => {
  const texts = [`service ${n}`, `tool ${n}`, 'a text that every service has'];
  return { id: `s${n}`, serial: n, texts, hashes: texts.map(textHash) };
});
const TEXTS = [...new Set(BACKLOG.flatMap(({ texts }) => texts))].toSorted();

const vectorOf = (text) => new Int8Array(Buffer.from(text));

describeWithPostgres('matchers that share a backlog', () => {
  let postgres;
  let database;
  let store;
  beforeAll(async () => {
    postgres = await startPostgres();
    database = await openPostgres(postgres.url, { logger: createLogger({ level: 'silent' }) });
    store = await configuredStore(database);
  });
  afterAll(async () => {
    await database.close();
    await postgres.close();
  });

  /** Its model does not answer before `pause` has. */
  function matcher(modelId, { pause = async () => {}, leaseMs = 60_000 } = {}) {
    const provider = new EmbeddingProvider(store, { inc() {} }, leaseMs);
    const embedded: string[] = [];
    const embedPassages = async (texts) => {
      embedded.push(...texts);
      await pause();
      return texts.map(vectorOf);
    };
    const turn = () => provider.provide({ id: modelId, embedPassages }, BACKLOG);
    const finish = () =>
      eventually(async () => {
        let provided;
        do provided = await turn();
        while (!provided.mustWait && provided.complete.length < BACKLOG.length);
        expect(provided.complete).toEqual(
          BACKLOG.map(({ id, serial, texts }) => [{ id, serial }, texts.map(vectorOf)]),
        );
      });
    return { embedded, turn, finish };
  }

  it('embed at the same time, and no text twice', async () => {
    const pause = () =>
      eventually(() => expect(both.every(({ embedded }) => embedded.length > 0)).toBe(true));
    const both = [matcher('shared', { pause }), matcher('shared', { pause })];
    await Promise.all(both.map(({ finish }) => finish()));
    expect(both.flatMap(({ embedded }) => embedded).toSorted()).toEqual(TEXTS);
  });

  it('embed the share of one that was killed, once its lease is over', async () => {
    const killed = matcher('killed', { pause: () => new Promise(() => {}), leaseMs: 200 });
    void killed.turn();
    await eventually(() => expect(killed.embedded).not.toEqual([]));
    const survivor = matcher('killed');
    await survivor.finish();
    expect(survivor.embedded.toSorted()).toEqual(TEXTS);
  });

  it('take over at once from one whose model fails', async () => {
    const failing = matcher('failing', { pause: () => Promise.reject(new Error('No model')) });
    await expect(failing.turn()).rejects.toThrow('No model');
    const other = matcher('failing');
    await other.turn();
    expect(other.embedded).toEqual(failing.embedded);
  });
});
