import { compare } from './compare';

const marked = (before, after) =>
  compare({ before, after })
    .parts.map(({ value, added, removed }) =>
      added ? `{+${value}+}` : removed ? `[-${value}-]` : value,
    )
    .join('');

describe('comparing two values', () => {
  it('shows a reworded phrase as one replacement', () => {
    expect(marked('Reads a balance today', 'Reads every account today')).toBe(
      'Reads [-a balance-]{+every account+} today',
    );
  });

  it('spells out characters that a reviewer could not see', () => {
    expect(marked('Safe', 'Safe\u{E0041}\u202E')).toBe('Safe{+⟨U+E0041⟩⟨U+202E⟩+}');
    expect(marked(undefined, ['a\u200Bb'])).toContain('"a⟨U+200B⟩b"');
  });

  it('compares other values as lines of JSON', () => {
    expect(marked({ a: 1 }, { a: 2 })).toBe('{\n[-  "a": 1\n-]{+  "a": 2\n+}}\n');
  });

  it('counts a text with too many edits as replaced', () => {
    const [was, is] = ['a, '.repeat(600), 'b, '.repeat(600)];
    expect(marked(was, is)).toBe(`[-${was}-]{+${is}+}`);
  });
});
