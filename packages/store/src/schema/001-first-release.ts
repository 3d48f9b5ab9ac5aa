// Documents are `json`, not `jsonb`, which reorders members and refuses some text that JSON allows.
// Identifiers have hash indexes, since a publisher can make one longer than a B-tree entry.
export const firstRelease = [
  `create table settings (
    only_row boolean primary key default true check (only_row),
    version integer not null,
    value json not null,
    signing_keys text
  )`,

  `create table sources (
    id text primary key,
    hosted boolean not null,
    address text not null,
    declaration json not null,
    sealed text,
    named_by text not null check (named_by in ('operator', 'caller')),
    managed_by text not null check (managed_by in ('file', 'api')),
    actor text,
    owner text,
    visibility text not null check (visibility in ('public', 'unlisted', 'private')),
    probe_every_ms bigint,
    registry boolean not null default false,
    created_at timestamptz not null default now(),
    due_at timestamptz not null default now(),
    refresh_asked boolean not null default false,
    claim text,
    lease_until timestamptz,
    started_at timestamptz,
    forced boolean not null default false,
    takeovers integer not null default 0,
    progress integer,
    crawls integer not null default 0,
    failures integer not null default 0,
    crawled_at timestamptz,
    verified_at timestamptz,
    problems json not null default '[]',
    blocked integer not null default 0,
    memory json,
    approved_drift text,
    hold_since timestamptz,
    hold_until timestamptz,
    hold_total integer,
    check ((claim is null) = (lease_until is null)),
    check ((hold_since is null) = (hold_until is null))
  )`,
  `create index sources_due on sources (hosted, due_at)`,
  `create index sources_held on sources (hold_until) where hold_until is not null`,

  `create table documents (
    source_id text not null references sources on delete cascade,
    key text not null,
    url text not null,
    meta json not null,
    body bytea not null,
    primary key (source_id, key)
  )`,

  `create table traces (
    source_id text not null references sources on delete cascade,
    slot integer not null,
    crawl integer not null,
    trace json not null,
    primary key (source_id, slot)
  )`,

  `create table services (
    id text primary key,
    source_id text not null references sources,
    hosted boolean not null,
    identifier text not null,
    identifier_key text not null,
    version text,
    position text collate "C" not null,
    content json not null,
    digest text not null,
    facets jsonb not null,
    via json not null,
    partial boolean not null,
    owner text,
    visibility text not null check (visibility in ('public', 'unlisted', 'private')),
    trust text not null check (trust in ('unverified', 'domain', 'signed')),
    routable boolean not null,
    stale_since timestamptz,
    held boolean not null default false,
    health text not null default 'unknown',
    interface_health json not null default '{}',
    revision integer not null,
    pinned_revision integer,
    quarantine json,
    drift json,
    created_at timestamptz not null,
    changed_at timestamptz not null
  )`,
  `create index services_source on services (source_id)`,
  `create index services_identifier on services using hash (identifier_key)`,
  `create index services_position on services (position)`,

  `create table hostings (
    service_id text primary key references services on delete cascade,
    inputs text not null,
    hosting json not null
  )`,

  `create table probes (
    service_id text primary key references services on delete cascade,
    hosted boolean not null,
    due_at timestamptz not null default now(),
    claim text,
    suspects json not null default '[]',
    probed_at timestamptz
  )`,
  `create index probes_due on probes (hosted desc, due_at)`,

  `create table revisions (
    service_id text not null,
    revision integer not null,
    content json not null,
    owner text,
    visibility text not null,
    trust text not null,
    changed_at timestamptz not null,
    primary key (service_id, revision)
  )`,

  `create table tombstones (
    service_id text primary key,
    source_id text not null,
    identifier text not null,
    owner text,
    visibility text not null,
    revision integer not null,
    quarantine json,
    created_at timestamptz not null,
    removed_at timestamptz not null default now()
  )`,

  `create table blocks (
    id text primary key,
    kind text not null check (kind in ('identifier', 'domain')),
    value text not null,
    reason text,
    actor text not null,
    source_ids json not null,
    created_at timestamptz not null default now()
  )`,

  `create table log (
    only_row boolean primary key default true check (only_row),
    head bigint not null,
    pruned bigint not null,
    epoch text not null default ''
  )`,
  `insert into log (head, pruned) values (0, 0)`,

  `create table changes (
    sequence bigint primary key,
    at timestamptz not null default now(),
    kind text not null,
    service_id text not null,
    identifier text not null,
    owner text,
    visibility text not null,
    revision integer not null,
    actor text not null,
    differences json not null
  )`,
  `create index changes_service on changes (service_id, sequence)`,

  `create table followers (
    id text primary key,
    role text not null,
    cursor bigint not null,
    settings_version integer not null,
    backlog integer not null,
    ranking text,
    seen_at timestamptz not null
  )`,

  `create table embeddings (
    model text not null,
    text_hash text not null,
    vector bytea not null,
    created_at timestamptz not null default now(),
    primary key (model, text_hash)
  )`,

  `create table leases (
    name text primary key,
    holder text not null,
    until timestamptz not null
  )`,

  `create table own_publications (
    inputs text primary key,
    publication json not null,
    created_at timestamptz not null default now()
  )`,

  `create table webhooks (
    id text primary key,
    url text not null,
    description text,
    kinds json,
    sealed text not null,
    actor text not null,
    created_at timestamptz not null default now(),
    cursor bigint not null,
    due_at timestamptz not null default now(),
    claim text,
    failures integer not null default 0,
    last_error text,
    delivered_at timestamptz
  )`,

  `create table tokens (
    id text primary key,
    hash text not null unique,
    name text not null,
    role text not null check (role in ('reader', 'owner', 'admin')),
    teams json not null,
    actor text not null,
    created_at timestamptz not null default now(),
    expires_at timestamptz not null,
    revoked_at timestamptz
  )`,

  `create table decisions (
    id text primary key,
    at timestamptz not null default now(),
    caller json not null,
    caller_name text not null,
    request json not null,
    decision json not null
  )`,
  `create index decisions_at on decisions (at)`,

  `create table stats (
    name text not null,
    minute timestamptz not null,
    count integer not null,
    sum double precision not null,
    max double precision not null,
    primary key (name, minute)
  )`,
];
