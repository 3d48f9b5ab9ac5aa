import { MOST_FACET_VALUES } from '@waypost/model';
import type { ServiceFacet, ServiceList } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { formatCount, sentenceCase, shortUrl } from '../../lib/format';
import { useUrlParams } from '../../lib/use-url-params';
import { protocolName } from '../../shared/protocols';
import { Capped } from '../../ui/capped';
import { Checkbox } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';

type Buckets = NonNullable<NonNullable<ServiceList['facets']>[ServiceFacet]>;

interface Group {
  facet: ServiceFacet;
  title: string;
  label?: (value: string) => string;
}

const GROUPS: Group[] = [
  {
    facet: 'hosted',
    title: 'Origin',
    label: (value) => (value === 'true' ? 'Hosted' : 'External'),
  },
  { facet: 'protocol', title: 'Protocol', label: protocolName },
  { facet: 'health', title: 'Health', label: sentenceCase },
  { facet: 'trust', title: 'Trust', label: sentenceCase },
  { facet: 'owner', title: 'Owner' },
  { facet: 'tag', title: 'Tag' },
  { facet: 'maturity', title: 'Maturity', label: sentenceCase },
  { facet: 'visibility', title: 'Visibility', label: sentenceCase },
];

export function Facets({ facets }: Pick<ServiceList, 'facets'>): ReactNode {
  const [params] = useUrlParams();
  const source = params.get('source');
  return (
    <aside className="facets" aria-label="Filters">
      {source && <SourceFilter id={source} />}
      {GROUPS.map((group) => (
        <FacetGroup key={group.facet} {...group} buckets={facets?.[group.facet] ?? []} />
      ))}
      {/* Shown after the counts load, since they would shift it down. */}
      {useHasRole('reader') && facets && (
        <fieldset>
          <legend className="eyebrow">State</legend>
          <Filter name="unhealthy" value="true" label="Fails its probes" />
          <Filter name="drift" value="true" label="Awaits review" />
          <Filter name="quarantined" value="true" label="Quarantined" />
        </fieldset>
      )}
    </aside>
  );
}

function FacetGroup({
  facet,
  title,
  label = String,
  buckets,
}: Group & { buckets: Buckets }): ReactNode {
  const [params] = useUrlParams();
  const chosen = params.get(facet);
  const first = buckets.slice(0, 5).some(({ value }) => value === chosen);
  const isCapped = buckets.length >= MOST_FACET_VALUES;
  // The chosen value always shows, so that it can be turned off when nothing matches.
  const all =
    !chosen || first
      ? buckets
      : [
          buckets.find(({ value }) => value === chosen) ?? {
            value: chosen,
            count: isCapped ? undefined : 0,
          },
          ...buckets.filter(({ value }) => value !== chosen),
        ];
  if (all.length === 0) return null;
  return (
    <fieldset className="facet">
      <legend className="eyebrow">{title}</legend>
      <Capped items={all} first={5}>
        {(shown) => (
          <>
            {shown.map(({ value, count }) => (
              <Filter key={value} name={facet} value={value} label={label(value)} count={count} />
            ))}
            {isCapped && shown.length === all.length && <OtherValue facet={facet} title={title} />}
          </>
        )}
      </Capped>
    </fieldset>
  );
}

function OtherValue({ facet, title }: Group): ReactNode {
  const [, update] = useUrlParams();
  const [typed, setTyped] = useState('');
  return (
    <Form className="facet-other" onSubmit={() => update({ [facet]: typed.trim() })}>
      <TextField
        label={`Another ${title.toLowerCase()}`}
        description={`Only the ${MOST_FACET_VALUES} most common are listed. Type any other, and press Enter.`}
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
}

function SourceFilter({ id }: { id: string }): ReactNode {
  const source = useApi(
    'getSource',
    { id },
    { enabled: useHasRole('reader'), refetchInterval: false },
  );
  return (
    <fieldset>
      <legend className="eyebrow">Source</legend>
      <Filter name="source" value={id} label={shortUrl(source.data?.url ?? id)} />
    </fieldset>
  );
}

function Filter(props: { name: string; value: string; label: string; count?: number }): ReactNode {
  const { name, value, label, count } = props;
  const [params, update] = useUrlParams();
  return (
    <Checkbox
      isSelected={params.get(name) === value}
      onChange={(on) => update({ [name]: on ? value : undefined })}
    >
      <span className="clamp">{label}</span>
      {count !== undefined && <span className="facet-count numeric">{formatCount(count)}</span>}
    </Checkbox>
  );
}
