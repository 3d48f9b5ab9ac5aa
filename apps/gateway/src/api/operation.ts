import {
  applyDecorators,
  createParamDecorator,
  Delete,
  Get,
  Header,
  HttpCode,
  Patch,
  Post,
  Put,
} from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import { ANONYMOUS, API_PREFIX, operations } from '@waypost/model';
import type {
  Caller,
  Operation,
  OperationName,
  OperationOutput,
  ParsedInput,
} from '@waypost/model';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Access } from '../platform/auth/access';
import type { AccessRule } from '../platform/auth/access';
import { tokenOf } from '../platform/auth/authenticator';
import { parseInput, parseUrlInput } from '../platform/http/parse-input';
import { whenClosed } from '../platform/http/when-closed';

/** What a handler is given: the parsed parameters and body, and who sent them. */
export type Input<N extends OperationName> = ParsedInput<N> & {
  caller: Caller;
  /** Answers 201 when the request made something new, and 200 when it did not. */
  setCreated: (created: boolean) => void;
  /** The `If-Match` header, as it was sent. */
  ifMatch?: string;
  setEtag: (etag: string) => void;
  /** For a call to a service: the caller's token, and a signal that aborts when the caller leaves. */
  callContext: () => { token?: string; signal: AbortSignal };
};
export type Output<N extends OperationName> = Promise<OperationOutput<N>>;

const ROUTES = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };

const ParsedRequest = createParamDecorator((name: OperationName, context: ExecutionContext) => {
  const { params, query, body }: Operation = operations[name];
  const http = context.switchToHttp();
  const request = http.getRequest<FastifyRequest>();
  return {
    ...(params && parseUrlInput(params, request.params)),
    ...(query && parseUrlInput(query, request.query)),
    body: body && parseInput(body, request.body),
    caller: request.caller ?? ANONYMOUS,
    setCreated: (created: boolean) =>
      void http.getResponse<FastifyReply>().code(created ? 201 : 200),
    ifMatch: request.headers['if-match'],
    setEtag: (etag: string) => void http.getResponse<FastifyReply>().header('etag', etag),
    callContext() {
      const left = new AbortController();
      whenClosed(http.getResponse<FastifyReply>().raw, () => left.abort());
      return { token: tokenOf(request), signal: left.signal };
    },
  };
});

/** Makes a method the handler of an operation: its route, its role, and its one parsed argument. */
export function Handles<N extends OperationName>(name: N, rule?: Omit<AccessRule, 'role'>) {
  const { method, path, role, statuses = [] }: Operation = operations[name];
  const route = applyDecorators(
    ROUTES[method](API_PREFIX + path.replace(/\{(\w+)\}/g, ':$1')),
    HttpCode(statuses[0] ?? 200),
    Header('cache-control', 'no-store'),
    Access(role, rule),
  );
  return <Handler extends (input: Input<N>) => Output<N> | OperationOutput<N>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Handler>,
  ): void => {
    ParsedRequest(name)(target, key, 0);
    route(target, key, descriptor);
  };
}
