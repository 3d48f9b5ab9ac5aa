import { Vocabulary } from './vocabulary';

it.each([
  ['invoise', 'invoice'],
  ['погоды', 'погода'],
  ['banananas', 'bananas'],
])('takes %s for %s', (wanted, term) => {
  const vocabulary = new Vocabulary(['invoice', 'погода', 'bananas', 'parcel']);
  expect(vocabulary.similarTo(wanted)).toMatchObject([{ term }]);
});
