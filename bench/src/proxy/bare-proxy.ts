// The baseline, as a process of its own: node bare-proxy.ts PORT UPSTREAM
import replyFrom from '@fastify/reply-from';
import Fastify from 'fastify';

const [port, base] = process.argv.slice(2);
const fastify = Fastify();
// Like Waypost, it passes bodies on unparsed.
fastify.removeAllContentTypeParsers();
fastify.addContentTypeParser('*', (_request, body, done) => done(null, body));
await fastify.register(replyFrom, { base });
fastify.all('/*', (_request, reply) => reply.from());
await fastify.listen({ port: Number(port), host: '127.0.0.1' });
