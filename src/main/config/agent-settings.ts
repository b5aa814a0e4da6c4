import { z } from 'zod';
import { PROVIDERS } from '../../preload/contract/agent.ts';

const baseUrl = z
  .url({ protocol: /^https?$/, error: 'Expected an address, such as http://127.0.0.1:11434/v1' })
  .refine((text) => !/^[^/]*\/\/[^/]*@|[?#]/.test(text), 'Expected an address without a password or a query');

export const agentSettings = z.object({
  provider: z.string().trim().toLowerCase().pipe(z.enum(PROVIDERS)).optional().describe('Whose API the model has.'),
  model: z.string().trim().min(1).max(200).optional().describe('The model’s name at that provider.'),
  base_url: baseUrl.optional().describe('The API’s address, if it is not the provider’s own.'),
  max_steps: z.int().min(1).max(10_000).default(100).describe('Model turns for one goal or follow-up.'),
  max_tokens: z.int().min(1).default(1_000_000).describe('Tokens, in and out, for one goal or follow-up.'),
});
