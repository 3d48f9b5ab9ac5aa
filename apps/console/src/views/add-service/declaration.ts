import { HOSTED_PROTOCOLS, isCallProtocol } from '@waypost/model';
import type { InterfaceDeclaration, ServiceDeclaration } from '@waypost/model';

type InterfaceOptions = Pick<InterfaceDeclaration, 'proxy' | 'readWith'>;

/** Sets the options on each interface that the declaration has. */
export function withInterfaceOptions(
  declaration: ServiceDeclaration,
  options: InterfaceOptions,
): ServiceDeclaration {
  const { proxy: _proxy, ...unproxied } = options;
  const interfaces = HOSTED_PROTOCOLS.filter((protocol) => declaration[protocol]).map(
    (protocol) =>
      [
        protocol,
        { ...declaration[protocol], ...(isCallProtocol(protocol) ? options : unproxied) },
      ] as const,
  );
  return { ...declaration, ...Object.fromEntries(interfaces) };
}
