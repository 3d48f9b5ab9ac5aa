import type { JsonObject, Operation } from '@waypost/model';

/** A route with its whole path, and what OpenAPI needs besides. */
export interface DocumentedRoute extends Operation {
  /** The client's name for it. Only the API's operations have one. */
  name?: string;
  tag: string;
  errors: JsonObject;
  /** Its answer has an `ETag`, and a write takes one in `If-Match`. */
  versioned?: boolean;
  /** The media type of a body that is not JSON. */
  takes?: string;
  /** The media types of a good answer that has no schema here. */
  gives?: string[];
}
