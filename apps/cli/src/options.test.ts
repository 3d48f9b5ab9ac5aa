import { addRequirement, spreadRequirements } from './options';

function parse(...pairs) {
  return pairs.reduce((require, pair) => addRequirement(pair, require), {});
}

describe('--require', () => {
  it.each([
    [['protocol=mcp'], { protocol: 'mcp' }],
    [['protocolVersion=1.0'], { protocolVersion: '1.0' }],
    [
      ['streaming', 'hosted=false', 'read-only=Yes'],
      { streaming: true, hosted: false, readOnly: true },
    ],
    [['canPresent=oauth2, bearer'], { canPresent: ['oauth2', 'bearer'] }],
    [['tags=a', 'tags=true'], { tags: ['a', 'true'] }],
    [['trust=domain', 'trust=signed'], { trust: 'signed' }],
    [['metadata.tier=1', 'metadata.Zone=eu=1'], { metadata: { tier: 1, Zone: 'eu=1' } }],
  ])('reads %j', (pairs, requirements) => {
    expect(parse(...pairs)).toEqual(requirements);
  });

  it.each([
    ['colour=red', 'The keys are protocol, '],
    ['trust=high', 'Write trust=relisted|unverified|domain|signed'],
    ['streaming=maybe', 'Write streaming=true|false'],
    ['protocol', 'Write protocol=VALUE'],
    ['metadata=x', 'Write metadata.NAME=VALUE'],
  ])('says how to mend %s', (pair, advice) => {
    expect(() => parse(pair)).toThrow(advice);
  });

  it.each([
    ['route --require a=1 b=2 refund c=3', 'route --require a=1 --require b=2 refund c=3'],
    [
      'route refund -r a=1 streaming https',
      'route refund -r a=1 --require streaming --require https',
    ],
    ['inspect -r a=1 streaming example.com', 'inspect -r a=1 --require streaming example.com'],
    ['route -r a=1 streaming video', 'route -r a=1 streaming video'],
    ['inspect -r a=1 example.com/?x=1', 'inspect -r a=1 example.com/?x=1'],
    ['init -- node --require x a=1', 'init -- node --require x a=1'],
  ])('takes the pairs that follow it, and nothing else, in "%s"', (typed, spread) => {
    expect(spreadRequirements(typed.split(' '))).toEqual(spread.split(' '));
  });
});
