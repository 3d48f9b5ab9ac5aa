import { planComment, stepsView } from './plan';

const MARKUP =
  '@octocat #1 <img src=x> [a](https://a.example) www.a.example :x: | \\` ``\n# b\r\u2028';

/** A plan with `text` wherever someone else's can stand, and `times` of each item. */
function planWith(text, times = 1): any {
  const many = (item) => Array.from({ length: times }, () => item);
  const place = { identifier: text, service: text, capability: text };
  const moved = { total: 1, examined: 1, moved: 1, moves: many({ from: place, count: 1 }) };
  const breakage = {
    name: text,
    capability: text,
    changes: [{ message: `It needs ${JSON.stringify(text)}` }, { message: text }],
    calls: { total: 1, teams: [{ team: text, calls: 1 }], withoutTeam: 0 },
    toolsets: [text],
    otherToolsets: 0,
  };
  const fields = [{ path: text, after: 'https://a.example/?key=hunter2' }];
  return {
    steps: many({ action: 'change', subject: 'service', name: text, fields }),
    unchanged: 0,
    massRemoval: true,
    settings: [text],
    ignoredSettings: [text],
    skipped: many({ file: text, message: text }),
    reroutes: many({ need: text, before: place }),
    regressions: many({ need: text, expected: [text], after: place }),
    unreachable: many({ service: text, protocol: text, message: text }),
    checks: [{ check: 'breaking', passed: false, cause: '1 change would break callers' }],
    impact: {
      breaking: many(breakage),
      breakingTotal: times,
      lessons: { ...moved, lost: 1 },
      needs: moved,
      unchecked: [{ check: 'breaking', message: text }],
    },
  };
}

/** As CommonMark has it: a run of backticks ends at the next run of the same length. */
const withoutCode = (markdown) => markdown.replaceAll(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, 'CODE');

describe("a plan's comment", () => {
  it.each([
    MARKUP,
    `\`${MARKUP}\``,
    `"${MARKUP}`,
    `${'`'.repeat(90)}@octocat`,
    '"a""`@octocat"',
    ' ',
  ])('has %j only as code', (text) => {
    const rest = withoutCode(planComment(planWith(text), 1));
    expect(rest).toContain('- CODE\n  - It needs CODE');
    expect(rest.replaceAll(/^#+ /gm, '')).not.toMatch(/[@#<>[\]|\\`]|www|:x:/);
  });

  it('leaves out the values of changed keys', () => {
    expect(planComment(planWith('mcp'), 1)).not.toContain('hunter2');
  });

  it("stays within GitHub's limit, with some of every section", () => {
    const comment = planComment(planWith('\u0001x'.repeat(1000), 500), 500);
    expect(comment.length).toBeLessThanOrEqual(60_000);
    expect(comment).toContain('**breaking failed**');
    expect(comment.match(/^- and [\d,]+ more$/gm)).toHaveLength(8);
  });
});

it('words a change of namedBy as what the address may reach', () => {
  const plan = planWith('a');
  plan.steps[0].fields = [{ path: 'namedBy', before: 'operator', after: 'caller' }];
  expect(stepsView(plan, 'planned')).toMatch(/reach: .*any address.*public addresses/);
  expect(planComment(plan, 0)).not.toContain('namedBy');
});
