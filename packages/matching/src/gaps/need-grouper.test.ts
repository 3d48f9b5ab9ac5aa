import { normalized } from '../indexing/vectors';
import { NeedGrouper } from './need-grouper';

it('groups by terms without a model, and not by a shared verb', () => {
  const grouper = new NeedGrouper();
  const needs = ['cancel my flight', 'cancel my gym', 'please cancel the flights', '???', '!!!'];
  expect(needs.map((need) => grouper.add(need))).toEqual([0, 1, 0, 2, 3]);
});

it('groups by embeddings when there are some, whatever the words', () => {
  const grouper = new NeedGrouper();
  const add = (need, ...values) => grouper.add(need, normalized(Float32Array.from(values)));
  expect([
    add('days off left', 1, 0),
    add('days left until launch', 0, 1),
    add('vacation balance', 1, 0.2),
  ]).toEqual([0, 1, 0]);
});
