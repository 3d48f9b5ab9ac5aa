import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { serviceSchema } from '@waypost/model';
import { readDocument, reportDocument } from '.';

const data = process.env.WAYPOST_TEST_DATA;
if (!data) console.warn('Skipped the corpus: WAYPOST_TEST_DATA is not set.');
const withData = data ? describe : describe.skip;
const read = (...path) => readFileSync(join(data, ...path));

withData('documents that real sites publish', () => {
  const index = data ? JSON.parse(read('corpus/index.json').toString()) : [{}];
  const files = (index.files ?? index).filter(({ kind }) => kind !== 'other');

  it.each(files)('reads $file as labelled', ({ file, kind, expect: { unreadable, ...facts } }) => {
    const wanted = unreadable
      ? { readable: false, kind: null }
      : { readable: true, kind, ...facts };
    expect(reportDocument(read('corpus', file), { fileName: file })).toMatchObject(wanted);
    expect(reportDocument(read('corpus', file))).toMatchObject(wanted);
  });

  it('finds a problem in each file that fails its schema', () => {
    const passed = files
      .filter(({ schemaValid }) => schemaValid === false)
      .filter(
        ({ file }) =>
          reportDocument(read('corpus', file), { fileName: file }).problems.length === 0,
      );
    expect(passed.map(({ file }) => file)).toEqual([]);
  });

  it('gives services that fit the model', () => {
    const services = files.flatMap(({ file }) => readDocument(read('corpus', file)).services ?? []);
    expect(services.length).toBeGreaterThan(50);
    for (const service of services) expect(serviceSchema.parse(service)).toStrictEqual(service);
  });
});

withData("the standards' own examples", () => {
  const examples = ['ai-catalog', 'ard/v0.9/examples'].flatMap((folder) =>
    (data ? readdirSync(join(data, 'schemas', folder)) : ['none.json'])
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(folder, name)),
  );

  it.each(examples)('reads %s without an error', (file) => {
    const report = reportDocument(read('schemas', file));
    expect(report.kind).toBe(file.includes('-card') ? 'ai-card' : 'catalog');
    expect(report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});
