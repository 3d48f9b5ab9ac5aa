import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { onOneLine } from '@waypost/model';
import type { JsonObject, Limits } from '@waypost/model';
import { HttpError } from '../../platform/http/http-error';
import type { ToolRules } from '../call-rules';
import { ambiguityOf } from './bodies/ambiguity';
import { EventReader, withData } from './bodies/event-reader';
import { decoded, isEncoded, MAX_HELD_BYTES } from './bodies/held-bytes';
import type { HeldBytes } from './bodies/held-bytes';
import { JsonOutline, outlineOf } from './bodies/json-outline';
import { isToolList, withListedTools } from './guard/tool-list';
import type { BodyWriter } from './relay';

/** An answer on its way to the caller. */
export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  /** Sends the status and the headers as they are by then. From here on, a fault can only cut it. */
  begin: () => ServerResponse;
  held: HeldBytes;
  /** Gets the outline of each message. */
  onMessage?: (message: JsonObject) => void;
}

export interface AnswerGuard {
  /** As they are now, since a stream outlives edits. */
  rules(): ToolRules | undefined;
  limits: Limits;
}

export function isEventStream(headers: Record<string, unknown>): boolean {
  return /^text\/event-stream\s*(?:;|$)/i.test(String(headers['content-type']));
}

/** Passes each chunk on at once and unchanged, and reads what it can of the messages beside that. */
export function passedBody(answer: Answer): BodyWriter {
  const response = answer.begin();
  const reader = answer.onMessage && messageReader(answer, answer.onMessage);
  return {
    write(chunk) {
      reader?.write(chunk);
      response.write(chunk);
    },
    end() {
      reader?.end();
      response.end();
    },
  };
}

function messageReader(
  { headers, held }: Answer,
  onMessage: (message: JsonObject) => void,
): BodyWriter {
  const report = (data?: JsonOutline): void => {
    for (const message of data?.read()?.messages ?? []) onMessage(message);
  };
  const [events, whole] = isEventStream(headers)
    ? [new EventReader()]
    : [undefined, new JsonOutline()];
  const plain: BodyWriter = {
    write: (chunk) =>
      events ? events.read(chunk, (_end, data) => report(data)) : whole.write(chunk),
    end: () => report(whole),
  };
  const encoding = headers['content-encoding'];
  if (!isEncoded(encoding)) return plain;

  let fits = true;
  return {
    write(chunk) {
      fits &&= held.add(chunk);
      if (!fits) held.clear();
    },
    end() {
      const body = fits && decoded(held.take(), String(encoding));
      if (body) plain.write(body);
      plain.end();
    },
  };
}

/** Passes each message on once it is whole, with any list of tools filtered. */
export function guardedBody(answer: Answer, guard: AnswerGuard): BodyWriter {
  const { headers, held } = answer;
  const encoding = headers['content-encoding'];
  const hold = (chunk: Buffer): void => {
    if (!held.add(chunk))
      throw unreadable(`is over ${MAX_HELD_BYTES} bytes, or there is no room for it now`);
  };
  const isStream = isEventStream(headers);
  delete headers['content-encoding'];
  // Clients differ in what they make of parameters, so they are told only the type that was checked.
  if (isStream) headers['content-type'] = 'text/event-stream';
  else if (/application\/json|event-stream/i.test(String(headers['content-type'])))
    headers['content-type'] = 'application/json';
  const plain = (isStream ? guardedEvents : guardedJson)(answer, guard, hold);
  if (!isEncoded(encoding)) return plain;
  return {
    write: hold,
    end() {
      const body = decoded(held.take(), String(encoding));
      if (!body) throw unreadable('has an unknown encoding, or is too large');
      plain.write(body);
      plain.end();
    },
  };
}

/** Some servers stream notifications as lines of JSON. An answer whose first line is one is passed on line by line. */
function guardedJson(
  answer: Answer,
  guard: AnswerGuard,
  hold: (chunk: Buffer) => void,
): BodyWriter {
  const { headers, held } = answer;
  const checked = (body: Buffer): Buffer => {
    const outline = new JsonOutline();
    outline.write(body);
    // An error page may be anything, and no client takes a list from one.
    const isList = (answer.status < 400 || outline.read()) && check(outline, answer);
    return isList ? Buffer.from(`${filtered(body, guard)}\n`) : body;
  };
  let mayBeLines = headers['content-length'] === undefined;
  let lines: ServerResponse | undefined;
  return {
    write(chunk) {
      let start = 0;
      for (let end; mayBeLines && (end = chunk.indexOf('\n', start) + 1) > 0; start = end) {
        hold(chunk.subarray(start, end));
        const line = held.take();
        if (!lines && outlineOf(line)?.messages[0]?.method !== undefined) lines = answer.begin();
        if (lines) lines.write(checked(line));
        else hold(line);
        mayBeLines = lines !== undefined;
      }
      hold(start === 0 ? chunk : chunk.subarray(start));
    },
    end() {
      const sent = checked(held.take());
      if (!lines && sent.length > 0) headers['content-length'] = sent.length;
      (lines ?? answer.begin()).end(sent);
    },
  };
}

function guardedEvents(
  answer: Answer,
  guard: AnswerGuard,
  hold: (chunk: Buffer) => void,
): BodyWriter {
  delete answer.headers['content-length'];
  const response = answer.begin();
  const events = new EventReader();
  return {
    write(chunk) {
      let start = 0;
      events.read(chunk, (end, data) => {
        hold(chunk.subarray(start, end));
        start = end;
        const event = answer.held.take();
        if (events.hasObjectOutsideData) throw unreadable('has JSON outside the data of an event');
        const isList = data && check(data, answer);
        response.write(isList ? withData(event, (list) => filtered(list, guard)) : event);
      });
      if (start < chunk.length) hold(chunk.subarray(start));
    },
    // Some clients take a last event that has no blank line after it, so it is given one, and checked.
    end() {
      if (!answer.held.isEmpty) this.write(Buffer.from('\n\n'));
      response.end();
    },
  };
}

/** Reports the messages, and says whether a list of tools is among them. */
function check(data: JsonOutline, { onMessage }: Answer): boolean {
  const outline = data.read();
  if (outline ? ambiguityOf(outline) : data.hasObject) throw unreadable('is not plain JSON');
  for (const message of outline?.messages ?? []) onMessage?.(message);
  return outline?.messages.some(isToolList) ?? false;
}

function filtered(body: Buffer, guard: AnswerGuard): string {
  const rules = guard.rules();
  const list = rules ? withListedTools(body, rules, guard.limits) : onOneLine(body.toString());
  if (list === undefined) throw unreadable('lists more than limits.documentBytes allows');
  return list;
}

function unreadable(cause: string): HttpError {
  return new HttpError(
    502,
    'unreadable-answer',
    `The service's answer ${cause}, so its rules cannot be applied`,
  );
}
