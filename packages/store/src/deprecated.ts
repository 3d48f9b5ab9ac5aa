// The former names, until their users have moved to the new ones.
export {
  maskedService as masked,
  OPERATOR as FILE,
  type DesiredState as Wanted,
  type Refusal,
} from '@waypost/catalog';
export type { Plan } from './sources/configuration';
