import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { BodyReader } from './body-reader';

const KIB = 1024;
const LIMIT = 200 * KIB;
const bodyOf = (kibibytes) =>
  Readable.from(Array.from({ length: kibibytes }, () => Buffer.alloc(KIB)));

it('takes a body up to its limit, and reads a larger one to its end', async () => {
  const reader = new BodyReader();
  expect(await reader.read(bodyOf(200), LIMIT)).toHaveLength(LIMIT);
  const large = bodyOf(300);
  expect(await reader.read(large, LIMIT)).toBeUndefined();
  expect(large.readableEnded).toBe(true);
});

it('refuses large bodies, but no small one, while stalled ones fill its memory', async () => {
  const reader = new BodyReader(LIMIT);
  const stalled = new PassThrough();
  const unfinished = reader.read(stalled, LIMIT);
  const arrived = once(stalled, 'data');
  stalled.write(Buffer.alloc(LIMIT));
  await arrived;

  await expect(reader.read(bodyOf(100), LIMIT)).rejects.toMatchObject({ status: 503 });
  expect(await reader.read(bodyOf(10), LIMIT)).toHaveLength(10 * KIB);

  stalled.destroy(new Error('aborted'));
  await expect(unfinished).rejects.toMatchObject({ code: 'incomplete-body' });
  expect(await reader.read(bodyOf(200), LIMIT)).toHaveLength(LIMIT);
});

it('does not wait for the body of a caller that has left', async () => {
  await expect(new BodyReader().read(bodyOf(1).destroy(), LIMIT)).rejects.toMatchObject({
    code: 'incomplete-body',
  });
});

it('reads one caller’s large body while another’s stalled ones fill its memory', async () => {
  const reader = new BodyReader(8 * LIMIT);
  const stalled = new PassThrough();
  const unfinished = reader.read(stalled, 8 * LIMIT, 'greedy');
  const arrived = once(stalled, 'data');
  stalled.write(Buffer.alloc(8 * LIMIT));
  await arrived;
  expect(await reader.read(bodyOf(200), LIMIT, 'modest')).toHaveLength(LIMIT);

  stalled.destroy();
  await expect(unfinished).rejects.toMatchObject({ code: 'incomplete-body' });
});

it('gives up a body of which nothing more comes', async () => {
  await expect(new BodyReader(LIMIT, 10).read(new PassThrough(), LIMIT)).rejects.toMatchObject({
    status: 408,
  });
});
