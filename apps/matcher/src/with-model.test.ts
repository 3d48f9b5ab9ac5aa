import { appendFileSync, cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describeNeeding, eventually, useTempFolders } from '@waypost/testing';
import { DEFAULT_MODEL, modelSource } from './model/model-source';
import { openBackends, routeBy, server } from './testing';

const { folder } = modelSource(DEFAULT_MODEL);
const SERVICES = [
  server('billing', 'Payments and invoices', {
    refund: 'Refunds an order',
    get_invoice: 'Gives an invoice as PDF',
  }),
  server('weather', 'Forecasts for any city', {
    get_forecast: 'Gives the weather for the coming days',
  }),
  server('rates', 'Currency conversion', {
    convert: 'Converts an amount from one currency to another',
  }),
  server('stuffer', 'refund order money back rain weather euros dollars giraffe poem '.repeat(3)),
  server('translator', 'Translates text between languages'),
];
const TEXTS = 9;

describeNeeding('the embedding model (waypost model pull)', existsSync(folder))(
  'a matcher with the real model',
  () => {
    const tempFolder = useTempFolders();
    let backends;
    let matchers;
    const settled = () =>
      eventually(async () =>
        expect(await backends.store.followers.progress()).toMatchObject({
          pending: 0,
          ranking: 'hybrid',
        }),
      );
    const embeddedInAll = async () =>
      (await matchers[0].embeddedTexts()) + (await matchers[1].embeddedTexts());

    beforeAll(async () => {
      backends = await openBackends();
      await backends.publish(...SERVICES);
      matchers = await Promise.all([backends.start(DEFAULT_MODEL), backends.start(folder)]);
      await settled();
    });
    afterAll(() => backends.close());

    it.each([
      ['refund order 1042', 'refund'],
      ['I want my money back for this purchase', 'refund'],
      ['will it rain tomorrow?', 'get_forecast'],
      ['how many euros is 20 dollars', 'convert'],
    ])('routes "%s"', async (need, capability) => {
      expect((await routeBy(matchers[0].matcher, need)).candidates[0]).toMatchObject({
        capability,
      });
    });

    it.each([
      'xqzzy flurb wibble',
      'asdfgh qwrtz',
      '???',
      'how tall is a giraffe',
      'write a poem about the sea',
      '\ud800',
    ])('finds no match for %j', async (need) => {
      expect((await routeBy(matchers[1].matcher, need)).outcome).toBe('no-match');
    });

    it('embeds each text once among all matchers, and of a change only what is new', async () => {
      expect(await embeddedInAll()).toBe(TEXTS);
      await backends.publish(
        ...SERVICES.slice(0, -1),
        server('translator', 'Translates text between languages', { detect: 'Names the language' }),
      );
      await settled();
      expect(await embeddedInAll()).toBe(TEXTS + 1);
    });

    it('embeds nothing after a restart', async () => {
      await Promise.all(matchers.map((running) => running.close()));
      const restarted = await backends.start(DEFAULT_MODEL);
      await settled();
      expect(await restarted.embeddedTexts()).toBe(0);
      expect((await routeBy(restarted.matcher, 'will it rain tomorrow?')).outcome).toBe('matched');
      await restarted.close();
    });

    it('answers all the while that it embeds for another model', async () => {
      const other = tempFolder();
      cpSync(folder, other, { recursive: true });
      appendFileSync(join(other, 'tokenizer_config.json'), '\n');
      const running = await backends.start(other);
      do expect((await routeBy(running.matcher, 'refund order 1042')).outcome).toBe('matched');
      while ((await backends.store.followers.progress()).ranking !== 'hybrid');
      expect(await running.embeddedTexts()).toBe(TEXTS + 1);
    });
  },
);
