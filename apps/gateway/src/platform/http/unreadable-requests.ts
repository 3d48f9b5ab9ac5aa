import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { errorCode } from '@waypost/runtime';
import { PROBLEM_TYPE, problemDetails } from './error-formats';
import { Refusal } from './refusal';
import { MOST_HEADER_BYTES } from './server';

/** Answers what Node cannot parse as a request, for which there is a socket and no reply. */
export function answerUnreadable(error: Error, socket: Socket): void {
  refuseConnection(socket, refusalOf(errorCode(error)));
}

export function refuseConnection(socket: Socket, refusal: Refusal): void {
  if (!socket.writable) return void socket.destroy();
  const body = JSON.stringify(problemDetails(refusal));
  const lines = [
    `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`,
    `content-type: ${PROBLEM_TYPE}`,
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  socket.write(`${lines.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

function refusalOf(code: string | undefined): Refusal {
  if (code === 'HPE_HEADER_OVERFLOW')
    return new Refusal(431, 'too-large', `The URL and headers pass ${MOST_HEADER_BYTES} bytes`);
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new Refusal(408, 'timeout', 'The request took too long to arrive');
  return new Refusal(400, 'bad-request', 'This is not an HTTP request');
}
