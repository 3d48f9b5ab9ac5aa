import type { z } from 'zod';
import { decisionSchema, routeRequestSchema } from '../decision';
import { inspectionSchema } from '../inspection';
import {
  changeFeedSchema,
  changeQuerySchema,
  keptDecisionSchema,
  overviewQuerySchema,
  overviewSchema,
  sessionSchema,
  statusSchema,
} from './activity';
import { appliedSchema, applyRequestSchema, planRequestSchema, planSchema } from './apply';
import { auditOperations } from './audit';
import { inspectRequestSchema, validateRequestSchema, validationSchema } from './checks';
import { idParamsSchema as params, pageOf, pageQuerySchema } from './common';
import { gapOperations } from './gaps';
import { impactOperations } from './impact';
import { lessonOperations } from './lessons';
import type { Operation } from './operation';
import { progressOperations } from './progress';
import { providerOperations } from './providers';
import { secretOperations } from './secrets';
import { serviceOperations } from './service-operations';
import { signInOperations } from './sign-in';
import { sourceOperations } from './source-operations';
import { suggestionOperations } from './suggestions';
import { newTokenSchema, tokenRequestSchema, tokenSchema } from './tokens';
import { toolsetOperations } from './toolsets';
import { trialOperations } from './trials';
import { usageOperations } from './usage';
import {
  newWebhookSchema,
  webhookRequestSchema,
  webhookSchema,
  webhookTestSchema,
} from './webhooks';

export const operations = {
  getStatus: {
    method: 'GET',
    path: '/status',
    summary: 'Count services and pending work',
    role: 'reader',
    response: statusSchema,
  },
  getSession: {
    method: 'GET',
    path: '/me',
    summary: 'Say who is calling, and which host answers',
    role: 'anonymous',
    response: sessionSchema,
  },
  getOverview: {
    method: 'GET',
    path: '/overview',
    summary: 'Show what needs attention, and activity over time',
    role: 'reader',
    query: overviewQuerySchema,
    response: overviewSchema,
  },
  route: {
    method: 'POST',
    path: '/route',
    summary: 'Route a need',
    role: 'anonymous',
    body: routeRequestSchema,
    response: decisionSchema,
  },
  listDecisions: {
    method: 'GET',
    path: '/decisions',
    summary: "List the caller's kept decisions, newest first",
    role: 'reader',
    query: pageQuerySchema,
    response: pageOf(keptDecisionSchema),
  },
  getDecision: {
    method: 'GET',
    path: '/decisions/{id}',
    summary: 'Read a kept decision',
    role: 'reader',
    params,
    response: keptDecisionSchema,
  },
  listChanges: {
    method: 'GET',
    path: '/changes',
    summary: 'Follow the log of changes',
    role: 'reader',
    query: changeQuerySchema,
    response: changeFeedSchema,
  },
  ...auditOperations,
  ...signInOperations,
  ...lessonOperations,
  ...suggestionOperations,
  ...gapOperations,
  ...progressOperations,
  ...serviceOperations,
  ...providerOperations,
  ...usageOperations,
  ...trialOperations,
  ...impactOperations,
  ...toolsetOperations,
  ...sourceOperations,
  ...secretOperations,
  plan: {
    method: 'POST',
    path: '/plan',
    summary: 'Show what apply would change',
    role: 'owner',
    body: planRequestSchema,
    response: planSchema,
  },
  apply: {
    method: 'POST',
    path: '/apply',
    summary: 'Apply declarations, all or none',
    role: 'owner',
    body: applyRequestSchema,
    response: appliedSchema,
  },
  inspect: {
    method: 'POST',
    path: '/inspect',
    summary: 'Discover as a client would, and show each step',
    role: 'reader',
    body: inspectRequestSchema,
    response: inspectionSchema,
  },
  validate: {
    method: 'POST',
    path: '/validate',
    summary: 'Check a discovery document',
    role: 'reader',
    body: validateRequestSchema,
    response: validationSchema,
  },
  listTokens: {
    method: 'GET',
    path: '/tokens',
    summary: 'List API tokens',
    role: 'admin',
    query: pageQuerySchema,
    response: pageOf(tokenSchema),
  },
  createToken: {
    method: 'POST',
    path: '/tokens',
    summary: 'Make an API token',
    role: 'admin',
    body: tokenRequestSchema,
    response: newTokenSchema,
    statuses: [201],
  },
  revokeToken: {
    method: 'DELETE',
    path: '/tokens/{id}',
    summary: 'Revoke an API token',
    role: 'admin',
    params,
    statuses: [204],
  },
  listWebhooks: {
    method: 'GET',
    path: '/webhooks',
    summary: "List the webhooks of the caller's teams",
    role: 'owner',
    query: pageQuerySchema,
    response: pageOf(webhookSchema),
  },
  createWebhook: {
    method: 'POST',
    path: '/webhooks',
    summary: 'Add a webhook',
    role: 'owner',
    body: webhookRequestSchema,
    response: newWebhookSchema,
    statuses: [201],
  },
  testWebhook: {
    method: 'POST',
    path: '/webhooks/{id}/test',
    summary: 'Send a webhook one test message, and say how it answered',
    role: 'owner',
    params,
    response: webhookTestSchema,
  },
  retryWebhook: {
    method: 'POST',
    path: '/webhooks/{id}/retry',
    summary: "Bring a failing webhook's next retry forward to now",
    role: 'owner',
    params,
    response: webhookSchema,
    statuses: [202],
  },
  removeWebhook: {
    method: 'DELETE',
    path: '/webhooks/{id}',
    summary: 'Remove a webhook',
    role: 'owner',
    params,
    statuses: [204],
  },
} as const satisfies Record<string, Operation>;

export type OperationName = keyof typeof operations;

type Part<N extends OperationName, K extends keyof Operation> =
  (typeof operations)[N] extends Record<K, infer Schema> ? Schema : undefined;
type Sent<Schema> = Schema extends z.ZodType ? z.input<Schema> : unknown;
type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : unknown;
type SentBody<Schema> = Schema extends z.ZodType
  ? undefined extends z.input<Schema>
    ? { body?: z.input<Schema> }
    : { body: z.input<Schema> }
  : unknown;

/** What a client gives: path and query parameters side by side, and `body`. */
export type OperationInput<N extends OperationName> = Sent<Part<N, 'params'>> &
  Sent<Part<N, 'query'>> &
  SentBody<Part<N, 'body'>>;

/** The same once it is parsed, with its defaults filled in. */
export type ParsedInput<N extends OperationName> = Parsed<Part<N, 'params'>> &
  Parsed<Part<N, 'query'>> & { body: Parsed<Part<N, 'body'>> };

export type OperationOutput<N extends OperationName> =
  Part<N, 'response'> extends z.ZodType ? z.output<Part<N, 'response'>> : void;
