import { eventually } from '@waypost/testing';
import { ROUNDS, SEED } from './seed';
import { startTrial } from './trial';

jest.setTimeout(240_000);

describe(`faults in an embedded server, seed ${SEED}`, () => {
  let trial;
  beforeAll(async () => {
    trial = await startTrial({ mode: 'embedded' });
  });
  afterAll(() => trial?.close());

  it.each(Array.from({ length: ROUNDS }, (_, round) => round + 1))(
    'loses nothing when it is killed in mid-write, round %i',
    async (round) => {
      const server = trial.waypost.process('gateway');
      const name = `token of round ${round}`;
      await trial.run(
        async () => {
          const { nextCursor: cursor } = await trial.client.listChanges({ cursor: 'now' });
          const asked = trial.refresh();
          await trial.client.createToken({ body: { name, role: 'reader' } });
          await asked;
          await eventually(
            async () => (await trial.client.listChanges({ cursor })).items.length > 0,
            { everyMs: 1 },
          );
          await trial.dither(100);
          await server.kill();
          await server.start();
        },
        { gatewayStays: false },
      );
      expect((await trial.client.listTokens()).items).toContainEqual(
        expect.objectContaining({ name }),
      );
    },
  );
});
