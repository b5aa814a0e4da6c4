import { expectTypeOf, test } from 'vitest';
import type { FlowContext, SequenceContext } from '../session/contexts/job-context.ts';
import type { ReadContext } from '../session/contexts/read-context.ts';
import type { RequestContext } from '../session/contexts/request-context.ts';
import type { HostContext } from './tool.ts';

// `tsc` makes these checks, so a context that grows a new power fails the build until it is named here.
test('no tool is given a way to approve, resume or send input past the gate', () => {
  expectTypeOf<keyof HostContext>().toEqualTypeOf<'phone' | 'phones' | 'caller' | 'flows' | 'log'>();
  expectTypeOf<keyof HostContext['phone']>().toEqualTypeOf<'identity' | 'redactor' | 'status' | 'halt'>();
  expectTypeOf<HostContext['phones']>().toEqualTypeOf<HostContext['phone'][]>();
  expectTypeOf<keyof HostContext['log']>().toEqualTypeOf<'range' | 'startId'>();
  expectTypeOf<keyof RequestContext>().toEqualTypeOf<'askToResume' | 'askForHelp' | 'tasks'>();
  expectTypeOf<keyof RequestContext['tasks']>().toEqualTypeOf<'begin' | 'end'>();
  expectTypeOf<ReadContext>().not.toHaveProperty('perform');
  expectTypeOf<ReadContext>().not.toHaveProperty('sources');
  expectTypeOf<SequenceContext>().not.toHaveProperty('beginFlow');
  expectTypeOf<FlowContext>().not.toHaveProperty('stages');
});
