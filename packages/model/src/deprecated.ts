// The former name, until its users have moved to the new one.
export { takeWithinBytes as fitting } from './request-limits';
