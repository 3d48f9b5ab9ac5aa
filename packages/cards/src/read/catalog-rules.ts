import { link, listOf, nonEmptyText, object, text, texts } from '../fields/rules';

const trustClaims = {
  attestations: listOf({}, { type: nonEmptyText, uri: link }),
  provenance: listOf({}, { relation: nonEmptyText, sourceId: nonEmptyText }),
};
export const CATALOG_RULES = object({
  specVersion: nonEmptyText,
  host: object({ identifier: text, documentationUrl: link, logoUrl: link }),
  entries: listOf({
    identifier: nonEmptyText,
    url: nonEmptyText,
    updatedAt: nonEmptyText,
    tags: texts,
    capabilities: texts,
    representativeQueries: texts,
    publisher: object({}, { identifier: nonEmptyText, displayName: nonEmptyText }),
    trustManifest: object(trustClaims, { identity: nonEmptyText }),
    trustManifests: listOf(trustClaims, { contributor: nonEmptyText }),
  }),
});
