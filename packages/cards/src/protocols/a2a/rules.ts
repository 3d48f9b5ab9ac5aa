import {
  anyObject,
  flag,
  link,
  listOf,
  mapOf,
  nonEmptyText,
  object,
  text,
  texts,
} from '../../fields/rules';

const modes = { inputModes: texts, outputModes: texts };
const flow = object({ scopes: mapOf(text) });
export const A2A_CARD_RULES = object({
  supportedInterfaces: listOf({ protocolVersion: text }),
  capabilities: object({
    extendedAgentCard: flag,
    extensions: listOf(
      { description: text, required: flag, params: anyObject },
      { uri: nonEmptyText },
    ),
  }),
  securitySchemes: mapOf(
    object({
      apiKeySecurityScheme: object({}, { name: nonEmptyText, location: nonEmptyText }),
      httpAuthSecurityScheme: object({}, { scheme: nonEmptyText }),
      oauth2SecurityScheme: object({}, { flows: mapOf(flow) }),
      openIdConnectSecurityScheme: object({}, { openIdConnectUrl: link }),
    }),
  ),
  securityRequirements: listOf({ schemes: mapOf(object({ list: texts })) }),
  defaultInputModes: texts,
  defaultOutputModes: texts,
  skills: listOf({ tags: texts, examples: texts, ...modes }),
  signatures: listOf({}, { protected: nonEmptyText, signature: nonEmptyText }),
});
