import { useSession } from '../../api/session';
import { shortIdentifier } from '../../lib/format';

const MOST_TITLE_CHARACTERS = 80;

interface Named {
  identifier: string;
  name: string;
  title?: string;
}

/** Two services may share a title, so a label also has the identifier, unless that adds nothing. */
export function useServiceLabel(): (service: Named) => string {
  const { domain } = useSession().host;
  return ({ identifier, name, title = name }) => {
    const short = shortIdentifier(identifier, domain);
    if (short.toLowerCase() === title.toLowerCase()) return title;
    const isLong = title.length > MOST_TITLE_CHARACTERS;
    return `${isLong ? `${title.slice(0, MOST_TITLE_CHARACTERS)}…` : title} (${short})`;
  };
}
