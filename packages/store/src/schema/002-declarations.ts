// PostgreSQL's JSON operators refuse a document that holds NUL or half a surrogate pair.
const readable = (column: string): string =>
  String.raw`regexp_replace(${column}::text, '\\u(?:0000|d[89a-f][0-9a-f]{2})', '\\ufffd', 'g')::json`;

const texts = (...values: string[]): string =>
  `to_json(array_remove(array[${values.join(', ')}], null))`;

const urlsIn = (document: string, member: string): string[] =>
  ['a2a', 'mcp'].map((protocol) => `${readable(document)} #>> '{${protocol},${member}}'`);

// The first release kept only the label of a quarantine's maker, so the tokens must tell its role.
const hasToken = (role: string): string =>
  `exists (select from tokens where role = '${role}' and name = ${readable('quarantine')} ->> 'by')`;
const MAY_BE_ADMIN = `(${readable('quarantine')} ->> 'by' = 'admin' or ${hasToken('admin')})`;

const termsOf = (id: string, dialled: string, named: string): string => `jsonb_strip_nulls(
  jsonb_build_object(
    'since', ${readable('quarantine')} ->> 'since',
    'origin', ${id},
    'admin', ${MAY_BE_ADMIN} or not ${hasToken('owner')},
    'label', case when not ${MAY_BE_ADMIN} then ${readable('quarantine')} ->> 'by' end,
    'owner', owner,
    'dialled', coalesce(${dialled}, '[]'::json),
    'named', coalesce(${named}, '[]'::json)
  ))`;

const anyCase = (pattern: string): string =>
  pattern.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const CHOOSING_NAME = anyCase(
  '(?:agent|api[-_]?version|assistant|channel|cluster|database|db|deployment|env|environment|features|format|group|instance|lang|language|locale|location|mode|model|namespace|org|organi(?:s|z)ation|profile|project|protocol|read[-_]?only|region|repo|schema|server|service|stage|team|tenant|tools?|toolsets?|transport|v|version|workspace|zone)(?:[-_]?(?:id|name|ref|type|version))?',
);
const PART = String.raw`[^?&"\\ ]`;
const SECRET_NAME = `(?:${PART}*${anyCase('(?:key|token|secret|passw|passphrase|passcode|pwd|auth|sig|credential)')}${PART}*|${anyCase('(?:code|pass)')})`;
const PLAIN_PARAMETER = `(?!(?:api|otp|pin|session|sid)=)[A-Za-z0-9_-]{3,}=(?:[a-z]{1,8}|[0-9]{1,3})(?:[&"\\\\ ]|$)`;
const SECRET_PARAMETER = String.raw`(?<=[?&])(?:(?=${SECRET_NAME}=)|(?!${CHOOSING_NAME}=|${PLAIN_PARAMETER}))[^?&="\\ ]+=[^&"\\ ]*&?`;

const withoutSecrets = (column: string): string => String.raw`regexp_replace(
  regexp_replace(${column}::text, '${SECRET_PARAMETER}', '', 'g'),
  '(https?://[^"\\ ]*)[?&](?=["\\ ])', '\1', 'g')::json`;

const hasQuery = (column: string): string => `${column}::text ~ '"endpoint":"[^"]*[?]'`;
const WITH_QUERY = `(
  select id from services where hosted and ${hasQuery('content')}
  union select service_id from revisions where strpos(service_id, '_') = 0 and ${hasQuery('content')}
  union select service_id from changes where strpos(service_id, '_') = 0
    and differences::text ~ '"field":"endpoint"[^}]*[?]'
)`;

export const declarations: string[] = [
  `alter table settings add column applied_files text, add column newer text`,
  `alter table log add column claims bigint not null default 0,
    add column claims_reset bigint not null default 0`,
  `alter table sources add column declared_urls json, add column dialled_urls json,
    add column claims_version bigint not null default 0, add column bytes integer,
    add column team_file text, add column by_admin boolean not null default false,
    add column removal_held boolean not null default false`,
  `create index sources_claims on sources (claims_version) where hosted`,
  `create index sources_owner on sources (owner) where hosted`,
  `alter table services add column quarantine_terms jsonb`,
  `alter table tombstones add column quarantine_terms jsonb, add column pinned_revision integer`,
  `create index services_quarantined on services (id) where quarantine_terms is not null`,
  `create index tombstones_quarantined on tombstones (service_id) where quarantine_terms is not null`,

  // Each hosted service is read at once, so that the rules on addresses apply to what is stored.
  `update sources set
    due_at = least(due_at, now()),
    by_admin = named_by = 'operator',
    declared_urls = ${texts(...urlsIn('declaration', 'url'))},
    dialled_urls = (
      select ${texts(...['a2a', 'mcp'].map((protocol) => `${readable('hosting')} #>> '{upstreams,${protocol}}'`))}
      from hostings where service_id = address
    )
  where hosted`,
  `update sources set probe_every_ms = 5000
  where named_by = 'caller' and probe_every_ms < 5000
    and ${readable('declaration')} #>> '{health,every}' is not null`,

  `update services set quarantine_terms = ${termsOf(
    'id',
    '(select dialled_urls from sources where sources.id = source_id)',
    `(select ${texts(...urlsIn('declaration', 'url'), ...urlsIn('declaration', 'publicUrl'))}
      from sources where sources.id = source_id and sources.hosted)`,
  )} where quarantine is not null`,
  `update tombstones set quarantine_terms = ${termsOf('service_id', 'null', 'null')}
  where quarantine is not null`,

  // The first release published a declared URL whole, with any key in its query.
  `update changes set differences = ${withoutSecrets('differences')}
  where service_id in ${WITH_QUERY}`,
  `update revisions set content = ${withoutSecrets('content')}
  where strpos(service_id, '_') = 0 and ${hasQuery('content')}`,
  `update hostings set inputs = '', hosting = json_build_object(
    'publication', ${withoutSecrets(`(${readable('hosting')} -> 'publication')`)},
    'upstreams', ${readable('hosting')} -> 'upstreams',
    'namedBy', ${readable('hosting')} -> 'namedBy',
    'declaration', ${readable('hosting')} -> 'declaration'
  ) where service_id in (select id from services where ${hasQuery('content')})`,
  `update services set content = ${withoutSecrets('content')}, drift = ${withoutSecrets('drift')},
    interface_health = ${withoutSecrets('interface_health')}
  where hosted and ${hasQuery('content')}`,
];
