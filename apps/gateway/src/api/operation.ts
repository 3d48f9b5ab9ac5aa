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
import { z } from 'zod';
import { Access } from '../auth/access';
import type { AccessRule } from '../auth/access';
import { parseInput } from '../http/parse-input';

/** What a handler is given: the parsed parameters and body, and who sent them. */
export type Input<N extends OperationName> = ParsedInput<N> & {
  caller: Caller;
  /** Answers 201 when the request made something new, and 200 when it did not. */
  setCreated: (created: boolean) => void;
};
export type Output<N extends OperationName> = Promise<OperationOutput<N>>;

const ROUTES = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };

const ParsedRequest = createParamDecorator((name: OperationName, context: ExecutionContext) => {
  const { params, query, body }: Operation = operations[name];
  const http = context.switchToHttp();
  const request = http.getRequest<FastifyRequest>();
  return {
    ...(params && parseInput(params, typedValues(params, request.params))),
    ...(query && parseInput(query, typedValues(query, request.query))),
    body: body && parseInput(body, request.body),
    caller: request.caller ?? ANONYMOUS,
    setCreated: (created: boolean) =>
      void http.getResponse<FastifyReply>().code(created ? 201 : 200),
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

/** A URL holds only text: this reads the numbers and booleans that the schema asks for. */
function typedValues({ shape }: z.ZodObject, values: unknown): Record<string, unknown> {
  const entries = Object.entries(values as Record<string, unknown>).map(([key, value]) => [
    key,
    typeof value === 'string' ? typedValue(shape[key], value) : value,
  ]);
  return Object.fromEntries(entries) as Record<string, unknown>;
}

function typedValue(schema: unknown, text: string): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return typedValue(schema.unwrap(), text);
  if (schema instanceof z.ZodNumber && /^-?\d+$/.test(text)) return Number(text);
  if (schema instanceof z.ZodBoolean && /^(?:true|false)$/.test(text)) return text === 'true';
  // PostgreSQL takes no NUL, so nothing stored can hold one.
  return text.replaceAll('\0', '\uFFFD');
}
