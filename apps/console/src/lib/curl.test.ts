import { execFileSync } from 'node:child_process';
import { shellWord } from '@waypost/model';
import { curlCommand } from './curl';

/** The words that a shell makes of a command line. */
function wordsOf(line) {
  const printed = execFileSync('sh', ['-c', `printf '%s\\0' ${line}`], { env: { TOKEN: 'abc' } });
  return printed.toString().split('\0').slice(0, -1);
}

describe('commands to copy', () => {
  it.each(["it's", '$(echo x)', '`echo x`', 'a b; c', '"', '*', '', '~', 'a\\b', 'é&ü'])(
    'a shell reads %j as that one word',
    (word) => expect(wordsOf(shellWord(word))).toEqual([word]),
  );

  it('leaves out control characters, which a terminal would act on', () => {
    expect(shellWord('a\u001b[201~\nb')).toBe("'a [201~ b'");
  });

  it('sends the body as it is, with the token from the environment', () => {
    const body = { need: "what's $HOME\nworth?" };
    const command = curlCommand({ url: 'http://a.test/r?a=1&b', tokenVariable: 'TOKEN', body });
    expect(wordsOf(command)).toEqual([
      'curl',
      'http://a.test/r?a=1&b',
      '-H',
      'Authorization: Bearer abc',
      '-H',
      'Content-Type: application/json',
      '-d',
      JSON.stringify(body),
    ]);
  });
});
