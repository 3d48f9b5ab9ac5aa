import { HOSTED_PROTOCOLS, isCallProtocol } from '@waypost/model';
import type { HostedProtocol } from '@waypost/model';
import type { ReactNode } from 'react';
import { useSession } from '../../api/session';
import { protocolName } from '../../shared/protocols';
import { Checkbox } from '../../ui/choices';
import {
  ADDRESSES,
  defaultAddress,
  DRIFTS,
  REVIEWERS,
  VISIBILITIES,
  withDefault,
} from './declaration-choices';
import { ChoiceMember, ListMember, TextMember } from './declaration-fields';
import type { Draft } from './declaration-fields';
import { memberAt, withMember } from './declaration-members';
import './service.css';

const MATURITIES = {
  default: 'Not stated',
  preview: 'Preview',
  stable: 'Stable',
  deprecated: 'Deprecated',
};

export function DeclarationForm({ draft }: { draft: Draft }): ReactNode {
  const { defaults, role, teams } = useSession();
  const isCallLimited = memberAt(draft.value, ['access', 'call']) !== undefined;
  return (
    <>
      <Group title="About">
        <TextMember draft={draft} path={['title']} label="Title" />
        <TextMember
          draft={draft}
          path={['description']}
          label="Description"
          rows={2}
          description="Left empty, these are what the service says of itself."
        />
        <div className="pair">
          {role === 'admin' ? (
            <TextMember draft={draft} path={['owner']} label="Owning team" />
          ) : (
            <ChoiceMember
              draft={draft}
              path={['owner']}
              label="Owning team"
              options={Object.fromEntries(teams.map((team) => [`team ${team}`, team]))}
              values={Object.fromEntries(teams.map((team) => [`team ${team}`, team]))}
            />
          )}
          <TextMember draft={draft} path={['contact']} label="Contact" />
        </div>
        <div className="pair">
          <ListMember draft={draft} path={['tags']} label="Tags" />
          <ListMember draft={draft} path={['examples']} label="Example needs" />
        </div>
        <ChoiceMember draft={draft} path={['maturity']} label="Maturity" options={MATURITIES} />
      </Group>
      {HOSTED_PROTOCOLS.filter((protocol) => draft.value[protocol]).map((protocol) => (
        <InterfaceGroup key={protocol} draft={draft} protocol={protocol} />
      ))}
      <Group title="Access">
        <ChoiceMember
          draft={draft}
          path={['visibility']}
          label="Visibility"
          options={withDefault(VISIBILITIES, defaults?.visibility)}
        />
        <ListMember
          draft={draft}
          path={['access', 'share']}
          label="More teams that see it"
          description="* is anyone signed in."
        />
        <Checkbox
          isSelected={isCallLimited}
          onChange={(on) =>
            draft.onChange(withMember(draft.value, ['access', 'call'], on ? [] : undefined))
          }
        >
          Only some teams may call it
        </Checkbox>
        {isCallLimited && (
          <ListMember
            draft={draft}
            path={['access', 'call']}
            keepsEmpty
            label="Teams that may call it"
            description="Name its own team too. Admins always may."
          />
        )}
        <TextMember
          draft={draft}
          path={['access', 'callsPerMinute']}
          isNumber
          label="Calls a minute for each caller"
        />
      </Group>
      <Group title="Changes">
        <ChoiceMember
          draft={draft}
          path={['drift']}
          label="Risky changes"
          options={withDefault(DRIFTS, defaults?.drift)}
        />
        <ChoiceMember
          draft={draft}
          path={['reviewer']}
          label="Approved by"
          options={withDefault(REVIEWERS, defaults?.reviewer)}
        />
        {defaults?.reviewer === 'admin' && (
          <p className="muted small">
            This host leaves reviews to admins, which no choice here relaxes.
          </p>
        )}
        <TextMember
          draft={draft}
          path={['ttl']}
          label="Time to live"
          description="As in 2h or 7d. It is removed this long after it was last saved or renewed. Left empty, it stays."
        />
      </Group>
      <p className="muted small">
        Credentials and all other members are kept. The JSON tab has them.
      </p>
    </>
  );
}

function InterfaceGroup({
  draft,
  protocol,
}: {
  draft: Draft;
  protocol: HostedProtocol;
}): ReactNode {
  const { defaults } = useSession();
  const address = defaultAddress(defaults, memberAt(draft.value, [protocol, 'publicUrl']));
  return (
    <Group title={`${protocolName(protocol)} interface`}>
      <TextMember draft={draft} path={[protocol, 'url']} label="URL" />
      {protocol !== 'skill' && (
        <TextMember
          draft={draft}
          path={[protocol, 'publicUrl']}
          label="Public URL"
          description="Published in place of the URL, when an ingress routes there."
        />
      )}
      {isCallProtocol(protocol) && (
        <ChoiceMember
          draft={draft}
          path={[protocol, 'proxy']}
          label="Callers connect to"
          options={withDefault(ADDRESSES, address)}
          values={{ own: false, proxy: true }}
        />
      )}
      {protocol === 'mcp' && (
        <ListMember
          draft={draft}
          path={['mcp', 'expose']}
          label="Tools that callers get"
          description="* is any text, and ! excludes. Left empty, they get all."
        />
      )}
    </Group>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="declaration-fields">
      <legend>{title}</legend>
      <div className="stack">{children}</div>
    </fieldset>
  );
}
