import { creditOf, isCredible } from './stuffing';

const PILE = 'refund order money payment invoice weather flight hotel translate parcel password';

describe('the credit of a text', () => {
  it.each([
    ['a sentence', 'Refunds an order to the card that paid for it'],
    ['a few keywords', 'Payments, invoices, refunds'],
    ['one subject with many verbs', 'Track orders, cancel orders, refund orders and list orders'],
    ['Chinese prose', '查询火车票的余票和时刻表，并在有票时通知用户，支持按车次或车站筛选'],
    ['a name beside its title', 'mcp server git: A git MCP server'],
    [
      'a docstring',
      'Return a list with items in random order.\n\nArgs:\n  items: List of items\n\nReturns:\n  List with items in random order',
    ],
    [
      'German prose',
      'Berechnet die Menge des Regens, die innerhalb eines Zeitraums auf das Dach fällt, und schlägt eine passende Zisterne für den Garten oder das Haus vor',
    ],
  ])('is full for %s', (_, text) => {
    expect(creditOf(text)).toBe(1);
  });

  it('is less for a terse list, which is still embedded', () => {
    const credit = creditOf(PILE.split(' ').join(', '));
    expect(credit).toBeLessThan(1);
    expect(isCredible(credit)).toBe(true);
  });

  it.each([
    ['a pile', PILE],
    ['Chinese repeats', '查询火车票 '.repeat(10)],
    ['a list said twice', 'currency, exchange, rate, money, '.repeat(2)],
    ['one sentence over and over', 'Convert currency. '.repeat(20)],
    [
      'a refrain behind prose',
      `Sells garden gnomes to people all over the world, each painted by hand. ${'convert currency exchange rate '.repeat(4)}`,
    ],
  ])('is next to nothing for %s', (_, text) => {
    expect(isCredible(creditOf(text))).toBe(false);
  });
});
