import type { Caller, ProcessProblem } from '@waypost/model';
import type { FailingPart, Role } from '@waypost/runtime';
import type { ProcessState } from '@waypost/store';

const MISSING = {
  crawler: 'No crawler is running, so nothing is crawled, probed or delivered. Start one.',
  matcher: 'No matcher is running, so searches and routes fail. Start one.',
};

const UPGRADE = {
  part: 'upgrade',
  message: 'A process of Waypost 0.1.0 is still running. Replace it to finish the upgrade.',
  restartCures: false,
};

interface ProcessReports {
  processes: ProcessState[];
  liveRoles: Role[];
  isUpgradeUnfinished: boolean;
  /** Of the process that answers, which may be unable to write them to the store. */
  own: FailingPart[];
}

/** What keeps any process from its job. Only admins learn the hosts' names. */
export function processProblems(
  { processes, liveRoles, isUpgradeUnfinished, own }: ProcessReports,
  caller: Caller,
): ProcessProblem[] {
  const missing = (['crawler', 'matcher'] as const)
    .filter((role) => !liveRoles.includes(role))
    .map((role) => ({ part: role, message: MISSING[role], restartCures: false }));
  const reported = processes.flatMap((state) =>
    (state.silent ? [notReporting(state)] : state.failing).map((failing) => ({
      ...failing,
      roles: state.roles,
      process: caller.role === 'admin' ? state.name : undefined,
    })),
  );
  const unreported = own.filter(
    ({ part, since }) => !reported.some((known) => known.part === part && known.since === since),
  );
  return [...missing, ...reported, ...unreported, ...(isUpgradeUnfinished ? [UPGRADE] : [])];
}

function notReporting({ seenAt }: ProcessState): FailingPart {
  return {
    part: 'process',
    message: 'It has stopped reporting: it was killed, hangs, or cannot write to the store.',
    restartCures: false,
    since: seenAt,
  };
}
