import { Inject, Injectable } from '@nestjs/common';
import type { JsonObject, JudgeSettings } from '@waypost/model';
import { jsonOf, Outbound } from '@waypost/outbound';
import { z } from 'zod';

const MAX_ANSWER_BYTES = 256 * 1024;
/** How an endpoint refuses a parameter that it does not support. */
const BAD_REQUEST = new Set([400, 422]);

const completionSchema = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string() }) })),
});

export interface Prompt {
  /** Our own words alone. */
  instructions: string;
  /** What callers and publishers wrote. */
  data: JsonObject;
  answerSchema: JsonObject;
  maxTokens: number;
}

/** Its message quotes nothing of the question or the answer, so it can be logged. */
export class JudgeError extends Error {
  override readonly name = 'JudgeError';

  constructor(
    readonly code: 'timeout' | 'unavailable' | 'invalid' | 'busy',
    message: string,
  ) {
    super(message);
  }
}

/** A client of an OpenAI-compatible chat endpoint. */
@Injectable()
export class LanguageModel {
  constructor(@Inject(Outbound) private readonly outbound: Outbound) {}

  /** The text of the answer. A redirect is not followed, so the key and the data go nowhere else. */
  async complete(judge: JudgeSettings, prompt: Prompt, timeoutMs: number): Promise<string> {
    const deadline = performance.now() + timeoutMs;
    const url = completionsUrl(judge.url);
    // An address that came through the API was checked when it was applied.
    const client = this.outbound.clientFor({
      namedBy: 'operator',
      url,
      headers: judge.apiKey ? { authorization: `Bearer ${judge.apiKey}` } : {},
    });
    const post = (body: object): ReturnType<typeof client.request> =>
      client.request(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', accept: 'application/json' },
        body: JSON.stringify(body),
        maxBytes: MAX_ANSWER_BYTES,
        timeoutMs: Math.max(1, Math.ceil(deadline - performance.now())),
      });

    const required = {
      model: judge.model,
      messages: [
        { role: 'system', content: prompt.instructions },
        { role: 'user', content: asData(prompt.data) },
      ],
    };
    let answer = await post({
      ...required,
      temperature: 0,
      max_tokens: prompt.maxTokens,
      response_format: {
        type: 'json_schema',
        json_schema: { name: 'answer', strict: true, schema: prompt.answerSchema },
      },
    });
    if (answer.ok && BAD_REQUEST.has(answer.status)) answer = await post(required);

    if (!answer.ok) {
      if (answer.code === 'timeout') throw tooSlow();
      throw new JudgeError('unavailable', `The judge gave no answer (${answer.code})`);
    }
    if (answer.status !== 200)
      throw new JudgeError('unavailable', `The judge answered with the status ${answer.status}`);
    const [first] = completionSchema.safeParse(jsonOf(answer)).data?.choices ?? [];
    if (!first) throw new JudgeError('invalid', "The judge's answer is not a chat completion");
    return first.message.content;
  }
}

export function tooSlow(): JudgeError {
  return new JudgeError('timeout', 'The judge did not answer in time');
}

function completionsUrl(base: string): string {
  const url = new URL(base);
  const segments = url.pathname.split('/').filter(Boolean);
  if (segments.at(-1) !== 'completions') segments.push('chat', 'completions');
  url.pathname = segments.join('/');
  return url.href;
}

/** Servers read `<|im_start|>` or `[INST]` in a message as the start of a turn, so these are escaped too. */
function asData(data: JsonObject): string {
  return JSON.stringify(data).replace(
    /<|\[(?=\/?[A-Z_]+\])/g,
    (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`,
  );
}
