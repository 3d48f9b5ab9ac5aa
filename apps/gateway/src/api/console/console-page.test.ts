import { baseHref, renderPage } from './console-page';

describe('the console’s page', () => {
  const paths = [
    '/console',
    '/console?next=/a/b',
    '/console/',
    '/console/services',
    '/console/services/',
    '/console/services/a%2Fb/history?q=x/y',
  ];

  it.each(paths)('finds its assets from %s, with or without a stripped path', (path) => {
    for (const root of ['http://127.0.0.1:4280', 'https://example.com/ai/console']) {
      expect(new URL(baseHref(path), root + path).href).toBe(`${root}/console/`);
    }
  });

  it('repeats nothing of the request', () => {
    const { html } = renderPage('<head></head>', '/console/"><script>alert(1)</script>');
    expect(html).not.toContain('script');
  });

  it('has a new nonce each time, which its policy names', () => {
    const [first, second] = [1, 2].map(() => renderPage('<head></head>', '/console/'));
    const nonce = /nonce="(.+?)"/.exec(first.html)[1];
    expect(first.headers['content-security-policy']).toContain(`'nonce-${nonce}'`);
    expect(second.html).not.toContain(nonce);
  });
});
