// `summary` is `content` without what a list leaves out. A trigger writes it, so that it also
// follows the writes of an older release during a rolling upgrade. `jsonb` holds neither NUL nor
// half a surrogate pair, so content that may have one is its own summary.
// `index_problem` says why the matchers set the present content aside.
export const summaries: string[] = [
  `alter table services add column summary text, add column index_problem text`,
  `create index services_set_aside on services (source_id) where index_problem is not null`,
  String.raw`create or replace function summarize_service() returns trigger language plpgsql as $$
  declare
    whole jsonb;
  begin
    new.index_problem := null;
    new.summary := new.content::text;
    if new.summary ~* '\\u(0000|d[89a-f])' then
      return new;
    end if;
    whole := new.summary::jsonb;
    new.summary := whole - 'entries' || jsonb_build_object('interfaces', (
      select coalesce(jsonb_agg(iface - 'card' || jsonb_build_object('capabilities', (
        select coalesce(jsonb_agg(capability - 'inputSchema' - 'outputSchema' order by rank), '[]')
        from jsonb_array_elements(iface -> 'capabilities') with ordinality as listed (capability, rank)
      )) order by place), '[]')
      from jsonb_array_elements(whole -> 'interfaces') with ordinality as interfaces (iface, place)
    ));
    return new;
  end $$`,
  `create trigger summarize before insert or update of content on services
    for each row execute function summarize_service()`,
  `update services set content = content`,
];
