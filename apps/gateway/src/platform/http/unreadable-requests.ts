import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { errorCode } from '@waypost/runtime';
import { PROBLEM_TYPE, problemDetails } from './error-formats';
import { HttpError } from './http-error';
import { MAX_HEADER_BYTES } from './server';

/** Answers what Node cannot parse as a request, for which there is a socket and no reply. */
export function answerUnreadable(error: Error, socket: Socket): void {
  refuseConnection(socket, errorFor(errorCode(error)));
}

export function refuseConnection(socket: Socket, httpError: HttpError): void {
  if (!socket.writable) return void socket.destroy();
  const body = JSON.stringify(problemDetails(httpError));
  const lines = [
    `HTTP/1.1 ${httpError.status} ${STATUS_CODES[httpError.status]}`,
    `content-type: ${PROBLEM_TYPE}`,
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  socket.write(`${lines.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

function errorFor(code: string | undefined): HttpError {
  if (code === 'HPE_HEADER_OVERFLOW')
    return new HttpError(
      431,
      'too-large',
      `The URL and headers are larger than ${MAX_HEADER_BYTES} bytes`,
    );
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new HttpError(408, 'timeout', 'The request took too long to arrive');
  return new HttpError(400, 'bad-request', 'This is not an HTTP request');
}
