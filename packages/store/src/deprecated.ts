// The former name, until its users have moved to the new one.
export { OPERATOR as FILE } from '@waypost/catalog';
