import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { LoopbackServer, sendJson } from './loopback-server';

interface ChatRequest {
  model: string;
  messages: { role: string; content: string }[];
}

/** Stands in for an OpenAI-compatible chat endpoint. */
export class TestLanguageModel extends LoopbackServer {
  readonly chats: ChatRequest[] = [];
  /** Gets the last message, parsed. It gives the answer's text, or nothing if it uses `response` itself. */
  reply: (data: unknown, response: ServerResponse, chat: ChatRequest) => unknown = () => 'none';

  protected async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url !== '/v1/chat/completions') return sendJson(response, 404, {});
    const chat = (await json(request)) as ChatRequest;
    this.chats.push(chat);
    const content = await this.reply(JSON.parse(chat.messages.at(-1)!.content), response, chat);
    if (typeof content === 'string')
      sendJson(response, 200, { choices: [{ message: { role: 'assistant', content } }] });
  }
}

export function startLanguageModel(): Promise<TestLanguageModel> {
  return new TestLanguageModel().start();
}
