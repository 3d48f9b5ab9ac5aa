import { HOSTED_PROTOCOLS } from '@waypost/model';
import type { HostedProtocol, ServiceDeclaration } from '@waypost/model';

type InterfaceOptions = Pick<NonNullable<ServiceDeclaration[HostedProtocol]>, 'proxy' | 'readWith'>;

/** Sets the options on each interface that the declaration has. */
export function withInterfaceOptions(
  declaration: ServiceDeclaration,
  options: InterfaceOptions,
): ServiceDeclaration {
  const interfaces = HOSTED_PROTOCOLS.filter((protocol) => declaration[protocol]).map(
    (protocol) => [protocol, { ...declaration[protocol], ...options }] as const,
  );
  return { ...declaration, ...Object.fromEntries(interfaces) };
}
