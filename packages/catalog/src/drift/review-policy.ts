import type { NamedBy, Reviewer, ServiceDeclaration, Settings } from '@waypost/model';

/**
 * Who must approve a hosted service's risky changes, or undefined when they are followed. What the
 * defaults leave to admins, only the operator can relax: a team could otherwise approve a change by
 * editing its declaration.
 */
export function reviewerOf(
  { declaration, namedBy }: { declaration: ServiceDeclaration; namedBy: NamedBy },
  { defaults }: Pick<Settings, 'defaults'>,
): Reviewer | undefined {
  const isBound = defaults.reviewer === 'admin' && namedBy !== 'operator';
  const isReviewed =
    (declaration.drift ?? defaults.drift) === 'review' || (isBound && defaults.drift === 'review');
  if (!isReviewed) return undefined;
  return isBound ? 'admin' : (declaration.reviewer ?? defaults.reviewer);
}
