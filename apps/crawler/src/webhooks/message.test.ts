import { signedMessage } from '@waypost/outbound';
import { changeEvent } from './message';

const idOf = (at, sentAt) =>
  signedMessage('hook', 'whsec_a2V5', changeEvent({ sequence: 7, at } as any), new Date(sentAt))
    .headers['webhook-id'];

it('keeps its id on a retry, but not for another change with the same number', () => {
  expect(idOf('2026-01-01T00:00:00Z', 1000)).toBe(idOf('2026-01-01T00:00:00Z', 9000));
  expect(idOf('2026-01-01T00:00:00Z', 1000)).not.toBe(idOf('2026-01-02T00:00:00Z', 1000));
});
