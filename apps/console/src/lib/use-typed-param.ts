import { useEffect, useState } from 'react';
import { useUrlParams } from './use-url-params';

const PAUSE_MS = 200;

/** Binds a text field to a member of the query string, which follows when the typing pauses. */
export function useTypedParam(name: string): { value: string; onChange: (text: string) => void } {
  const [params, update] = useUrlParams();
  const [draft, setDraft] = useState<string>();

  useEffect(() => {
    if (draft === undefined) return undefined;
    const timer = setTimeout(() => {
      update({ [name]: draft });
      setDraft((latest) => (latest === draft ? undefined : latest));
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, name, update]);

  return { value: draft ?? params.get(name) ?? '', onChange: setDraft };
}
