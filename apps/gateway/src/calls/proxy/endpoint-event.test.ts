import { endpointEventRewriter } from './endpoint-event';

it.each(['\n', '\r\n'])('rewrites the endpoint event alone, wherever chunks end (%j)', (end) => {
  const stream = (url: string) =>
    Buffer.from(
      `: héllo\n\nevent: endpoint\ndata: ${url}\n\nevent: endpoint\ndata: é\n\ndata: unfinished`.replaceAll(
        '\n',
        end,
      ),
    );
  const sent = stream('/messages?id=1');
  for (let cut = 0; cut <= sent.length; cut++) {
    const rewrite = endpointEventRewriter((given) => `/public${given}`);
    const received = Buffer.concat([sent.subarray(0, cut), sent.subarray(cut)].map(rewrite));
    expect(received.toString()).toBe(stream('/public/messages?id=1').toString());
  }
});

it('stops buffering a stream that never ends an event', () => {
  const endless = Buffer.alloc(20_000, 'a');
  expect(endpointEventRewriter(String)(endless)).toEqual(endless);
});
