const EVENT_END = /\r\n\r\n|\n\n|\r\r/;
const MAX_BUFFERED_BYTES = 16 * 1024;

/**
 * An HTTP+SSE server names the URL for messages in its stream's `endpoint` event, by an address
 * that callers cannot reach. This rewrites that one event, and passes all that follows untouched.
 */
export function endpointEventRewriter(
  publicUrlFor: (given: string) => string,
): (chunk: Buffer) => Buffer {
  // Latin-1 gives back the same bytes, even when a chunk ends inside a character.
  let buffered: string | undefined = '';
  return (chunk) => {
    if (buffered === undefined) return chunk;
    let rest = buffered + chunk.toString('latin1');
    let passed = '';
    for (let end = EVENT_END.exec(rest); end; end = EVENT_END.exec(rest)) {
      const event = rest.slice(0, end.index + end[0].length);
      rest = rest.slice(event.length);
      if (/^event: ?endpoint$/m.test(event)) {
        buffered = undefined;
        const rewritten = event.replace(
          /^data: ?(.*)$/m,
          (_, given: string) => `data: ${publicUrlFor(given)}`,
        );
        return Buffer.from(passed + rewritten + rest, 'latin1');
      }
      passed += event;
    }
    buffered = rest.length > MAX_BUFFERED_BYTES ? undefined : rest;
    return Buffer.from(buffered === undefined ? passed + rest : passed, 'latin1');
  };
}
