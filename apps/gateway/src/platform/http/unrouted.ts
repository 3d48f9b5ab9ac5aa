import { API_PREFIX } from '@waypost/model';
import type { FastifyInstance } from 'fastify';
import { HttpError, notFound } from './http-error';
import { answerPreflight } from './prepared-document';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

/** Answers what no route takes, before its body is read: a document's preflight, 405, or 404. */
export function answerUnrouted(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    if (!request.is404) return done();
    const { url } = request;
    const allowed = METHODS.filter((method) => fastify.findRoute({ method, url }) !== null);
    if (allowed.length === 0) return done(notFound('route'));

    if (request.method === 'OPTIONS' && allowed.includes('GET') && !url.startsWith(API_PREFIX)) {
      return answerPreflight(reply);
    }
    const allow = allowed.join(', ');
    done(
      new HttpError(405, 'method-not-allowed', `This route takes ${allow}`, { headers: { allow } }),
    );
  });
}
