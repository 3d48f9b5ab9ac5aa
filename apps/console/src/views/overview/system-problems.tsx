import type { Overview } from '@waypost/model';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { Notice } from '../../ui/notice';

/** What is wrong with the installation itself. */
export function SystemProblems({ warnings = [] }: Pick<Overview, 'warnings'>): ReactNode {
  const { data: status } = useApi('getStatus', {});
  return (
    <>
      {status?.problems?.map(({ part, process, roles, since, message }) => (
        <Notice key={`${process} ${part} ${since}`} tone="bad" title={message}>
          {[roles?.join(', '), process].filter(Boolean).join(' at ')}
        </Notice>
      ))}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn" title="Check the configuration">
          {warning}
        </Notice>
      ))}
    </>
  );
}
