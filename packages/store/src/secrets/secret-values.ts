import { resolveSecrets, secretsUsedBy } from '@waypost/catalog';
import type { ResolvedService, SecretLookup } from '@waypost/catalog';
import { shellWord } from '@waypost/model';
import type { ServiceDeclaration } from '@waypost/model';
import { among } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';

export interface SealedSecret {
  team: string;
  name: string;
  value: string;
}

/** Reads the secrets that some services refer to. Each service gets those of its own team alone. */
export async function readSecretValues(
  db: Db,
  box: SecretBox,
  services: ServiceDeclaration[],
): Promise<(service: ServiceDeclaration) => SecretLookup> {
  const users = services.filter((service) => secretsUsedBy(service).length > 0);
  const rows =
    users.length === 0
      ? []
      : await db
          .selectFrom('secrets')
          .select(['team', 'name', 'sealed'])
          .where(among('team', [...new Set(users.flatMap(({ owner }) => owner ?? []))]))
          .where(among('name', [...new Set(users.flatMap(secretsUsedBy))]))
          .execute();
  // No secret's name has a space.
  const sealedValues = new Map(rows.map(({ team, name, sealed }) => [`${name} ${team}`, sealed]));

  return ({ owner }) =>
    (name) => {
      if (owner === undefined) {
        const message = `It refers to the secret "${name}", but only a team has secrets. Give the service an owner.`;
        return { code: 'secret-missing', message };
      }
      const command = `"waypost secrets set ${name} --team ${shellWord(owner)}"`;
      const sealed = sealedValues.get(`${name} ${owner}`);
      if (sealed === undefined) {
        const message = `The team ${owner} has no secret "${name}". Store it with ${command}.`;
        return { code: 'secret-missing', message };
      }
      const opened = box.openIfPossible<SealedSecret>(sealed);
      if (opened?.team === owner && opened.name === name) return opened.value;
      const message = `WAYPOST_SECRET_KEY does not open the secret "${name}". Store it again with ${command}.`;
      return { code: 'secret-unusable', message };
    };
}

/** A stored declaration, with its team's secrets in the place of its references. */
export async function withTeamSecrets(
  db: Db,
  box: SecretBox,
  service: ServiceDeclaration,
): Promise<ResolvedService> {
  return resolveSecrets(service, (await readSecretValues(db, box, [service]))(service));
}
