import Ajv from 'ajv/dist/2020';

/** One spelling for a route as the router and as OpenAPI write it. */
export function shapeOf(route) {
  return route.replace(/\{\w+\}|:\w+/g, '*');
}

export function readOpenApi({ paths, components }) {
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false });
  ajv.addSchema({ components }, 'openapi');
  const operations = new Map<string, any>(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        shapeOf(`${method.toUpperCase()} ${path}`),
        JSON.parse(JSON.stringify(operation).replaceAll('"#/', '"openapi#/')),
      ]),
    ),
  );
  const problem = {
    'application/problem+json': { schema: { $ref: 'openapi#/components/schemas/ProblemDetails' } },
  };

  return {
    roles: Object.fromEntries([...operations].map(([route, each]) => [route, each['x-role']])),

    /** How an answer departs from what the document says of its route. */
    faultsOf(route, { status, headers, json }) {
      // A preflight is no operation.
      if (route.startsWith('OPTIONS')) return [];
      const { responses } = operations.get(shapeOf(route));
      const response = responses[status] ?? responses.default;
      if (!response) return [`${status} is not described`];
      const content = response.$ref ? problem : response.content;
      if (!content) return [];
      const [type] = headers['content-type'].split(';');
      if (!content[type]) return [`${type} is not described`];
      return ajv.validate(content[type].schema ?? true, json) ? [] : ajv.errors;
    },
  };
}
