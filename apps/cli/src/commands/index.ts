import type { Command } from 'commander';
import { registerApply, registerPlan } from './apply';
import { registerAsk } from './ask';
import { registerAudit } from './audit';
import { registerBackup, registerRestore } from './backup';
import { registerCall } from './call';
import { registerDemo } from './demo';
import { registerDns } from './dns';
import { registerGaps } from './gaps';
import { registerInit } from './init';
import { registerInspect } from './inspect';
import { registerKeys } from './keys';
import { registerLessons } from './lessons';
import { registerLogin } from './login';
import { registerLogout } from './logout';
import { registerModel } from './model';
import { registerProviders } from './providers';
import { registerRoute } from './route';
import { registerSearch } from './search';
import { registerSecrets } from './secrets';
import { registerServe } from './serve';
import { registerServices } from './services';
import { registerSources } from './sources';
import { registerStatus } from './status';
import { registerTeach } from './teach';
import { registerTest } from './test';
import { registerTokens } from './tokens';
import { registerToolsets } from './toolsets';
import { registerValidate } from './validate';
import { registerWebhooks } from './webhooks';

/** Each registers one command. `--help` lists them in this order. */
export const COMMANDS: ((program: Command) => void)[] = [
  registerDemo,
  registerServe,
  registerInit,
  registerValidate,
  registerInspect,
  registerLogin,
  registerLogout,
  registerSearch,
  registerRoute,
  registerAsk,
  registerCall,
  registerServices,
  registerToolsets,
  registerSources,
  registerProviders,
  registerStatus,
  registerPlan,
  registerApply,
  registerTest,
  registerTeach,
  registerLessons,
  registerGaps,
  registerSecrets,
  registerTokens,
  registerWebhooks,
  registerAudit,
  registerBackup,
  registerRestore,
  registerKeys,
  registerDns,
  registerModel,
];
