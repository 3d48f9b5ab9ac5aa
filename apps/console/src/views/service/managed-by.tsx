import type { HostedDeclaration } from '@waypost/model';
import type { ReactNode } from 'react';
import { Facts } from '../../ui/facts';

/** Besides what it declared, the API removes what a team applied, and a workload that is gone. */
export function isRemovable({ managedBy, teamApply, workload, state }: HostedDeclaration): boolean {
  return managedBy === 'api' || teamApply !== undefined || (!!workload && state === 'held');
}

function describe(hosted: HostedDeclaration): [manager: string, where: ReactNode] {
  const { managedBy, teamApply, workload } = hosted;
  if (managedBy === 'api') return ['The API or the console', 'Here, with Edit'];
  if (managedBy === 'kubernetes')
    return [
      'Kubernetes',
      <>
        In the annotations of the Service <code>{workload}</code>
      </>,
    ];
  if (managedBy === 'docker')
    return [
      'Docker',
      <>
        In the labels of the compose service <code>{workload}</code>
      </>,
    ];
  if (!teamApply)
    return [
      'The central configuration',
      <>
        In <code>waypost.yaml</code> or the team’s file that it names, which is then applied
      </>,
    ];
  const file = teamApply.file ?? teamApply.from;
  return [
    'A file that its team applied',
    <>
      In {file ? <code>{file}</code> : 'that file'}, followed by <code>waypost apply</code>
    </>,
  ];
}

export function ManagedBy({ hosted }: { hosted: HostedDeclaration }): ReactNode {
  const [manager, where] = describe(hosted);
  return <Facts facts={{ 'Managed by': manager, 'Change it': where }} />;
}
