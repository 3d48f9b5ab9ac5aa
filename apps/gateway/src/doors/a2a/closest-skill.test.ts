import { closestSkill } from './closest-skill';
import { SKILLS } from './skills';

it.each([
  ['refund order 1042', 'find-service', 'refund order 1042'],
  ['find my invoice', 'find-service', 'find my invoice'],
  ['Please find me an agent that can convert currencies.', 'find-service', 'convert currencies'],
  ['Which MCP server reads PDFs?', 'find-service', 'reads PDFs'],
  ['order a gift card for my sister', 'find-service', 'order a gift card for my sister'],
  ['shorten the URL of this page', 'find-service', 'shorten the URL of this page'],
  ['注文を返金する', 'find-service', '注文を返金する'],
  ['Is there a service for booking flights?', 'check-capability', 'booking flights'],
  ['Is currency conversion available?', 'check-capability', 'currency conversion'],
  ['Do you support refunds?', 'check-capability', 'refunds'],
  ['Can anyone translate this?', 'check-capability', 'translate this'],
  ['Check capability: refunds', 'check-capability', 'refunds'],
  ['How do I connect to billing?', 'explain-connection', 'billing'],
  ['Tell me how to call the rates server', 'explain-connection', 'the rates server'],
  ['What is the endpoint of rates?', 'explain-connection', 'rates'],
])('gives "%s" to %s, about "%s"', (text, skill, subject) => {
  expect(closestSkill(text)).toEqual({ skill, subject });
});

it.each(SKILLS)('gives the examples of $id to that skill', ({ id, examples }) => {
  expect(examples.map((example) => closestSkill(example).skill)).toEqual(examples.map(() => id));
});
