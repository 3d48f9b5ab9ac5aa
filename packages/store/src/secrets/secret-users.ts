import { secretsUsedBy } from '@waypost/catalog';
import { SECRET_REFERENCE_START } from '@waypost/model';
import type { ServiceDeclaration } from '@waypost/model';
import { sql } from 'kysely';
import { among } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { openedService } from '../sources/source-columns';

/** The stored services of these teams that refer to any secret, in the order of their names. */
export async function readSecretUsers(
  db: Db,
  box: SecretBox,
  teams: string[],
): Promise<ServiceDeclaration[]> {
  const rows = await db
    .selectFrom('sources')
    .select(['declaration', 'sealed'])
    .where('hosted', '=', true)
    .where(among('owner', teams))
    // A reference beside other text is masked with it.
    .where(
      sql<boolean>`(sealed is not null or strpos(declaration::text, ${SECRET_REFERENCE_START}) > 0)`,
    )
    .orderBy('address')
    .execute();
  return rows
    .map((row) => openedService(row, box))
    .filter((service) => secretsUsedBy(service).length > 0);
}
