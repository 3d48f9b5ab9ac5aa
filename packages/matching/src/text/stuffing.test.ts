import { creditOf, STUFFED } from './stuffing';

describe('the credit of a text', () => {
  it.each([
    ['a sentence', 'Refunds an order to the card that paid for it'],
    ['a few keywords', 'Payments, invoices, refunds'],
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

  it('falls with the length of a pile of keywords', () => {
    const pile =
      'refund order money payment invoice weather flight hotel translate parcel password meeting currency stock crypto recipe movie music news sport email';
    const shorter = creditOf(pile.split(' ').slice(0, 10).join(' '));
    expect(shorter).toBeLessThan(1);
    expect(shorter).toBeGreaterThan(STUFFED);
    expect(creditOf(pile)).toBe(STUFFED);
  });
});
