import { changedFields } from '@waypost/catalog';
import { REDACTED, sameJson, settingsSchema } from '@waypost/model';
import type { Settings, SigningKeys } from '@waypost/model';
import { sql } from 'kysely';
import type { Write } from '../log/write';
import type { Db } from '../schema/tables/index';
import type { SecretBox } from '../secret-box';
import { refuseIgnoredSettings } from '../unfinished-upgrade';
import { settingsColumns, settingsOf } from './columns';

export interface StoredSettings {
  /** Rises with every change. */
  version: number;
  settings: Settings;
  signingKeys: SigningKeys;
}

export class SettingsRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /** Undefined until a gateway has applied a configuration. */
  async read(): Promise<StoredSettings | undefined> {
    const row = await this.db.selectFrom('settings').selectAll().executeTakeFirst();
    if (!row) return undefined;
    return {
      version: row.version,
      settings: settingsOf(row, this.box),
      signingKeys: row.signing_keys ? this.box.open(row.signing_keys) : [],
    };
  }
}

/** Without a `box`, they lack their secrets, and must not be written back. */
export async function readSettings(db: Db, box?: SecretBox): Promise<Settings | undefined> {
  const row = await db.selectFrom('settings').select(['value', 'newer']).executeTakeFirst();
  return row && settingsOf(row, box);
}

export interface DesiredSettings {
  settings?: Settings;
  signingKeys?: SigningKeys;
}

/** The top-level keys that would change, with `signing` for the keys. */
export async function changedSettings(
  db: Db,
  box: SecretBox,
  desired: DesiredSettings,
): Promise<string[]> {
  const row = await db.selectFrom('settings').selectAll().executeTakeFirst();
  const stored = row && settingsOf(row, box);
  const storedKeys = row?.signing_keys ? box.openIfPossible(row.signing_keys) : [];
  const { settings, signingKeys } = desired;

  const changed: string[] = settings
    ? settingsSchema.keyof().options.filter((key) => !sameJson(stored?.[key], settings[key]))
    : [];
  return signingKeys && !sameJson(storedKeys, signingKeys) ? [...changed, 'signing'] : changed;
}

/** Call it before they are written. `keys` are those that `changedSettings` gives. */
export async function auditSettings(
  current: Write,
  box: SecretBox,
  settings: Settings,
  keys: string[],
): Promise<void> {
  const before = await readSettings(current.tx, box);
  // An event for each section, so that a long change to one cannot crowd out another's.
  for (const key of before ? keys : []) {
    const section = (all?: Settings): object => ({ [key]: all?.[key as keyof Settings] });
    const changes =
      key === 'signing'
        ? [{ field: key, after: REDACTED }]
        : changedFields(section(before), section(settings));
    current.audit('settings.changed', key, { changes });
  }
  if (!before) current.audit('settings.changed', 'all');
}

/** Without `signingKeys`, the stored ones stay. */
export async function writeSettings(
  tx: Db,
  box: SecretBox,
  settings: Settings,
  signingKeys?: SigningKeys,
): Promise<void> {
  await refuseIgnoredSettings(tx, settings);
  const columns = {
    ...settingsColumns(settings, box),
    signing_keys: signingKeys && (signingKeys.length > 0 ? box.seal(signingKeys) : null),
  };
  await tx
    .insertInto('settings')
    .values({ ...columns, version: 1 })
    .onConflict((conflict) =>
      conflict.column('only_row').doUpdateSet({ ...columns, version: sql`settings.version + 1` }),
    )
    .execute();
}

export async function requireSettings({ tx }: Write, box?: SecretBox): Promise<Settings> {
  const settings = await readSettings(tx, box);
  if (!settings) throw new Error('No configuration has been applied to this store yet');
  return settings;
}
