import { reportDocument } from '@waypost/cards';
import { SETTINGS } from '@waypost/store/testing';
import { Validator } from './validator';

const callerOf = (id) => ({ id, name: id, role: 'reader', teams: [] });
const document = JSON.stringify({ name: 'a', url: 'https://a.example/', skills: [{ tags: 1 }] });
const { limits } = SETTINGS;
const validator = new Validator();
afterAll(() => validator.onModuleDestroy());

it.each([false, true])('gives the report that the command gives (strict: %s)', async (strict) => {
  const report = await validator.validate(callerOf('a'), { document, strict }, limits);
  expect(report.problems).not.toEqual([]);
  expect(report).toEqual(reportDocument(Buffer.from(document), { limits, strict }));
});

it("does not keep a caller waiting for all of another's documents", async () => {
  const answered = [];
  await Promise.all(
    ['a', 'a', 'a', 'b'].map(async (id) => {
      await validator.validate(callerOf(id), { document, strict: false }, limits);
      answered.push(id);
    }),
  );
  expect(answered).toEqual(['a', 'b', 'a', 'a']);
});
