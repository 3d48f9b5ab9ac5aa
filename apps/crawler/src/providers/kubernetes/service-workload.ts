import { markProblem, marksIn, readMarks } from '@waypost/catalog';
import type { Deployed } from '@waypost/catalog';
import type { KubernetesSettings, Workload } from '@waypost/model';
import { adoptedMarks } from './adopted-marks';
import { idOf, isHeadless } from './service';
import type { KubernetesService } from './service';

/** Undefined for a Service that is of no concern. */
export function workloadOf(
  service: KubernetesService,
  settings: KubernetesSettings,
): Workload | undefined {
  const { name, namespace, annotations, labels } = service.metadata;
  const id = idOf(service);
  const marks = new Map([
    ...(settings.adopt ? adoptedMarks(service) : []),
    ...marksIn(annotations),
  ]);
  const workload = (): Workload =>
    readMarks({ id, name, group: namespace, host: hostOf(service), marks }, settings);

  const [label] = [...marksIn(labels).keys()].filter((mark) => !marks.has(mark));
  if (label !== undefined) {
    const found = workload();
    const misplaced = markProblem('error', 'bad-mark', label, 'is a label. Make it an annotation.');
    // It may be the mark that was to narrow the visibility.
    const declaration = found.declaration && {
      ...found.declaration,
      visibility: 'private' as const,
    };
    return {
      ...found,
      declaration,
      problems: [misplaced, ...(marks.size > 0 ? found.problems : [])],
    };
  }
  if (marks.size > 0) return workload();
  // A hold must not keep a declaration whose hostname has come to stand for another address.
  return isAlias(service) ? { ...workload(), problems: [] } : undefined;
}

function isAlias({ spec }: KubernetesService): boolean {
  return spec.type === 'ExternalName';
}

function hostOf(service: KubernetesService): Deployed['host'] {
  const { metadata, spec } = service;
  if (isAlias(service))
    return {
      refusal: 'is ignored on a Service of the type ExternalName, which may stand for any address.',
    };
  const ports = spec.ports
    .filter(({ protocol }) => protocol === 'TCP')
    .map(({ port, name, targetPort }) => ({
      number: port,
      name,
      // A headless Service's name resolves to its pods, and nothing translates the port.
      dialled: isHeadless(service) && typeof targetPort === 'number' ? targetPort : undefined,
    }));
  const name = `${metadata.name}.${metadata.namespace}.svc`;
  return { name, ports, hasOtherPorts: isHeadless(service) };
}
